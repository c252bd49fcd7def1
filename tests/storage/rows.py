"""Rows to store in tests."""

from dataclasses import replace

from tysiac import Rules
from tysiac.app.store import rows

KINDS = [
    kind
    for kind in vars(rows).values()
    if isinstance(kind, type)
    and issubclass(kind, rows.Row)
    and kind not in (rows.Row, rows.ImportTitleRow, rows.ItemSizeRow, rows.LedgerRow)
]
_TABLE = rows.TableRow(
    id="t",
    kind="solo",
    level="club",
    rules=Rules().options(),
    hints=True,
    take_backs=False,
    seed=2**31 - 1,
    first_dealer=2,
    first_scores=[0, -120, 0],
    created=1_800_000_000.123456,
    updated=1_800_000_000.654321,
    started=True,
    deals=0,
    scores=[0, -120, 0],
    winner=None,
    taken_back=False,
)


def table(table_id, **changes):
    return replace(_TABLE, id=table_id, **changes)
