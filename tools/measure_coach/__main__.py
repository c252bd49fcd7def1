"""Runs one measure of the coach, or all of them."""

import argparse
import time

from tools.measure_coach import explanations, grades, risks
from tysiac.bots.warmup import warm_up

MEASURES = {
    "speed": (grades.speed, 25),
    "levels": (grades.levels, 300),
    "marks": (grades.marks, 300),
    "explanations": (explanations.explanations, 300),
    "hints": (explanations.hints, 1000),
    "risks": (risks.risks, 500),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure_coach", description=__doc__)
    parser.add_argument("measure", nargs="?", choices=MEASURES, help="all by default")
    parser.add_argument("--count", type=int, help="of deals, marked decisions or hints")
    parser.add_argument("--seed", type=int, default=2026)
    wanted = parser.parse_args()
    warm_up()
    for name in [wanted.measure] if wanted.measure else MEASURES:
        measure, count = MEASURES[name]
        start = time.process_time()
        measure(wanted.count or count, wanted.seed)
        print(f"({name}: {time.process_time() - start:.0f} s of CPU)\n", flush=True)


if __name__ == "__main__":
    main()
