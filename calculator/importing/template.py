"""A sheet for a club to fill in with its own scores, in a layout that is sure to be read."""

from calculator.wording.language import _

# The second match shows that the names may change, and that its totals may be left out.
_SHEET = """\
{match} 1,2026-01-17
{round},Asha,Bikash,Chandra,Deepa
1,4,3,2.1,3
2,2,4.2,-4,2
3,-4,2,2.6,-2
4,3.2,-3,3,3
5,8,2,-2,2
{total},13.2,8.2,1.7,8

{match} 2,2026-01-24
{round},Asha,Bikash,Deepa,Hari
1,2,2.1,-8,-2
2,-2,-2,-2,9.1
3,4,3,4,-3
4,-2,-2,-2,11
5,4.1,2,4.2,-2
"""


def season_template() -> bytes:
    """The sheet as a CSV. Its byte order mark tells Excel that it is in UTF-8."""
    return _SHEET.format(match=_("Match"), round=_("Round"), total=_("Total")).encode("utf-8-sig")
