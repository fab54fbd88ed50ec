"""The one error that bad input raises, in a shape that can be worded in any language."""

import json
from typing import Self


def N_(text: str) -> str:
    """Mark a text for the translators. It is translated where it is shown."""
    return text


IN_ROUND = N_("Round %(round)s: %(message)s")
_JOINERS = "\u200c\u200d"  # Python calls them unprintable, but they shape Indic letters.


class Refusal(ValueError):
    """Input that breaks the rules, the format or a limit.

    `code` is stable and meant for programs. `round` counts from 1, `seat` from 0, and `field`
    is the key of the match file at fault; each is None where it does not apply. `template` is the
    message in English, and `figures` are the values that fill it.
    """

    def __init__(
        self,
        code: str,
        template: str,
        /,
        *,
        round: int | None = None,
        seat: int | None = None,
        field: str | None = None,
        **figures: object,
    ) -> None:
        super().__init__(code, template)
        self.code = code
        self.template = template
        self.round = round
        self.seat = seat
        self.field = field
        self.figures = figures
        self.places: list[tuple[str, object]] = []

    def __reduce__(self) -> tuple[object, ...]:
        """Let a refusal be pickled, as it may come from another process."""
        return Refusal, (self.code, self.template), vars(self)

    def within(self, template: str, place: object) -> Self:
        """Say where in a file this arose, and add that to `places`.

        The template wraps the message. Its placeholders are `place` and `message`.
        """
        self.places.append((template, place))
        return self

    def __str__(self) -> str:
        message = self.template % self.figures
        if self.round is not None:
            message = IN_ROUND % {"round": self.round, "message": message}
        for template, place in self.places:
            message = template % {"place": place, "message": message}
        return message


def quote(value: object, longest: int = 40) -> str:
    """Someone's input, made short and harmless enough to repeat in a message."""
    if isinstance(value, list | tuple):
        return "[…]"
    if isinstance(value, dict):
        return "{…}"
    if isinstance(value, int) and abs(value) >= 10**longest:
        return "…"
    text = json.dumps(value) if value is None or isinstance(value, bool) else str(value)
    shown = "".join(c if c.isprintable() or c in _JOINERS else "?" for c in text[:longest])
    return f"{shown}…" if len(text) > longest else shown
