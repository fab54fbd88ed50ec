from dataclasses import replace

from calculator.files.samples import worked_example
from calculator.files.scorebook_file import BookDetails, MatchRecord
from calculator.storage import scorebooks
from calculator.storage.club import listing, names
from calculator.storage.imports import imports

RIGHT = worked_example()
MISSPELT = MatchRecord(replace(RIGHT, players=("Usha", *RIGHT.players[1:])))
MERGED = BookDetails("", {"Usha": "Asha"})


def test_a_match_with_a_merged_name_is_the_twin_of_the_corrected_one(database):
    imports.store(database, book := scorebooks.host(database), [MISSPELT], MERGED)
    answers = imports.Answers(lambda _n, twin: twin and "replace")
    imports.store(database, book, [MatchRecord(RIGHT)], answers=answers)
    assert [stored.match for stored in listing.everything(database)] == [RIGHT]


def test_a_file_does_not_merge_again_what_was_separated(database):
    imports.store(database, book := scorebooks.host(database), [MISSPELT], MERGED)
    names.separate(database, book, "Usha")
    imports.store(database, book, [MISSPELT], MERGED)
    assert names.meant(database, book, "Usha") == "Usha"
