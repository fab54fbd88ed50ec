import pytest

from calculator.printing.sheet import Sheet
from calculator.web.app import create_app
from calculator.work import sheets
from calculator.work.jobs import Asker, AtOnce, Desk
from tests.helpers import WORKED
from tests.phone import Phone


class AlwaysIdle(AtOnce):
    def run_when_idle(self, subject, job, then):
        if made := job():
            then(made.key, made.work(Desk(lambda: self.database)))


@pytest.fixture
def rendered():
    return []


@pytest.fixture
def render(rendered):
    return lambda sheet: rendered.append(sheet) or sheet.html.encode()


@pytest.mark.long
def test_a_finished_match_is_printed_ahead_and_a_correction_never_gets_the_old_sheet(
    settings, database, render, rendered
):
    phone = Phone(create_app(settings, database, render, runner=AlwaysIdle(database)))
    page = phone.start().play(WORKED["rounds"][:4])
    assert not rendered
    page = page.play(WORKED["rounds"][4:])
    assert len(rendered) == 1
    assert b"13.2" in phone.get(f"/m/{page.key}/sheet.pdf").data
    assert len(rendered) == 1
    page = page.correct(1, calls=[3, *WORKED["rounds"][0]["calls"][1:]])
    sheet = phone.get(f"/m/{page.key}/sheet.pdf").data
    assert (b"13.2" in sheet, b"12.3" in sheet, len(rendered)) == (False, True, 2)


def test_sheets_are_kept_within_a_bound_of_bytes(database, render, rendered, monkeypatch):
    monkeypatch.setattr(sheets, "MOST_BYTES", 25)
    kept = sheets.Sheets(AtOnce(database), render)
    for letter in "ababcad":
        assert kept.get(Sheet(letter * 10), Asker()) == letter.encode() * 10
    assert kept.get(Sheet("e" * 30), Asker()) == b"e" * 30
    assert [sheet.html[0] for sheet in rendered] == list("abcade")
