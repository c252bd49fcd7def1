"""`tysiac link`: private links that bring players' games back after their cookies are lost."""

from typing import Annotated

import typer

from tysiac.cli.errors import CommandError
from tysiac.cli.serve import DatabaseOption, DataOption, PublicUrlOption


def link(
    data: DataOption = None,
    database: DatabaseOption = None,
    public_url: PublicUrlOption = None,
    players: Annotated[
        int, typer.Option(min=1, max=100_000, help="How many recent players to list.")
    ] = 10,
) -> None:
    """Print a private link for each recent player, which opens their games in any browser."""
    from contextlib import closing
    from datetime import UTC, datetime

    from tysiac.app.store.port import StorageError
    from tysiac.cli.data_folder import DEFAULT_PORT, DataFolder
    from tysiac.cli.serving import open_database, origin_of
    from tysiac.storage.database import FILE_NAME
    from tysiac.storage.hosting import issue_history_links

    folder = DataFolder(data)
    base = origin_of(public_url) if public_url else folder.address()
    if database is None and not (folder.path / FILE_NAME).exists():
        raise CommandError(f"no games have been saved in {folder.path}")
    with closing(open_database(folder, database)) as opened:
        try:
            issued = opened.run_now(issue_history_links, players)
        except StorageError as error:
            raise CommandError(str(error)) from None
    if not issued:
        print("Nobody has played here yet.")
    for owner, token in issued:
        when = datetime.fromtimestamp(owner.last_seen, UTC).astimezone()
        games = f"{owner.games} game{'s' * (owner.games != 1)}"
        print(f"{owner.name or 'No name'}: {games}, last here {when:%Y-%m-%d %H:%M}")
        print(f"  {base or f'http://127.0.0.1:{DEFAULT_PORT}'}/history/{token}")
