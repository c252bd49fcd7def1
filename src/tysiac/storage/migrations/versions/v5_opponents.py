"""Who sits in each seat. Earlier tables have only their level."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("tables", sa.Column("opponents", sa.JSON))
