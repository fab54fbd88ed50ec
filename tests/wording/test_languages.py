import json
import re

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

from calculator.printing.typefaces import lacking
from calculator.resources import TRANSLATIONS
from calculator.wording.language import LANGUAGES, language
from tests.helpers import NAMES, ROOT, WORKED

SCRIPTS = "frontend/src"
OTHERS = [code for code in LANGUAGES if code != "en"]


@pytest.fixture(scope="module")
def texts():
    found = set()
    for folder, method in (
        ("calculator", ("**.py", "python")),
        (SCRIPTS, ("**.ts", "javascript")),
        (SCRIPTS, ("**.tsx", "javascript")),
        ("templates", ("**.html", "jinja2")),
    ):
        options = {method[0]: {"silent": "false", "parse_template_string": True}}
        keywords = DEFAULT_KEYWORDS | {"N_": None}
        found |= {item[2] for item in extract_from_dir(ROOT / folder, [method], options, keywords)}
    return found


def catalogue(code):
    with (TRANSLATIONS / code / "LC_MESSAGES" / "messages.po").open("rb") as file:
        return {m.id: m.string for m in read_po(file) if m.id and not m.fuzzy}


def forms(text):
    return text if isinstance(text, tuple) else (text,)


def placeholders(text):
    return set(re.findall(r"%(?:\(\w+\)s)?", text))


@pytest.mark.parametrize("code", OTHERS)
def test_every_text_is_translated_with_its_placeholders(texts, code):
    translations = catalogue(code)
    assert len(texts) > 300
    assert set(translations) == texts, "Run `make messages`."
    for english, translation in translations.items():
        for form in forms(translation):
            assert form, english
            assert placeholders(form) == placeholders(forms(english)[0]), english
            assert set(lacking(form)) <= set(forms(english)[0]), english


def test_no_text_of_a_script_escapes_the_catalogues(texts):
    source = "".join(path.read_text("utf-8") for path in (ROOT / SCRIPTS).rglob("*.ts*"))
    written = set(re.findall(r'\b_\(\s*"(.+?)",?\s*[,)]', source))
    assert len(written) > 300
    assert written <= texts


@pytest.mark.parametrize("code", OTHERS)
def test_the_scripts_catalogue_loses_no_text_to_a_shared_key(code):
    with (TRANSLATIONS / code / "LC_MESSAGES" / "messages.po").open("rb") as file:
        used = [m for m in read_po(file) if any(SCRIPTS in name for name, _line in m.locations)]
    parts = json.loads((TRANSLATIONS / code / "scripts.json").read_bytes())
    kept = {key: text for part in parts.values() for key, text in part.items()}.values()
    assert sorted(kept) == sorted(form for message in used for form in forms(message.string))


@pytest.mark.parametrize(
    ("accepted", "chosen"),
    [
        ("ne-NP,en;q=0.5", "ne"),
        ("fr,bn-IN;q=0.8,en;q=0.5", "bn"),
        ("en-IN,hi;q=0.9", "en"),
        ("", "en"),
    ],
)
def test_the_browsers_language_is_the_default(phone, accepted, chosen):
    assert phone.get("/", headers={"Accept-Language": accepted}).soup.html["lang"] == chosen


@pytest.mark.long
@pytest.mark.parametrize("code", OTHERS)
def test_each_phone_chooses_its_own_and_no_english_is_left(phone, other_phone, code):
    match = phone.start(stake="5").play(WORKED["rounds"]).correct(2, calls=[2, 3, 4, 2])
    page = match.follow("More").follow(LANGUAGES[code])
    assert (page.path, page.soup.html["lang"]) == (f"{match.path}/more", code)
    assert other_phone.get(match.path).soup.html["lang"] == "en"
    inner = [
        "",
        "/history",
        "/figures",
        "/print",
        "/rounds/2",
        "/details",
        "/seats",
        "/rules",
        "/more",
    ]
    inner += ["/edit", "/picture", "/sheet"]
    book = phone.get("/").soup.select_one("a[href^='/b/']")["href"]
    paths = ["/", "/calculator", "/import", "/rules", "/blank", "/scorebooks", "/nothing"]
    paths += ["/play", "/legal"]
    paths += [book + page for page in ("", "/leaderboard", "/player?name=Asha", "/more")]
    for path in paths + [match.path + page for page in inner]:
        texts = phone.get(path).soup.body.find_all(string=lambda text: text.parent.name != "code")
        latin = set(re.findall("[A-Za-z]{2,}", " ".join(texts)))
        latin -= {"Chrome", "Safari"}
        assert latin <= {
            *NAMES,
            "English",
            "UTC",
            "Letter",
            "JSON",
            "CSV",
            "XLSX",
            "Excel",
            "JavaScript",
        }, path


def test_choosing_a_language_leads_nowhere_but_here(phone):
    for back in ("//elsewhere.test", "https://elsewhere.test", "/\\elsewhere.test"):
        assert phone.client.get("/language/ne", query_string={"back": back}).location == "/"


def test_a_form_that_is_refused_before_its_view_is_answered_in_the_phones_language(phone):
    page = phone.post("/", headers={"Accept-Language": "bn"})
    assert (page.status, page.soup.html["lang"]) == (400, "bn")
    assert language() == "en"
