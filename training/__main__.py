"""Train a network by self-play: ``python -m training --help``."""

from __future__ import annotations

import argparse
import time
from pathlib import Path

import numpy as np
import torch

from training.learner import Learner
from training.selfplay import duel
from training.tables import opening
from tysiac.bots.kernels.network.shapes import Engine
from tysiac.rules import Rules

CHECKPOINT_EVERY = 100
DUEL_DEALS = 3000

RATE, SECOND_RATE = 1.5e-3, 4e-4
WARMING_ROUNDS = 60  # of a second run, while there is still little experience to draw on
FIRST_TEMPERATURE, LAST_TEMPERATURE = 16.0, 2.5


def schedule(done: int, rounds: int, before: int) -> tuple[float, float]:
    """Return the learning rate and the temperature, in a run from round ``before``."""
    if before:
        # Trained weights barely move at the rate that they ended on, so it goes up again.
        warmed, left = (done - before) / WARMING_ROUNDS, (rounds - done) / (rounds - before)
        return SECOND_RATE * min(warmed, 1.0, left / 0.8 + 0.02), LAST_TEMPERATURE
    # The results are mostly luck, so the steps must shrink early for the lessons to add up.
    rate = RATE * min(1.0, 1.1 - done / rounds) / (1 + done / 30) ** 0.5
    cooled = (done / rounds) ** 0.4
    return rate, FIRST_TEMPERATURE ** (1 - cooled) * LAST_TEMPERATURE**cooled


def edge_over(engine: Engine, earlier: Engine, players: int) -> str:
    """Play a quick duplicate match, to show that the run is still gaining."""
    settings = np.repeat(opening(Rules(players=players, four_nines="no")), DUEL_DEALS)
    edges = duel(settings, settings[:1].copy(), engine, earlier, np.array([1]))
    return f"{edges.mean():+.1f} ± {1.96 * edges.std() / len(edges) ** 0.5:.1f}"


def train(learner: Learner, first: int, last: int, folder: Path) -> None:
    """Run the rounds from ``first`` to ``last``, leaving checkpoints and weights in the folder."""
    earlier, started = learner.engine(), time.monotonic()
    while learner.round < last:
        loss = learner.learn(*schedule(learner.round, last, first))
        if learner.round % CHECKPOINT_EVERY and learner.round < last:
            continue
        learner.save(folder / "checkpoint.pt")
        halves = {name: w.astype(np.float16) for name, w in learner.averaged.exported().items()}
        np.savez_compressed(folder / f"round-{learner.round}.npz", **halves)
        engine = learner.engine()
        print(
            f"round {learner.round}/{last}, {learner.deals:,} deals, "
            f"{time.monotonic() - started:.0f} s, loss {loss:.0f}, "
            f"edge over the last checkpoint {edge_over(engine, earlier, learner.players)}",
            flush=True,
        )
        earlier = engine


def main() -> None:
    """Start a run, or go on with the one in the folder."""
    parser = argparse.ArgumentParser(prog="python -m training", description=main.__doc__)
    parser.add_argument("folder", type=Path, help="for checkpoints and weights")
    parser.add_argument("--players", type=int, choices=(2, 3), default=3, help="3 covers 4 too")
    parser.add_argument("--rounds", type=int, required=True, help="the round to stop at")
    parser.add_argument("--start", type=Path, help="weights (.npz) to start from")
    parser.add_argument("--done", type=int, default=0, help="rounds that those weights have had")
    parser.add_argument("--house-rules", action="store_true", help="fit only those rules' inputs")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    torch.set_num_threads(1)
    args.folder.mkdir(parents=True, exist_ok=True)
    learner = Learner(args.players, args.seed)
    if args.house_rules:
        learner.keep_to_house_rules()
    if (args.folder / "checkpoint.pt").exists():
        learner.restore(args.folder / "checkpoint.pt")
    elif args.start:
        learner.adopt(args.start, args.done)
    train(learner, args.done, args.rounds, args.folder)


if __name__ == "__main__":
    main()
