import json

import pytest

from tests.helpers import FILES, NAMES, TIE_BREAK, WORKED, run


def preview(phone, data, **fields):
    return phone.get("/import").press("Preview", {"file": ("scores.csv", data)} | fields)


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
    exported = match.follow("More").follow("CSV").data
    assert preview(phone, exported).press("Import").key == match.key


def test_the_rules_can_be_chosen(phone):
    page = preview(phone, FILES["nested.json"], rules="call-bridge")
    assert page.press("Import").totals == ["12.0", "0.0", "−3.0", "8.0"]


@pytest.mark.parametrize(
    ("data", "words"), [(b"", "No scores"), (b'{"players": 4}', "players must be")]
)
def test_a_bad_upload_gets_a_message_beside_the_field(phone, data, words):
    assert words in preview(phone, data).error_beside("file")


@pytest.mark.parametrize("link", ["Excel", "JSON"])
def test_a_scorebook_moves_to_another_browser_with_its_twins(phone, other_phone, link):
    for _ in range(2):
        phone.start()
    phone.example()
    exported = phone.get("/").follow("Import and export").follow(link).data
    home = preview(other_phone, exported).press("Import")
    assert "Imported: 3." in home.text
    assert home.follow("Import and export").follow(link).data[:2] == exported[:2]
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
