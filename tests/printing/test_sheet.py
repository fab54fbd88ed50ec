import json
import logging
import os
import re
import subprocess
import sys
from base64 import b64decode
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image, ImageOps
from pypdf import PdfReader

from calculator.files.match_file import match_from_data
from calculator.printing import renderer
from calculator.printing.sheet import Scored, Sheet, for_renderer
from calculator.scoring.result import score
from calculator.wording.language import in_language
from tests.helpers import CASES, NAMES, ROOT, TIE_BREAK, WORKED, pdf_text, run

pytestmark = pytest.mark.usefixtures("pango")

SCRIPTS = {
    "latin-ext": "Ṛṣi Łukasz",
    "devanagari": "श्रीकृष्ण क्षेत्री",
    "bengali": "চন্দ্রা মুখোপাধ্যায়",
    "sinhala": "ශ්‍රියානි පෙරේරා",
    "tamil": "லட்சுமி ஸ்ரீ",
    "arabic": "محمد علی ٹھاکر",
}
FIVE = {
    "players": [*NAMES, "Esha"],
    "rules": {"min_call": 1, "rounds": 8, "stake": 5, "min_call_sum": 8, "low_round": "award"},
    "rounds": [
        *[{"calls": [2, 2, 1, 3, 2], "tricks": [3, 2, 1, 2, 2]}] * 6,
        {"calls": [1, 1, 1, 1, 2]},
        {"calls": [2] * 5, "tricks": [2] * 5, "adjustments": [0, -1.5, 0, 0, 0], "note": "Revoke"},
    ],
}


@pytest.fixture(autouse=True)
def _no_warnings(caplog):
    """A missing glyph, a refused address and a broken style are all only logged."""
    yield
    assert [r.message for r in caplog.get_records("call") if r.levelno >= logging.WARNING] == []


def sheet(match, paper="a4", language="en", **options):
    with in_language(language):
        return for_renderer(Scored(score(match_from_data(match))), paper, **options)


def pdf(match, *arguments, **options):
    return renderer.render(sheet(match, *arguments, **options))


def pages(data):
    return PdfReader(BytesIO(data)).pages


def fonts(data):
    used = [font.get_object() for p in pages(data) for font in p["/Resources"]["/Font"].values()]
    assert all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in used)
    return {re.sub(r".*\+|-Bold", "", font["/BaseFont"]) for font in used}


def test_the_worked_example():
    data = pdf(WORKED | {"title": "Friday", "played_on": "2026-10-21"})
    text = pdf_text(data)
    assert text.startswith("Friday Callbreak · 21 October 2026 Asha wins with 13.2.")
    assert "2 Dealer: Asha 2 2 2.0 6.0 4 6 4.2 7.2 4 3 −4.0 −1.9 2 2 2.0 5.0" in text
    assert "Total 13.2 1st · winner 8.2 2nd 1.7 4th 8.0 3rd" in text
    assert "Overtricks 2 2 7 0" in text
    assert "Asha 13.2 Bikash 8.2 Deepa 8.0 Chandra 1.7" in text.partition("Running totals")[2]
    assert "Calls 2 to 13." in text
    assert len(data) < 60_000
    assert fonts(data) == {"sheet-latin"}


def test_it_is_tagged_and_has_its_title_and_language():
    reader = PdfReader(BytesIO(pdf(WORKED | {"title": "Friday"})))
    assert (reader.metadata.title, reader.root_object["/Lang"]) == ("Friday", "en")
    assert reader.root_object["/MarkInfo"]["/Marked"]
    assert reader.root_object["/StructTreeRoot"]["/K"]
    assert b"pdfuaid" in reader.root_object["/Metadata"].get_data()


@pytest.mark.long
@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_eight_crowded_rounds_of_five_players_fit_one_page(paper, size):
    names = [f"{name} Bahadur Shrestha Pradhan of Patan"[:40] for name in FIVE["players"]]
    (page,) = pages(data := pdf(FIVE | {"players": names, "title": "Dashain " * 15}, paper))
    assert (round(page.mediabox.width), round(page.mediabox.height)) == size
    for words in ("Round 7: Awarded without play", "penalty −1.5. Note: Revoke", "receives 50."):
        assert words in pdf_text(data)


@pytest.mark.long
def test_tie_break_and_uncounted_rounds_are_marked():
    assert len(pages(data := pdf(TIE_BREAK))) == 1
    assert "Round 6: Tie-break, as Asha and Bikash were level on 17.3." in pdf_text(data)
    corrected = CASES["a correction to round 2 removes the tie"]["match"]
    assert "Round 7: Played, not counted" in pdf_text(pdf(corrected))


def test_an_unfinished_match_has_empty_rows():
    text = pdf_text(pdf(CASES["calls made, tricks to come"]["match"]))
    assert "Asha leads with 4.0." in text
    assert "2 Dealer: Asha 2 4 4 2 3 Dealer: Bikash 4 Dealer: Chandra 5 Dealer: Deepa Total" in text


@pytest.mark.long
def test_sixty_rounds_repeat_the_header_number_the_pages_and_split_no_round():
    rounds = [
        round | {"note": f"n{number}."} for number, round in enumerate(WORKED["rounds"] * 12, 1)
    ]
    printed = pages(pdf(WORKED | {"rules": {"rounds": 60}, "rounds": rounds}))
    seen = []
    for number, page in enumerate(printed, 1):
        text = " ".join(page.extract_text().split())
        here = re.findall(r"(\d+) Dealer:", text)
        assert here == re.findall(r"Note: n(\d+)\.", text)
        assert not here or "Asha Bikash Chandra Deepa" in text
        assert text.endswith(f"{number} / {len(printed)}")
        seen += here
    assert seen == [str(number) for number in range(1, 61)]


@pytest.mark.parametrize("names", [[], ["Asha", "", "Chandra"]])
def test_the_blank_sheet(tmp_path, names):
    run("pdf", "--blank", "-o", tmp_path / "b.pdf", *(f"--name={name}" for name in names))
    data = (tmp_path / "b.pdf").read_bytes()
    assert len(pages(data)) == 1
    text = pdf_text(data)
    assert text.count("Dealer:") == 8
    assert "called 4, won 6: 4 + 2 × 0.1 = 4.2" in text
    assert ("Round Asha Chandra" in text) == ("add up to 17" in text) == bool(names)


@pytest.mark.long
def test_a_blank_sheet_is_printed_with_the_names_that_were_typed(phone):
    form = phone.get("/blank")
    assert "Asha" in pdf_text(form.press("Print a blank sheet", {"players-0": "Asha"}).data)
    refused = form.press("Print a blank sheet", {"players-1": "x" * 41})
    assert "too long" in refused.error_beside("players-1")


@pytest.mark.parametrize("script", SCRIPTS)
def test_a_name_in_each_script_has_its_own_font(script):
    data = pdf(WORKED | {"players": [SCRIPTS[script], *NAMES[1:]]})
    assert fonts(data) == {"sheet-latin", f"sheet-{script}"}
    assert "fonts lack" not in pdf_text(data)


@pytest.mark.long
def test_all_scripts_on_one_sheet_on_a_machine_with_no_fonts(tmp_path):
    title, *players = SCRIPTS.values()
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    done = subprocess.run(
        [sys.executable, "-m", "calculator", "pdf", "-", "-o", tmp_path / "s.pdf"],
        input=json.dumps(FIVE | {"title": title, "players": players}).encode(),
        env=os.environ | {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert fonts((tmp_path / "s.pdf").read_bytes()) == {f"sheet-{s}" for s in ["latin", *SCRIPTS]}


def ink_width(text):
    html = f"<html lang=en><title>.</title><style>@page {{ margin: 0 }}</style><p>{text}"
    image = Image.open(BytesIO(renderer.render(Sheet(html, as_picture=True))))
    left, _top, right, _bottom = ImageOps.invert(image).crop((0, 0, 600, 300)).getbbox()
    return right - left


def test_a_conjunct_does_not_pile_up_the_letters_after_it():
    assert ink_width("চন্দ্রা মুখো") > ink_width("চন্দ্রা") + ink_width("মুখো") > 0


def test_an_urdu_name_does_not_reorder_the_numbers_beside_it():
    data = pdf(WORKED | {"players": ["احمد", *NAMES[1:]], "rules": {"stake": 10}})
    with pypdfium2.PdfDocument(data) as document:
        text = document[0].get_textpage()
        characters = text.get_text_range()
        index = characters.index("10 for")
        left, bottom, _right, top = text.get_charbox(index)
        name = [
            box
            for box in (text.get_charbox(i) for i, c in enumerate(characters) if c in "احمد")
            if box[1] < top and box[3] > bottom
        ]
    assert name
    assert all(box[2] < left for box in name)


@pytest.mark.long
@pytest.mark.parametrize(
    ("language", "script"), [("ne", "devanagari"), ("hi", "devanagari"), ("bn", "bengali")]
)
def test_the_sheet_in_each_language(language, script):
    data = pdf(FIVE | {"played_on": "2026-10-21"}, language=language)
    assert PdfReader(BytesIO(data)).root_object["/Lang"] == language
    assert fonts(data) >= {"sheet-latin", f"sheet-{script}"}
    assert len(pages(data)) == 1
    latin_words = set(re.findall("[A-Za-z]+", pdf_text(data)))
    assert latin_words <= {*FIVE["players"], "Revoke", "Callbreak"}


def _printed_by_command(tmp_path, name):
    match = json.dumps(WORKED | {"players": [name, *NAMES[1:]]})
    answer = run("pdf", "-", "-o", tmp_path / "s.pdf", input=match)
    assert answer.exit_code == 0
    return (tmp_path / "s.pdf").read_bytes(), answer.stderr


@pytest.mark.long
def test_an_emoji_prints(tmp_path):
    data, said = _printed_by_command(tmp_path, "Asha 🪁 👩‍🦰♥️")
    assert "🪁" in pdf_text(data)
    assert any("emoji" in font.lower() for font in fonts(data))  # The host may have a coloured one.
    assert "font" not in said


@pytest.mark.long
def test_another_script_is_left_to_the_hosts_fonts_and_the_user_is_told(tmp_path, phone):
    data, said = _printed_by_command(tmp_path, "Дима")
    assert "Д и м а only if" in said
    assert "\N{REPLACEMENT CHARACTER}" not in pdf_text(data)
    ways = phone.start(["Дима", *NAMES[1:]]).follow("Print options")
    assert "Д и м а only if" in ways.text


def test_users_text_stays_text_on_the_sheet_and_in_its_file_name(phone):
    title = '<img src="x.png"> "a/..\\b"; {{ 7*7 }} दशैं'
    page = phone.start(title=title).follow("Print options").follow("Print the score sheet")
    assert '<img src="x.png">' in pdf_text(page.data)
    name = page.response.headers["Content-Disposition"]
    assert re.fullmatch(r"inline; filename=[\w-]+\.pdf; filename\*=UTF-8''[\w%-]+\.pdf", name)


def test_rendering_fetches_nothing_but_the_bundled_fonts(tmp_path, caplog):
    Image.new("L", (9, 9)).save(tmp_path / "own.png")
    data = renderer.render(
        Sheet(f'<html lang=en><title>.</title><img src="{(tmp_path / "own.png").as_uri()}">')
    )
    assert not pages(data)[0].images
    assert "loads nothing but its own fonts" in caplog.text
    caplog.clear()


@pytest.mark.long
def test_the_sheet_as_a_picture(tmp_path, phone):
    run("pdf", "-", "-o", tmp_path / "sheet.PNG", input=json.dumps(WORKED))
    page = phone.example().follow("Print options").follow("The sheet as a picture")
    source = page.soup.select_one("main img")["src"]
    assert page.soup.select_one("a[download$='.png']")["href"] == source
    for data in ((tmp_path / "sheet.PNG").read_bytes(), b64decode(source.partition(",")[2])):
        image = Image.open(BytesIO(data))
        assert (image.format, image.size, image.getextrema()) == ("PNG", (1191, 1684), (0, 255))


@pytest.mark.long
def test_printing_recovers_when_the_temporary_folder_is_cleaned(tmp_path):
    code = """
import os, pathlib, shutil
from tests.printing.test_sheet import WORKED, pdf
before = pdf(WORKED)
for folder in pathlib.Path(os.environ["TMPDIR"]).iterdir():
    shutil.rmtree(folder)
assert pdf(WORKED) == before
"""
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=environment, check=True)


@pytest.mark.parametrize(
    ("under", "line"),
    [
        (None, "won 6: 4 + 2 × 0.1 = 4.2"),
        (13, "won 4: made exactly = 4.0"),
        (100, "won 6: too many"),
    ],
)
def test_the_blank_sheets_worked_line_holds_whatever_the_others_call(phone, pango, under, line):
    sheet = phone.get("/blank").press("Print a blank sheet", {"exact_under": under or ""})
    assert line in pdf_text(sheet.data)
