"""`tysiac review`: grades the decisions in a record."""

from __future__ import annotations

import json
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tysiac.cli.errors import CommandError
from tysiac.cli.files import read_records
from tysiac.cli.language import terminal_language
from tysiac.game import Game
from tysiac.language import translate
from tysiac.record.names import Players

if TYPE_CHECKING:
    from tysiac.protocol.coach import DealReview


def review(
    file: Annotated[Path, typer.Argument(help="A record of one game or several.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the grades as JSON.")] = False,
    player: Annotated[
        str | None, typer.Option(help="Only this player: a name, or a number from 1.")
    ] = None,
    language: Annotated[str | None, typer.Option(help="en, pl, ru or uk.")] = None,
) -> None:
    """Grade every decision in a record, by what the player could know."""
    spoken = terminal_language(language)
    games = [game for game in read_records(file, spoken) if game.deals]
    if not games:
        raise CommandError(f"{file}: the record holds no deal")
    if not any(_seats(game, player) for game in games):
        most = max(game.rules.players for game in games)
        raise CommandError(f"{player!r} is not one player's name, or a number from 1 to {most}")
    with closing(_coming(games, player)) as coming:
        _report(games, player, coming, spoken, as_json=as_json)


def _coming(games: list[Game], player: str | None) -> Generator[DealReview, None, None]:
    """Every review in the order of the report. The coach loads once progress is shown."""
    from tysiac.cli.reviewing import reviews

    yield from reviews(
        (deal, seat) for game in games for deal in game.deals for seat in _seats(game, player)
    )


def _report(
    games: list[Game],
    player: str | None,
    coming: Iterator[DealReview],
    spoken: str,
    *,
    as_json: bool,
) -> None:
    reports = []
    for place, game in enumerate(games, start=1):
        reviews: dict[int, list[DealReview]] = {seat: [] for seat in _seats(game, player)}
        if as_json:
            list(_reviewing(game, reviews, coming, spoken))
            reports.append(_as_json(game, reviews, spoken))
        elif reviews:
            if len(games) > 1:
                _say(translate(spoken, "record.game", number=place, total=len(games)))
            for number in _reviewing(game, reviews, coming, spoken):
                _print_deal(game, number, reviews, spoken)
            _print_summaries(game, reviews, spoken)
    if as_json:
        print(json.dumps(reports[0] if len(games) == 1 else {"games": reports}, indent=2))


def _seats(game: Game, player: str | None) -> list[int]:
    """The seats to review: none in a game that the chosen player was not in."""
    seats = range(game.rules.players)
    if player is None:
        return list(seats)
    named = Players(game.names).named(player)
    return [seat for seat in seats if str(seat + 1) == player] if named is None else [named]


def _reviewing(
    game: Game, reviews: dict[int, list[DealReview]], coming: Iterator[DealReview], language: str
) -> Iterator[int]:
    """Add each deal to every seat's reviews, and yield its number. Progress goes to stderr."""
    from rich.console import Console
    from rich.progress import Progress

    console, total = Console(stderr=True), len(game.deals)
    for number in range(1, total + 1):
        doing = translate(language, "review.progress", number=number, total=total)
        if not console.is_terminal:
            console.print(doing, highlight=False)
        # The bar is taken down after each deal, so that the report can print beneath it.
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            done = (number - 1) * len(reviews)
            task = bar.add_task(doing, total=total * len(reviews), completed=done)
            for earlier in reviews.values():
                earlier.append(next(coming))
                bar.advance(task)
        yield number


def _print_deal(
    game: Game, number: int, reviews: dict[int, list[DealReview]], language: str
) -> None:
    from tysiac.coach.report import deal_heading, decision_lines

    _say(deal_heading(game, number, language))
    for seat, deals in reviews.items():
        if deals[-1].decisions:
            _say(f"  {game.names[seat]}")
        for decision in deals[-1].decisions:
            for line in decision_lines(game, decision, language):
                _say(f"    {line}")
    _say("")


def _print_summaries(game: Game, reviews: dict[int, list[DealReview]], language: str) -> None:
    from tysiac.coach.report import summary_lines

    for seat, deals in reviews.items():
        _say(game.names[seat])
        for line in summary_lines(deals, language):
            _say(f"  {line}")


def _as_json(game: Game, reviews: dict[int, list[DealReview]], language: str) -> dict[str, object]:
    from tysiac.coach.report import seat_json
    from tysiac.coach.review import winning_chances
    from tysiac.protocol.base import plain

    players = [seat_json(game, seat, deals, language) for seat, deals in reviews.items()]
    return {"players": players, "chances": plain(winning_chances(game))}


def _say(line: str) -> None:
    # A name comes from the file, and must not reach the terminal as control codes.
    print("".join(letter if letter.isprintable() else "\ufffd" for letter in line), flush=True)
