"""A benchmark's table: each figure beside the last release's, and its target."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.console import Console
from rich.table import Table


class Figure(NamedTuple):
    """One row. Less is better."""

    title: str
    value: float
    unit: str
    target: float | None = None
    released: float | None = None


def beside(title: str, value: float, released: float, unit: str, times: float) -> Figure:
    """A figure whose target is so many times the release's."""
    return Figure(title, value, unit, released * times, released)


def report(figures: Iterable[Figure]) -> int:
    """Print each as it comes, and then all. The result is the exit status: 1 if any is missed."""
    table = Table("Measure", "Measured", "Released", "Times", "Target", "")
    console, missed = Console(), False
    for title, value, unit, target, released in figures:
        over = target is not None and value > target
        missed |= over
        now, then, wanted = (
            "" if x is None else f"{x:.3g} {unit}" for x in (value, released, target)
        )
        times = f"{value / released:.2g}" if released else ""
        table.add_row(title, now, then, times, wanted, "missed" if over else "")
        console.print(f"{title}: {now}", style="dim", highlight=False)
    console.print(table)
    return int(missed)
