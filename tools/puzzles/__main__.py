"""`mine` adds puzzles until there are enough, and goes on after the last deal that gave one."""

from collections import Counter
from pathlib import Path

import typer

from tools.puzzles import check as checking
from tools.puzzles import mining
from tysiac.practice.puzzles import FILE, shipped

app = typer.Typer(add_completion=False)


@app.command()
def mine(count: int = 1010) -> None:
    puzzles = list(shipped().values())
    quota, seed = mining.Quota(puzzles), puzzles[-1].seed if puzzles else 0
    with Path(str(FILE)).open("a", buffering=1, encoding="ascii", newline="\n") as file:
        while len(puzzles) < count:
            seed += 1
            if puzzle := mining.mine(seed, quota):
                file.write(f"{puzzle.line()}\n")
                puzzles.append(puzzle)
                quota.add(puzzle)
                print(f"{len(puzzles)} from {seed} deals", end="\r", flush=True)
    for theme, number in Counter(puzzle.theme for puzzle in puzzles).most_common():
        print(f"{theme:24}{number:5}")


@app.command()
def check(count: int = 200, seed: int = 2027) -> None:
    checking.check(count, seed)


@app.command()
def grade() -> None:
    """Fails if any puzzle accepts a move that the coach calls a mistake."""
    found = checking.accepted_mistakes(shipped())
    for number, moves in found.items():
        print(f"{number}: {', '.join(map(str, moves))}")
    print(f"{len(found)} of {len(shipped())} accept a mistake")
    raise typer.Exit(bool(found))


app()
