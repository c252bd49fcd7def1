"""Loads a server of its own, on loopback: python -m tools.benchmarks.load"""

import argparse
import sys

from tools.benchmarks.load import friends, history, start, tables


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    runs = parser.add_subparsers(dest="run", required=True)
    for level, usual in (("club", 500), ("master", 8), ("friends", 500)):
        run = runs.add_parser(level)
        run.add_argument("--tables", type=int, choices=range(1, 1001), metavar="1..1000")
        run.add_argument("--seconds", type=int, choices=range(2, 601), metavar="2..600")
        run.set_defaults(tables=usual, seconds=60)
    run = runs.choices["friends"]
    run.add_argument("--devices", type=int, choices=range(1001), metavar="0..1000", default=200)
    run.add_argument("--every", type=float, default=2, help="seconds between a device's copies")
    run.add_argument("--postgres", action="store_true")
    runs.add_parser("history").add_argument(
        "measure", nargs="?", choices=history.MEASURES, help="all by default"
    )
    runs.add_parser("start")
    given = parser.parse_args()
    if given.run == "history":
        held = history.run([given.measure] if given.measure else history.MEASURES)
    elif given.run == "start":
        held = start.run()
    elif given.run == "friends":
        sizes = given.tables, given.devices, given.seconds, given.every
        held = friends.run(*sizes, postgres=given.postgres)
    else:
        held = tables.run(given.run, given.tables, given.seconds)
    print("The targets hold." if held else "A target is missed.")
    return 0 if held else 1


sys.exit(main())
