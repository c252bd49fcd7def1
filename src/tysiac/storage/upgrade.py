"""Bring a database's schema up to this release's."""

from pathlib import Path

from sqlalchemy import Connection, func, inspect, select, text

from tysiac.app.store.port import StorageError

# Oldest first. Listed here so that an ordinary start does not have to import Alembic.
VERSIONS = ("1", "2", "3", "4", "5", "6")
MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x747973696163


def upgrade(connection: Connection, place: str) -> None:
    """Migrate within the connection's transaction; servers that start together take turns."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    version = None
    if inspect(connection).has_table("alembic_version"):
        version = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if version == VERSIONS[-1]:
        return
    if version is not None and version not in VERSIONS:
        raise StorageError(
            "storage_down",
            f"the database {place} was written by a newer Tysiąc (schema {version}); upgrade first",
        )

    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
