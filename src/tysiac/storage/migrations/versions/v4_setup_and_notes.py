"""Tables' setups, and plainer names for the notes and for a deal that is played again."""

import json

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"

tables = sa.table("tables", sa.column("id"), sa.column("setup", sa.JSON))


def upgrade() -> None:
    op.add_column("tables", sa.Column("setup", sa.JSON))
    op.execute("UPDATE tables SET kind = 'replay' WHERE kind = 'practice'")
    _rename_reviews()
    _set_up_fives()


def _rename_reviews() -> None:
    op.rename_table("reviews", "notes")
    op.drop_index("ix_reviews_table_id")
    op.create_index("ix_notes_table_id", "notes", ["table_id"])
    if op.get_bind().dialect.name == "postgresql":
        for constraint in ("pkey", "table_id_fkey"):
            op.execute(
                f"ALTER TABLE notes RENAME CONSTRAINT reviews_{constraint} TO notes_{constraint}"
            )


def _set_up_fives() -> None:
    """Which deal of which five a table is for was kept in a note."""
    places = "FROM notes WHERE key IN (SELECT id || ':' || 'five' FROM tables WHERE kind = 'five')"
    connection = op.get_bind()
    setups = [
        {"table": table_id, "setup": dict(zip(("five", "deal"), json.loads(body), strict=True))}
        for table_id, body in connection.execute(sa.text(f"SELECT table_id, body {places}"))
    ]
    if setups:
        connection.execute(tables.update().where(tables.c.id == sa.bindparam("table")), setups)
    op.execute(f"DELETE {places}")
