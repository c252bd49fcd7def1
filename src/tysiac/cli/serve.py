"""`tysiac serve`: the table, in a browser."""

from pathlib import Path
from typing import Annotated

import typer

DataOption = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", help="The folder for saved games.", show_default="your data folder"
    ),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="TYSIAC_DATABASE",
        help="A PostgreSQL URL, to keep games there and share them between servers.",
    ),
]
PublicUrlOption = Annotated[
    str | None,
    typer.Option(metavar="URL", help="The address that players use, if a proxy stands in front."),
]


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="The port.", show_default="8120, or the next free one"),
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
    site: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="A built site to serve too, so that the game also plays offline."
        ),
    ] = None,
    public_url: PublicUrlOption = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help="A proxy's address or network, whose X-Forwarded-For is believed. Repeatable.",
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open the browser.")
    ] = False,
) -> None:
    """Serve the table, and open it in your browser."""
    from tysiac.cli import serving

    settings = serving.checked_settings(host, public_url, trusted_proxy or [], site)
    serving.run(host, port, data, database, settings, browser=not no_browser)
