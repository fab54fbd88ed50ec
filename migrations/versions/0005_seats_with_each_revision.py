"""Each revision holds its seating, its numbering and its planned number of rounds.

Until now these were worked out from the labels of earlier revisions, which is done here once more.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_AFFECTED = (
    "SELECT DISTINCT match_id FROM revisions WHERE action IN ('seats', 'renumber', 'one_more')"
)
_HISTORY = sa.text(
    "SELECT number, action, undo_to, layout, content FROM revisions"
    " WHERE match_id = :match ORDER BY number"
)
_UPDATE = sa.text(
    "UPDATE revisions SET seating = :seating, numbering = :numbering, planned_rounds = :planned"
    " WHERE match_id = :match AND number = :number"
)
# A damaged revision must not stop the upgrade. Restoring a backup mends it afterwards.
_DAMAGE = (ValueError, TypeError, LookupError)


def _reseated(seating: str | None, before: str, after: str) -> str | None:
    old, new = (json.loads(content)["players"] for content in (before, after))
    ids = "01234"[: len(old)]
    moved = "".join((seating or ids)[old.index(name)] for name in new)
    return None if moved == ids else moved


def _columns(history: Sequence[Any]) -> Iterator[dict[str, Any]]:
    """A `layout` is the number of the revision that began it, also after an undo or a redo."""
    contents = {row.number: row.content for row in history}
    layouts: dict[int, tuple[str | None, int]] = {1: (None, 1)}
    planned_for: dict[object, int | None] = {}  # By the number of rounds that the rules name.
    seating, numbering = layouts[1]
    for row in history:
        planned = None
        if row.layout == row.number and row.action == "seats":
            with suppress(*_DAMAGE):
                seating = _reseated(seating, contents[row.number - 1], row.content)
        elif row.layout == row.number and row.action == "renumber":
            numbering = row.number
        seating, numbering = layouts.setdefault(row.layout, (seating, numbering))
        with suppress(*_DAMAGE):
            rounds = json.loads(row.content)["rules"]["rounds"]
            if row.action == "one_more":
                before = json.loads(contents[row.undo_to])["rules"]["rounds"]
                planned_for[rounds] = planned_for.get(before) or before
            elif row.action == "rules":
                planned_for.pop(rounds, None)
            planned = planned_for.get(rounds)
        yield {"number": row.number, "seating": seating, "numbering": numbering, "planned": planned}


def upgrade() -> None:
    op.add_column("revisions", sa.Column("seating", sa.String(5)))
    op.add_column(
        "revisions", sa.Column("numbering", sa.Integer, nullable=False, server_default="1")
    )
    op.add_column("revisions", sa.Column("planned_rounds", sa.Integer))
    connection = op.get_bind()
    for match in connection.scalars(sa.text(_AFFECTED)).all():
        history = connection.execute(_HISTORY, {"match": match}).all()
        connection.execute(_UPDATE, [row | {"match": match} for row in _columns(history)])
    with op.batch_alter_table("revisions") as revisions:
        revisions.drop_column("layout")
        revisions.alter_column("numbering", server_default=None)
