"""Who is at a shared table. A process renews its claims, so those of a dead one run out."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, func, select, update

from tysiac.storage.database import upsert
from tysiac.storage.schema import presence
from tysiac.storage.wakeups import wake


def mark(
    connection: Connection, process: str, table_id: str, seat: int, until: float, *, connected: bool
) -> None:
    place = {"table_id": table_id, "seat": seat, "process": process}
    upsert(connection, presence, {**place, "connected": connected, "until": until})
    wake(connection, [table_id])


def renew(connection: Connection, process: str, until: float) -> None:
    connection.execute(
        update(presence).filter_by(process=process, connected=True).values(until=until)
    )


def present_until(
    connection: Connection, table_ids: Collection[str]
) -> dict[str, dict[int, float]]:
    """For each table and seat, when its player was last there; a future time if they still are."""
    found: dict[str, dict[int, float]] = {table_id: {} for table_id in table_ids}
    rows = connection.execute(
        select(presence.c.table_id, presence.c.seat, func.max(presence.c.until))
        .where(presence.c.table_id.in_(table_ids))
        .group_by(presence.c.table_id, presence.c.seat)
    )
    for table_id, seat, until in rows:
        found[table_id][seat] = until
    return found


def clear(connection: Connection, before: float) -> None:
    connection.execute(delete(presence).where(presence.c.until < before))
