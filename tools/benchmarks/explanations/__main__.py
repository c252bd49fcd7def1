"""Grades `beginner` and `casual` under every preset and table size, and examines their marks."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from tools.benchmarks.explanations.larger import is_borne_out
from tools.benchmarks.explanations.reading import described
from tools.benchmarks.explanations.real import falsehoods
from tysiac import Game, Rules, View, shuffled
from tysiac.bots import Bot
from tysiac.bots.warmup import warm_up
from tysiac.coach.grades import compare, judge
from tysiac.coach.hints import is_choice
from tysiac.deal import Deal
from tysiac.protocol.coach import Verdict
from tysiac.protocol.explanations import Phrase
from tysiac.rules import PRESETS
from tysiac.view import view_of

TABLES = (3, 3, 3, 3, 4, 2)


def marks(first_seed: int) -> Iterator[tuple[Deal, View, Verdict]]:
    """Half of the deals are a game's first, and half start from random totals."""
    for seed in count(first_seed):
        chance = random.Random(seed)
        players = chance.choice(TABLES)
        rules = Rules.preset(list(PRESETS)[seed % len(PRESETS)], players=players)
        later = chance.random() < 0.5
        scores = [later * chance.randrange(0, 890, 10) for _ in range(players)]
        deal = Game(rules, chance.randrange(players), scores).deal(shuffled(seed)).deals[0]
        bots = [Bot(chance.choice(("beginner", "casual")), seed) for _ in range(players)]
        while deal.turn is not None:
            view = view_of(deal, deal.turn)
            move = bots[deal.turn].choose(view)
            if is_choice(view) and (verdict := judge(view, move)).grade.marked:
                yield deal, view, verdict
            deal = deal.play(move)


def is_figure(sentence: Phrase) -> bool:
    return "often" in sentence.details


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=2000, help="of marks")
    parser.add_argument("--larger", type=int, default=300, help="how many lines to search again")
    parser.add_argument("--seed", type=int, default=80_000)
    parser.add_argument("--write", type=Path, help="a file for the marks, with their positions")
    wanted = parser.parse_args()
    warm_up()
    found: Counter[str] = Counter()
    texts = []
    for deal, view, verdict in islice(marks(wanted.seed), wanted.count):
        why = verdict.why
        assert why is not None
        texts.append(described(view, verdict))
        found["with no theme, or a figure first"] += not why.theme or is_figure(why.sentences[0])
        found["sentences of figures"] += sum(map(is_figure, why.sentences))
        found["with two or more of those"] += sum(map(is_figure, why.sentences)) > 1
        faults = list(falsehoods(deal, why))
        found["false statements"] += len(faults)
        if why.theme and found["lines searched again"] < wanted.larger:
            steps = tuple(step for step in why.sentences if step.key.startswith("why.line."))
            _, told = compare(view, verdict.played.move, verdict.better[0].move)
            found["lines searched again"] += 1
            if not is_borne_out(told, steps):
                found["not borne out"] += 1
                faults.append("not borne out")
        if faults:
            print(texts[-1], *faults, "", sep="\n", flush=True)
    print(f"{len(texts)} marks", *(f"{n:6} {name}" for name, n in found.items()), sep="\n")
    if wanted.write:
        wanted.write.write_text("\n\n".join(texts) + "\n", "utf-8")


main()
