import json

import pytest

from calculator.storage import scorebooks
from calculator.storage.database.schema import now
from calculator.storage.matches import housekeeping
from tests.helpers import FILES, NAMES, ROOT, TIE_BREAK, WORKED, run
from tests.web.transfer.previews import box, preview, twin_choice


def exported_match(page):
    return json.loads(page.phone.get(f"{page.path}/match.json").data)


def test_an_upload_is_previewed_with_its_notices_before_anything_is_stored(phone):
    page = preview(phone, FILES["wrong-arithmetic.csv"])
    assert "Round 2: The file gives Bikash 4.0, but the score is 4.2." in page.text
    assert phone.get("/").all(".matches li") == []
    assert page.press("Import").totals == ["13.2", "8.2", "1.7", "8.0"]


def test_importing_again_makes_no_duplicate_even_after_a_correction(phone):
    match = preview(phone, FILES["nested.json"]).press("Import").correct(1, calls=[2, 2, 2, 2])
    again = preview(phone, FILES["nested.json"])
    assert "not stored again: 1" in again.text
    assert again.press("Import").key == match.key
    exported = phone.get(f"{match.path}/match.csv").data
    assert preview(phone, exported).press("Import").key == match.key


def test_the_rules_can_be_chosen(phone):
    page = preview(phone, FILES["nested.json"], rules="call-bridge")
    assert page.press("Import").totals == ["12.0", "0.0", "−3.0", "8.0"]


@pytest.mark.parametrize(
    ("data", "words"), [(b"", "No scores"), (b'{"players": 4}', "players must be")]
)
def test_a_bad_upload_gets_a_message_beside_the_field(phone, data, words):
    assert words in preview(phone, data).error_beside("file")


@pytest.mark.long
@pytest.mark.parametrize("link", ["Excel", "JSON"])
def test_a_scorebook_moves_to_another_browser_with_its_twins(phone, other_phone, link):
    for _ in range(2):
        phone.start()
    phone.example()
    exported = phone.get("/scorebooks").follow("Import and export").follow(link).data
    home = preview(other_phone, exported).press("Import")
    assert "Imported: 3." in home.text
    again = other_phone.get("/scorebooks").follow("Import and export").follow(link).data
    assert again[:2] == exported[:2]
    assert home.all(".matches li") == phone.get("/").all(".matches li")
    assert "Imported: 0. Already there: 3." in preview(other_phone, exported).press("Import").text


def test_at_the_command_line_a_file_is_stored_whole_or_not_at_all(tmp_path, database):
    good, bad = tmp_path / "good.json", tmp_path / "bad.json"
    good.write_text(json.dumps(WORKED))
    bad.write_text(json.dumps([TIE_BREAK, {"players": NAMES[:2]}]))
    answer = run("import", bad, good, good)
    assert answer.exit_code == 1
    assert "bad.json: Match 2: A match needs three" in answer.stderr
    assert "good.json: Already in the scorebook." in answer.stderr
    assert run("list").stdout.count("keep score") == 1


def test_export_by_key_or_by_link(tmp_path, database):
    link = run("import", "-", input=json.dumps(TIE_BREAK)).stdout.split()[0]
    book = run("list").stdout.split()[1]
    for key, name in ((link, "m.xlsx"), (link[-32:], "m.CSV"), (book, "all.json")):
        assert run("export", key, "-o", tmp_path / name).exit_code == 0
        assert "Deepa wins with 22.3." in run("score", tmp_path / name).stdout
    assert "must end in" in run("export", link, "-o", tmp_path / "m.txt").stderr
    assert "No match has this link" in run("export", "nothing", "-o", tmp_path / "m.csv").stderr


DATED = b"Date,%s\n" + FILES["wide-with-bom.csv"][3:] + b"\n"


def test_a_doubtful_date_is_asked_once_for_the_whole_file(phone):
    page = preview(phone, DATED % b"07/02/2026" + (DATED % b"03/04/2026").replace(b"Asha", b"Zara"))
    assert page.all("[name=dates]") == ["7 February 2026", "2 July 2026"]
    home = page.press("2 July 2026").press("Import")
    assert [text[-17:].strip() for text in home.all(".matches li > a > small:last-child")] == [
        "2 July 2026",
        "4 March 2026",
    ]


@pytest.mark.parametrize(
    ("choice", "days"), [("skip", ["17"]), ("replace", ["18"]), ("add", ["18", "17"])]
)
def test_a_corrected_file_is_a_likely_twin_and_counts_once(phone, choice, days):
    preview(phone, DATED % b"2026-01-17").press("Import")
    page = preview(phone, (DATED % b"2026-01-18").replace(b"1,4,4,4.0", b"1,3,4,3.1"))
    assert page.all(".mark") == ["Likely twin"]
    page.press("Import", twin_choice(page, choice))
    assert [text[:2] for text in phone.get("/").all(".matches li > a > small:last-child")] == days


def test_a_deleted_twin_is_skipped_unless_it_is_replaced_which_can_be_undone(phone):
    match = preview(phone, json.dumps(WORKED).encode()).press("Import")
    phone.submit(f"{match.path}/delete")
    turned = [{step: round[step][::-1] for step in round} for round in WORKED["rounds"]]
    page = preview(
        phone, json.dumps({"players": NAMES[::-1], "rounds": turned, "title": "Roof"}).encode()
    )
    assert "A deleted match of" in page.text
    assert "Skipped: 1." in page.press("Import").text
    replaced = page.press("Import", twin_choice(page, "replace"))
    assert (replaced.key, replaced.totals) == (match.key, ["8.0", "1.7", "8.2", "13.2"])
    assert replaced.press("Undo").totals == ["13.2", "8.2", "1.7", "8.0"]


def test_another_match_of_the_same_players_is_new(phone):
    preview(phone, json.dumps(WORKED).encode()).press("Import")
    page = preview(phone, json.dumps([TIE_BREAK, WORKED]).encode())
    assert page.all(".mark") == ["New", "Already there"]


@pytest.mark.long
def test_every_slip_is_shown_and_a_routine_notice_once(phone, tmp_path):
    right = FILES["scores-only.csv"]
    data = right * 54 + right.replace(b"13.2", b"14.2") + right * 5
    page = preview(phone, data)
    assert page.all("#slips h3, #slips p") == [
        "55. Asha, Bikash, Chandra and Deepa",
        "Round 5: The file gives Asha a total of 14.2, but it is 13.2.",
    ]
    assert (
        page.text.count("worked out")
        == run("import", "-", input=data).stderr.count("worked out")
        == 1
    )


def test_the_command_takes_the_order_of_dates_and_what_to_do_with_twins(database):
    unsure = run("import", "-", input=DATED % b"07/02/2026")
    assert "--dates day-first" in unsure.stderr
    settled = run(
        "import", "-", "--dates=day-first", "--twins=replace", input=DATED % b"07/02/2026"
    )
    assert settled.stdout == unsure.stdout
    assert [line[:10] for line in run("list").stdout.splitlines() if "Asha, " in line] == [
        "2026-02-07"
    ]


def test_the_command_skips_a_likely_twin_and_names_it_unless_it_is_told_to_add_it(database):
    first = run("import", "-", input=DATED % b"17/02/2026").stdout.split()[0]
    skipped = run("import", "-", input=DATED % b"18/02/2026")
    assert ("Skipped" in skipped.stderr, first in skipped.stderr) == (True, True)
    assert run("list").stdout.count("keep score:") == 1
    run("import", "-", "--twins=add", input=DATED % b"18/02/2026")
    assert run("list").stdout.count("keep score:") == 2


SEASON = ROOT / "tests/cases/more-imports"
UNDATED = (SEASON / "shortfall-with-totals.csv").read_bytes()


def test_a_date_a_title_and_a_name_are_corrected_in_the_preview(phone):
    page = preview(phone, UNDATED)
    by_label = {"Date": "2026-01-17", "Title (optional)": "Tihar", "Player 2": "asha"}
    typed = {box(page, label): text for label, text in by_label.items()}
    page = page.press("Import", typed)
    assert (page.status, "Match 1: Two players are called asha" in page.text) == (422, True)
    assert {name: page.value(name) for name in typed} == typed
    assert phone.get("/").all(".matches li") == []
    stored = exported_match(page.press("Import", {box(page, "Player 2"): "Bik"}))
    assert (stored["played_on"], stored["title"], stored["players"][1]) == (
        "2026-01-17",
        "Tihar",
        "Bik",
    )


def test_one_date_goes_to_all_the_undated(phone):
    data = (SEASON / "impossible-date-line.csv").read_bytes()
    listed = preview(phone, data).press("Import", {"undated": "2026-03-01"}).all(".matches li")
    days = ["1 Mar", "17 Jan", "10 Jan"]
    assert [day in line for day, line in zip(days, listed, strict=True)] == [True] * 3


def test_an_undated_match_is_not_passed_off_as_played_today(phone):
    preview(phone, UNDATED).press("Import")
    assert "no date" in phone.get("/").all(".matches li")[0]
    book = phone.get("/").follow("All matches and the leaderboard")
    assert len(book.all(".matches li")) == 1
    assert phone.get(f"{book.path}?q={now().year}").all(".matches li") == []


def test_a_corrected_name_makes_a_twin_and_an_undated_one_keeps_the_stored_date(phone):
    preview(phone, (SEASON / "name-misspelt.csv").read_bytes()).press("Import")
    first = (SEASON / "name-corrected.csv").read_text().split("\n\n")[0].partition("\n")[2].encode()
    page = preview(phone, first)
    assert (page.all(".mark"), page.all("tbody b")[-4:]) == (
        ["Likely twin"],
        ["19.4", "5.0", "13.0", "7.1"],
    )
    stored = exported_match(page.press("Import", twin_choice(page, "replace")))
    assert (stored["players"][0], stored["played_on"]) == ("Bikash", "2026-01-10")
    assert preview(phone, first).all(".mark") == ["Already there"]


def test_the_command_skips_a_twin_whose_name_was_corrected(database):
    run("import", SEASON / "name-misspelt.csv")
    assert run("import", SEASON / "name-corrected.csv").stderr.count("--twins add") == 1


def test_a_match_that_was_moved_away_is_not_imported_again(phone, database):
    key = preview(phone, UNDATED).press("Import").key
    with database.writing() as connection:
        elsewhere = scorebooks.add(connection)
    housekeeping.move(database, key, elsewhere)
    home = preview(phone, UNDATED).press("Import")
    assert ("Imported: 0. Already there: 1." in home.text, home.path) == (True, "/")


def test_the_day_that_is_tapped_is_the_one_kept_also_from_bikram_sambat(phone):
    # 1 Bhadra 2082 is 17 August, and 1 Asoj is 17 September: this is 6 Bhadra, or 5 Asoj.
    page = preview(phone, b"Date,05/06/2082\n" + UNDATED)
    offered = page.all("[name=dates]")
    assert offered == ["22 August 2025", "21 September 2025"]
    for day in offered:
        assert day in page.press(day).all(".previewed-match")[0]


def test_one_wrong_match_is_named_and_the_rest_of_the_season_gets_in(phone):
    season = (ROOT / "tests/cases/seasons/later-dates-have-no-year.csv").read_bytes()
    page = preview(phone, season.replace(b"4,-2,-2,-2,11", b"4,-2,-2,-2,14"))
    (fault,) = page.all("#set-aside .error")
    assert fault.startswith("Row 15: Round 4:")
    assert "Imported: 2." in page.press("Import").text
    assert "Imported: 1. Already there: 2." in preview(phone, season).press("Import").text
