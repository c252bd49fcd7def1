"""`tysiac bench`: how fast the computer players think on this machine."""

import json
from typing import Annotated, Any

import typer

from tysiac.arena.timing import SUMMARY_TEXT
from tysiac.bots import LEVELS


def bench(
    deals: Annotated[
        int, typer.Option(min=1, max=1000, help="How much to time: more is steadier.")
    ] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Measure solves, playouts and decisions a second, on one core."""
    from rich.console import Console

    from tysiac.arena import bench as timed

    with Console(stderr=True).status("Timing the solver") as status:
        result: dict[str, Any] = {"solver": timed.solves(deals)}
        status.update("Timing playouts")
        views = timed.choices(deals)
        result |= {"playouts": timed.playouts(views), "decisions": {}}
        for name in (*LEVELS, "sampler"):
            status.update(f"Timing {name}")
            result["decisions"][name] = timed.decisions(name, views)
    print(json.dumps(result, indent=2) if as_json else "\n".join(_lines(result)))


def _lines(result: dict[str, Any]) -> list[str]:
    def row(label: str, figures: dict[str, float], rest: str = "") -> str:
        return f"{label:<28}{figures['per_second']:>9,.0f} a second   {rest.format_map(figures)}"

    solver, solve = result["solver"], "mean {mean_us:.1f} µs, {mean_nodes:,.0f} nodes"
    players = result["decisions"].items()
    return [
        row("Solves: can it make 100?", solver["make_100"], solve),
        row("Solves: exact points", solver["exact"], solve),
        row("Playouts", result["playouts"]).rstrip(),
        *(row(f"Decisions: {name}", each, SUMMARY_TEXT) for name, each in players),
    ]
