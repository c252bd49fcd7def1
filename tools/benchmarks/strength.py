"""Play the matches behind the strength table of docs/developing/benchmarks.md.

Each match is kept as it goes, so a stopped run goes on. Name matches to play only those.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from tysiac.bots.version import ENGINE_VERSION

SEED = "2027"  # never used for tuning
MATCHES = {
    "casual": "casual beginner --deals 1000",
    "club": "club casual --deals 1000",
    "expert": "expert club --deals 2000",
    "master": "master expert --deals 2000",
    "standard": "master sampler@2 --deals 900",
    "polish": "master sampler@2 --deals 900 --rules polish",
    "russian": "master sampler@2.4 --deals 2000 --rules russian",
    "ukrainian": "master sampler@2.4 --deals 2000 --rules ukrainian",
    "two": "master sampler@1.5 --deals 400 --set players=2",
    "four": "master sampler@2 --deals 600 --set players=4",
    "score": "expert blind --games 540",
    "manners": "expert unmannered --games 450 --rules polish",
    "champion": "master champion --games 210 --rules polish",
}


def row(name: str) -> str:
    """Play one match, and return its result as a row of the table."""
    journal = Path("runs", "strength", ENGINE_VERSION, f"{name}.jsonl")
    journal.parent.mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-m", "tysiac", "arena", *MATCHES[name].split(), "--seed", SEED]
    played = subprocess.run(
        [*command, "--json", "--resume", str(journal)], stdout=subprocess.PIPE, check=True
    )
    result = json.loads(played.stdout)
    edge = result["edge"]
    figure = f"{edge['value']:+.1f} ± {edge['high'] - edge['value']:.1f}"
    if won := result.get("games_won", {}).get("share"):
        figure = f"won {won['value']:.1%} ({won['low']:.1%} to {won['high']:.1%})"
    return f"| `{MATCHES[name]}` | {figure} |"


def main() -> None:
    """Play the named matches, or all."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="MATCH", help=", ".join(MATCHES))
    names = parser.parse_args().names or MATCHES
    if unknown := set(names) - set(MATCHES):
        parser.error(f"unknown match: {', '.join(sorted(unknown))}")
    for name in names:
        print(row(name), flush=True)


if __name__ == "__main__":
    main()
