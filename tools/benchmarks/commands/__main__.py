"""Run as `python -m tools.benchmarks.commands [review | commands | library]`.

Commands are timed by the clock, each beside the last release's, and the library by processor time.
"""

import argparse
import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from tools.benchmarks.commands import inputs
from tools.benchmarks.figures import Figure, beside, report
from tools.benchmarks.release import environment, released
from tools.site.files import ROOT

LONG, TEN_YEARS = 1500, 5000  # deals in three quarters of the largest record, and games
ANSWERS = "\n" + "bid 100\npass\nlook\n" * 3  # Whichever is legal moves the game on.


class Bench:
    """Runs Python in either tree, with bytecode kept as an installed package's is."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch

    def start(self, tree: Path, *arguments: object) -> "subprocess.Popen[str]":
        variables = environment(tree) | {"PYTHONPYCACHEPREFIX": str(self.scratch / "bytecode")}
        variables.pop("PYTHONDONTWRITEBYTECODE", None)
        pipes: Any = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, *map(str, arguments)]
        return subprocess.Popen(command, cwd=tree, env=variables, text=True, **pipes)

    def output(self, tree: Path, *arguments: object) -> str:
        process = self.start(tree, *arguments)
        printed, complaint = process.communicate(ANSWERS)
        if process.returncode:
            raise SystemExit(f"{arguments} failed in {tree}: {complaint}")
        return printed

    def seconds(
        self, tree: Path, *words: object, runs: int = 2, record: Path | None = None
    ) -> float:
        """A command's best time. Each run finds nothing in `self.made`, or a copy of the record."""
        times = []
        for _ in range(runs):
            self.made.unlink(missing_ok=True)
            if record:
                shutil.copy(record, self.made)
            started = perf_counter()
            self.output(tree, "-m", "tysiac", *words)
            times.append(perf_counter() - started)
        return min(times)

    @property
    def made(self) -> Path:
        return self.scratch / "made"

    def both(self, title: str, *words: object, **how: Any) -> Figure:
        then = self.seconds(released(), *words, **how)
        return Figure(title, self.seconds(ROOT, *words, **how), "s", released=then)


def review(bench: Bench) -> Iterator[Figure]:
    # The best of two runs leaves out compiling, here and for all that follows.
    for deals, runs, times in ((1, 2, 1), (60, 1, 0.5)):
        record = inputs.evening(bench.scratch / "evening.txt", deals)
        row = bench.both(f"review, {deals} deal{'s' * (deals > 1)}", "review", record, runs=runs)
        yield beside(row.title, row.value, row.released or 0, "s", times)


def commands(bench: Bench) -> Iterator[Figure]:
    yield bench.both("--version", "--version")
    yield bench.both("--help", "--help")
    play = "play", "--seed", inputs.SEED, "--language", "en", "--file", bench.made
    for level in ("beginner", "club", "master"):
        yield bench.both(f"play: an auction against {level}", *play, "--level", level)
    long = inputs.endless(bench.scratch / "long.txt", LONG)
    yield bench.both(f"play: the same after {LONG:,} deals", *play, record=long, runs=1)
    for match in ("beginner beginner --deals 1", "club casual --deals 1"):
        yield bench.both(f"arena {match}", "arena", *match.split())
    for match in ("beginner beginner --deals 1000", "club casual --games 30"):
        yield bench.both(f"arena {match}", "arena", *match.split(), runs=1)
    yield bench.both("bench --deals 1", "bench", "--deals", 1, runs=1)
    for games, runs in ((1, 2), (TEN_YEARS, 1)):
        data = "--data", inputs.data_folder(bench.scratch / str(games), games)
        size = f"{games:,} game{'s' * (games > 1)}"
        yield bench.both(f"backup, {size}", "backup", bench.made, *data, runs=runs)
        # The release cannot open today's database.
        yield Figure(f"link, {size}", bench.seconds(ROOT, "link", *data), "s")
        yield Figure(f"serve, {size}", min(_until_served(bench, *data) for _ in range(runs)), "s")


def _until_served(bench: Bench, *data: object) -> float:
    started = perf_counter()
    with bench.start(ROOT, "-m", "tysiac", "serve", "--port", 0, "--no-browser", *data) as server:
        assert server.stdout is not None
        line, seconds = server.stdout.readline(), perf_counter() - started
        server.terminate()
        if "http://" not in line:
            raise SystemExit(f"the server did not start: {server.communicate()[1]}")
    return seconds


def library(bench: Bench) -> Iterator[Figure]:
    records = [inputs.endless(bench.scratch / f"{deals}.txt", deals) for deals in (25, LONG)]
    script = "-P", Path(__file__).with_name("library.py"), *records
    now, then = (json.loads(bench.output(tree, *script)) for tree in (ROOT, released()))
    for title, seconds in now.items():
        unit, parts = ("s", 1) if max(seconds, then[title]) >= 1 else ("ms", 1000)
        yield Figure(title, parts * seconds, unit, released=parts * then[title])


def main() -> int:
    parts = {part.__name__: part for part in (review, commands, library)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts)
    chosen = [parts[name]] if (name := parser.parse_args().part) else parts.values()
    with TemporaryDirectory() as scratch:
        return report(figure for part in chosen for figure in part(Bench(Path(scratch))))


if __name__ == "__main__":
    sys.exit(main())
