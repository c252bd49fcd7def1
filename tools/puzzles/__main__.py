"""`mine` adds puzzles until there are enough, and goes on after the last deal that gave one."""

from pathlib import Path

import typer

from tools.puzzles import check as checking
from tools.puzzles import mining
from tools.puzzles.revising import revised
from tysiac.practice.puzzles import FILE, offered, shipped

app = typer.Typer(add_completion=False)


@app.command()
def mine(count: int = 1010) -> None:
    """Goes on until so many are offered, and enough of every theme."""
    quota, seed = mining.Quota(offered().values(), count), max(p.seed for p in shipped().values())
    with Path(str(FILE)).open("a", buffering=1, encoding="ascii", newline="\n") as file:
        while not quota.is_met():
            seed += 1
            if puzzle := mining.mine(seed, quota):
                file.write(f"{puzzle.line()}\n")
                quota.add(puzzle)
                print(f"deal {seed}: {puzzle.theme}", flush=True)


@app.command()
def revise() -> None:
    """Works out every puzzle's answers, theme and difficulty again."""
    before = list(shipped().values())
    after = [revised(puzzle) for puzzle in before]
    Path(str(FILE)).write_text("".join(f"{p.line()}\n" for p in after), "ascii", newline="\n")
    for field in ("accepted", "theme", "difficulty", "tempting"):
        pairs = zip(before, after, strict=True)
        print(f"{field}: {sum(getattr(a, field) != getattr(b, field) for a, b in pairs)} changed")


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
