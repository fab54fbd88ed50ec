"""Two phones do random things to one match, and the four promises are checked after each.

Their links fail, lose answers and are slow. They use the keypad, the forms, the editable sheet and
a second tab, and at the end both ask for a rematch.

`--model-runs=200` plays so many matches instead of a few.
"""

import random
import re
from collections import defaultdict
from operator import eq

import pytest

from calculator.files.match_file import match_from_data
from calculator.storage.matches import matches
from tests.browser.model import Handset, Screen
from tests.helpers import NAMES, store
from tests.work.jobs import until

STEPS = 150
OPEN = """path => {
    history.pushState(null, "", path);
    dispatchEvent(new Event("popstate"));
}"""


class Scorekeeper(Handset):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.seen = set()  # Each number, with its place, that its screen has ever shown.
        self.entered = {}  # What it entered, and the server has not had yet.
        # The numbers before and after each thing that it did, since it last met another's change.
        self.done, self.undone, self.before_correction = [], [], None

    def forget_what_it_did(self):
        self.done, self.undone, self.before_correction = [], [], None


def waiting_with(screen, place, value):
    round, player, field = place
    cell = {"round": round, "player": "ABCD".index(player), "field": field, "to": value}
    return [c for c in screen.waiting for x in c["cells"] if cell.items() <= x.items()]


def rounds_of(numbers):
    rounds = defaultdict(dict)
    for (round, player, field), value in numbers.items():
        rounds[round][player, field] = value
    return rounds


class Evening:
    def __init__(self, seed, database, new_phone):
        self.chance, self.database = random.Random(seed), database
        file = {"players": NAMES, "rules": {"rounds": self.chance.choice([2, 3, 5])}}
        self.stored = store(database, match_from_data(file), None)
        self.phones = [Scorekeeper(new_phone(), f"/m/{self.stored.key}") for _ in range(2)]
        self.meant = defaultdict(set)  # Every number that was ever entered for each place.
        self.revisions, self.authors, self.log = {1: {}}, {}, []
        self.numbering, self.removed = 1, []

    def read_the_server(self, phone):
        """Promise 1, on the server: it has no number that was not entered for that very place."""
        self.stored = matches.find(self.database, self.stored.key)
        for number in range(len(self.revisions) + 1, self.stored.revision + 1):
            with self.database.reading() as connection:
                then = matches.as_it_was(connection, self.stored, number)
            match = then.match
            self.authors[number] = phone
            self.revisions[number] = numbers = {
                (n, name[0], field): value
                for n, round in enumerate(match.rounds, 1)
                for field in ("calls", "tricks")
                for name, value in zip(match.players, getattr(round, field) or (), strict=False)
            }
            before = self.revisions[number - 1]
            if then.numbering != self.numbering:
                self.numbering, before = then.numbering, self.moved(before, numbers)
            for replaced in before.items() - numbers.items():  # Promise 3.
                assert replaced in phone.seen, f"{replaced} was replaced unseen."
            for place, value in numbers.items():
                assert value in self.meant[place], f"{value} was never entered for {place}"
                for each in self.phones:
                    if each.entered.get(place) == value:
                        del each.entered[place]

    def moved(self, before, after):
        """Rounds have moved, each as a whole. Returns the numbers of those that have gone."""
        was, now = rounds_of(before), rounds_of(after)
        for round in now.values():
            known = [*was.values(), *self.removed]
            assert round in known, f"{round} was never a round of this match."
        self.removed += was.values()
        for place, value in after.items():
            self.meant[place].add(value)
        return {place: n for place, n in before.items() if was[place[0]] not in now.values()}

    def check(self, phone, screen, by_itself):
        """`by_itself` is how the screen looked when the phone's own doing was over."""
        phone.seen |= by_itself.numbers.items() | phone.screen.numbers.items()
        self.read_the_server(phone)
        saved = self.revisions[screen.revision]
        for place in screen.numbers.keys() | saved.keys():  # Promise 2.
            if place[0] in screen.rounds and place[:2] not in screen.unsaved:
                assert screen.numbers.get(place) == saved.get(place), place
        if phone.network == "up" and self.log[-1][1] == "poll":
            assert screen.revision == self.stored.revision
            assert not any("unsaved" in cell[2] for cell in screen.cells), "Something is blocked."
        if by_itself.numbers.items() - screen.numbers.items():  # Promise 3.
            assert screen.words, "A number left the sheet without a word."
        for place, value in list(phone.entered.items()):
            if value == saved.get(place) or "not saved" in screen.notice:
                del phone.entered[place]
            elif screen.numbers.get(place) != value:
                kept = waiting_with(screen, place, value)
                assert kept, f"{value} for {place} is lost."
                assert (
                    screen.words
                    or kept[0].get("sent")
                    or screen.correcting
                    or "skip" in screen.buttons
                )
        seen = range(phone.screen.revision + 1, screen.revision + 1)
        is_news = any(self.authors[number] is not phone for number in seen) or (
            seen and screen.early
        )
        if screen.refused or is_news:
            phone.forget_what_it_did()
        phone.screen = screen

    def press(self, phone, selector, expect=lambda at_once: None):
        at_once, screen = phone.press(selector)
        expect(at_once)
        self.check(phone, screen, at_once)

    def tap(self, phone):
        before = phone.screen
        if not before.question:
            return
        is_call = before.asked and before.asked[2] == "calls"
        value = self.chance.randint(2, 5 if is_call else 4)
        if before.offered >= 0 and before.asked and self.chance.random() < 0.8:
            value = before.offered
        elif not before.asked and value == before.offered:
            return
        self.log.append((before.asked, value))

        def expect(after):
            """Promise 1, on the screen. Only numbers that this phone was holding may come along."""
            if not before.asked:
                assert (after.numbers, "not entered" in after.problem) == (before.numbers, True)
                return
            self.meant[before.asked].add(value)
            phone.seen.add((before.asked, value))
            phone.entered[before.asked] = value
            if before.numbers.get(before.asked) == value:  # The sheet had it already.
                del phone.entered[before.asked]
            # If another phone has entered this step, the sheet has its numbers and the tap waits.
            is_there = after.numbers.get(before.asked) == value
            is_kept = "skip" in after.buttons and waiting_with(after, before.asked, value)
            assert is_there or is_kept or after.refused or after.notice
            for place, number in after.numbers.items() ^ before.numbers.items():
                is_unanswered = any(c.get("sent") for c in waiting_with(before, place, number))
                assert place == before.asked or before.early or after.words or is_unanswered, place
            if before.correcting and not after.correcting:
                began, phone.before_correction = phone.before_correction, None
                if began is None:
                    phone.forget_what_it_did()
                elif began != after.numbers:
                    phone.done, phone.undone = [*phone.done, (began, after.numbers)], []
            elif "skip" in before.buttons or before.early:
                phone.forget_what_it_did()
            elif not before.correcting and before.numbers != after.numbers:
                phone.done, phone.undone = [*phone.done, (before.numbers, after.numbers)], []

        self.press(phone, f'#keys [data-number="{value}"]', expect)

    def pick(self, phone):
        before = phone.screen
        rounds = {place[0] for place in before.numbers}
        if rounds:
            round = self.chance.choice(sorted(rounds))
            if before.question and not before.asked:  # A wrong sum waits to be mended.
                round = min((cell[0] for cell in before.cells if "wrong" in cell[2]), default=round)
            seat = self.chance.randrange(4)
            self.log.append((round, seat))
            if not before.correcting:
                phone.before_correction = before.numbers
            self.press(phone, f'[data-round="{round}"] td:nth-of-type({seat + 1}) .cell')

    def decide(self, phone):
        ids = {"insist", "yield", "discard", "skip", "cancel", "to-calls", "to-tricks"}
        if offered := sorted(ids & set(phone.screen.buttons)):
            self.log.append(button := self.chance.choice(offered))
            if button in {"yield", "discard", "cancel"}:
                phone.entered.clear()
            if button == "insist" and "removed or inserted" in phone.screen.refused:
                self.mean_them_for_the_next_round(phone)
            if button in {"insist", "yield", "discard"}:
                phone.forget_what_it_did()
            elif not phone.screen.correcting:
                phone.before_correction = phone.screen.numbers
            self.press(phone, f"#{button}")

    def mean_them_for_the_next_round(self, phone):
        """The page has asked whether numbers of an earlier numbering are for the round it names."""
        phone.entered.clear()
        for round in re.findall(r"^Round (\d+)", phone.screen.refused):
            for cell in (cell for change in phone.screen.waiting for cell in change["cells"]):
                self.meant[int(round), "ABCD"[cell["player"]], cell["field"]].add(cell["to"])

    def undo(self, phone, button="undo"):
        """Promise 4."""
        before = phone.screen
        source, target = (phone.done, phone.undone)[:: 1 if button == "undo" else -1]
        if before.correcting:
            return
        assert button in before.buttons or not source
        if button not in before.buttons:
            return
        phone.entered.clear()

        def expect(after):
            if source:
                target.append(source.pop())
                assert after.numbers == target[-1][button == "redo"]
            else:
                phone.forget_what_it_did()

        self.press(phone, f"#{button}", expect)
        taken_back = self.stored.revision > before.revision and not phone.screen.unsaved
        if taken_back and not target and len(before.numbers) - len(phone.screen.numbers) > 1:
            assert phone.screen.words, "A step was undone without being named."

    def redo(self, phone):
        self.undo(phone, "redo")

    def poll(self, phone):
        self.press(phone, None)

    def change_network(self, phone):
        phone.set_network(self.chance.choice(["up", "up", "up", "down", "lossy", "slow"]))
        self.log.append(phone.network)

    def reload(self, phone):
        phone.page.goto(phone.address)
        self.come_back(phone)

    def come_back(self, phone, *, may_differ=False):
        """A correction ends with its page, and the page has the server's newest numbers."""
        before = phone.screen
        _, screen = phone.press(None)
        assert not screen.correcting
        self.check(
            phone, screen, screen if may_differ or screen.revision != before.revision else before
        )

    def deliver(self, phone):
        self.press(phone, "delayed")

    def change_tabs(self, phone):
        """The tab behind shows the same numbers, and may have been the one to send them."""
        if phone.screen.correcting or "skip" in phone.screen.buttons:
            return
        if not phone.behind:
            phone.behind = phone.page.context.new_page()
            phone.behind.goto(phone.address)
        phone.press(None, phone.behind)
        tabs = (phone.page, phone.behind)
        until(lambda: eq(*(Screen(**tab.evaluate("look()")).numbers for tab in tabs)))
        phone.behind, phone.page = tabs
        phone.forget_what_it_did()
        self.come_back(phone, may_differ=True)

    def use_a_form(self, phone):
        page, screen, chance = phone.page, phone.screen, self.chance
        seat, form = chance.randrange(4), chance.choice(["round", "seats", "name", "more", "sheet"])
        whole = {n for n, numbers in rounds_of(screen.numbers).items() if len(numbers) == 8}
        whole -= {cell[0] for cell in screen.cells if "entering" in cell[2]}
        number, call = chance.choice(sorted(whole) or [0]), chance.randint(6, 9)
        self.log.append((form, number, seat, call))
        if screen.correcting or (form in {"round", "sheet"} and not number):
            return
        phone.seen |= self.revisions[self.stored.revision].items()  # A form shows the newest.
        phone.follow("#more")
        page.wait_for_selector("main .menu")
        page.evaluate("settled()")
        save = "form .primary"
        if form == "round":
            page.evaluate(OPEN, f"{phone.address}/rounds/{number}")
            page.wait_for_selector("form.stacked, main > [role=status]")
            if not page.locator("form.stacked").count():  # Another phone has removed that round.
                self.reload(phone)
                return
            self.meant[number, page.inner_text(f"[for=calls-{seat}]")[0], "calls"].add(call)
            page.fill(f"#calls-{seat}", str(call))
        elif form == "sheet":
            phone.follow("[href$='/edit']")
            if chance.random() < 0.5:
                self.meant[number, page.input_value(f"#players-{seat}")[0], "calls"].add(call)
                page.fill(f"[name=call-{number}-{seat}]", str(call))
            else:
                phone.follow(f"[aria-label='Remove round {number}']")
        elif form == "seats":
            phone.follow("[href$='/seats']")
            page.select_option(f"#order-{seat}", index=(seat - 1) % 4)  # A name may have changed.
        elif form == "name":
            phone.follow("[href$='/details']")
            box = page.locator(f"#players-{seat}")
            box.fill(f"{box.input_value()[0]}{len(self.log)}")
        else:
            labels = ["Remove the last round", "Stop early", "Resume", "One more round"]
            offered = [label for label in labels if page.get_by_text(label, exact=True).count()]
            save = f"text='{chance.choice(offered or ['Allow calls of 1'])}'"
        phone.follow(save)
        phone.entered.clear()
        page.wait_for_selector("body.match")
        phone.seen |= Screen(**page.evaluate("look()")).numbers.items()
        phone.forget_what_it_did()
        self.come_back(phone, may_differ=True)

    def play(self):
        weights = {self.tap: 50, self.pick: 9, self.decide: 9, self.undo: 8, self.redo: 5}
        weights |= {self.poll: 12, self.change_network: 5, self.reload: 1, self.use_a_form: 3}
        weights |= {self.change_tabs: 1}
        phone = self.phones[0]
        for _ in range(STEPS):
            if self.chance.random() < 0.2:
                phone = self.chance.choice(self.phones)
            possible = weights | {self.deliver: 40 * (phone.network == "slow")}
            (action,) = self.chance.choices(list(possible), possible.values())
            self.log.append((self.phones.index(phone), action.__name__))
            action(phone)
        for phone in self.phones * 2:
            phone.set_network("up")
            self.log.append((self.phones.index(phone), "poll"))
            self.poll(phone)

    def ask_for_a_rematch(self):
        """The first to reach the server is the rematch. The other phone joins it, or is told."""
        calls = []
        for phone in self.phones:
            if phone.behind:
                phone.behind.close()
            phone.set_network(self.chance.choice(["down", "lossy", "slow", "up"]))
            phone.follow("#more", "main .menu >> text='Rematch'")
            phone.page.wait_for_selector("#keys")
            calls.append([self.chance.randint(2, 5) for _ in NAMES] * (self.chance.random() < 0.5))
            is_on_its_own = "/phone/" in phone.page.url
            calls[-1] *= is_on_its_own
            phone.follow(*(f'[data-number="{call}"]' for call in calls[-1]))
            self.log.append((phone.network, calls[-1]))
        first = None
        for phone in self.chance.sample(self.phones, 2) * 2:
            phone.set_network("up")
            phone.press(None)
            rematch = matches.find_rematch(self.database, self.stored.key)
            assert rematch.id == (first := first or rematch.id) != self.stored.id
        for phone, tapped in zip(self.phones, calls, strict=True):
            own = matches.find(self.database, phone.page.url[-32:])
            if tapped:
                assert sorted(own.match.rounds[0].calls) == sorted(tapped)
            assert (own.id != first) == phone.page.locator("#rival").is_visible()
            assert own.id == first or tapped


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        option = metafunc.config.getoption
        metafunc.parametrize("seed", range(option("model_runs") or (20 if option("long") else 2)))


@pytest.mark.long
def test_the_four_promises_hold_whatever_two_phones_do(seed, database, new_phone):
    evening = Evening(seed, database, new_phone)
    try:
        evening.play()
        evening.ask_for_a_rematch()
    finally:
        print(*evening.log[-60:], sep="\n")
    assert evening.stored.revision > 2


def test_they_hold_when_two_phones_enter_one_step_without_hearing_of_each_other(
    database, new_phone
):
    """Chance alone seldom gets both sets of numbers to the server, which must then refuse one."""
    evening = Evening(0, database, new_phone)
    for phone in evening.phones:
        for _seat in NAMES:
            evening.tap(phone)
    assert (evening.stored.revision, bool(phone.screen.refused)) == (2, True)
