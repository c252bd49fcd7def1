"""Players' settings, history links that can be ended, tables' seeds, and the health check's row."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("players", sa.Column("settings", sa.JSON))
    op.add_column("players", sa.Column("link_salt", sa.String(32)))
    op.add_column("tables", sa.Column("seed", sa.Integer))
    # The first release kept a shared game even when all its players had deleted it.
    op.execute(
        "DELETE FROM tables WHERE NOT EXISTS"
        " (SELECT 1 FROM seats WHERE table_id = tables.id AND NOT hidden)"
    )
    op.create_table(
        "health",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("filler", sa.LargeBinary, nullable=False),
    )
