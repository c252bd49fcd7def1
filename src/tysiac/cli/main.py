"""The entry point: gathers the commands, and turns every mistake into one line and status 2."""

import atexit
import gc
import io
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from tysiac.cli.arena import arena
from tysiac.cli.backup import backup
from tysiac.cli.bench import bench
from tysiac.cli.errors import CommandError
from tysiac.cli.link import link
from tysiac.cli.play import play
from tysiac.cli.review import review
from tysiac.cli.serve import serve

MISTAKE = 2

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for _command in (serve, play, review, link, backup, arena, bench):
    app.command()(_command)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib import metadata

        print(f"tysiac {metadata.version('tysiac')}")
        raise typer.Exit


@app.callback()
def _tysiac(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Play and learn Tysiąc. With no command, opens the table in your browser."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    _spare_the_collector()
    for stream in (sys.stdout, sys.stderr):
        # A legacy code page lacks suit signs and Cyrillic; that must not end a game.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    words = list(sys.argv[1:] if arguments is None else arguments) or ["serve"]
    try:
        status = app(words, prog_name="tysiac", standalone_mode=False)
    except CommandError as error:
        return _complain(str(error))
    except typer.TyperException as error:
        return _complain(error.format_message())
    except OSError as error:  # Merely asking whether a path exists can be refused.
        return _complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return status if isinstance(status, int) else 0


def _spare_the_collector() -> None:
    # Modules and games live long and make few cycles, and a full collection stops every thread.
    gc.set_threshold(10_000, 10, 100)
    atexit.register(gc.freeze)  # Or Python would search them all again as it ends.


def _complain(message: str) -> int:
    print("tysiac:", *message.splitlines(), file=sys.stderr)
    return MISTAKE
