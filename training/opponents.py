"""Fit one network to the choices of several: ``python -m training.opponents --help``."""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from training.experience import play_games
from training.fitter import Fitter
from training.model import Networks
from training.selfplay import Decisions
from training.styles import watch_deals
from tysiac.bots.kernels.bindings.engine import new_engine
from tysiac.bots.kernels.network.packing import packed_file
from tysiac.bots.kernels.network.shapes import LOOSENESS, Engine

BATCH = 1024
STEPS = 32  # batches in a round, each of fresh decisions
RATE = 2e-3
FIRST_SHARE = 1 / 3  # The first style is the strong one, which keeps good players well read.

_SPARSITY = 0.1  # what the hidden units' activity costs, beside the surprise
_LEVELS = 127  # of a weight each side of 0, since coarse weights compress to half the size


def watch(styles: tuple[Engine, ...], rng: np.random.Generator, size: int) -> Decisions:
    """Return up to so many decisions, shuffled, under many rules and totals."""
    shares = np.array([FIRST_SHARE, *[(1 - FIRST_SHARE) / (len(styles) - 1)] * (len(styles) - 1)])
    stream, decisions = rng.integers(1 << 62, size=1), Decisions.empty(size)
    settings, _ = play_games(styles[0], 3, rng, stream, games=48)
    order = rng.permutation(watch_deals(settings, styles, shares, stream, decisions))
    return Decisions(*(column[order] for column in decisions))


def surprise(values: Tensor, batch: Decisions) -> Tensor:
    """Return how far the chances that the values give are from the styles' own, in nats."""
    logs = (values / LOOSENESS).masked_fill(batch.weights == 0, -1e4).log_softmax(1)
    chances = batch.weights / batch.weights.sum(1, keepdim=True)
    return (torch.xlogy(batch.weights, chances) - batch.weights * logs).sum(1).mean()


def fit(networks: Networks, files: Sequence[Path], rounds: int, seed: int) -> Iterator[float]:
    """Fit the networks to the styles in these files, and yield each round's surprise."""
    styles = tuple(new_engine(packed_file(file)) for file in files)
    fitter, rng = Fitter(networks), np.random.default_rng(seed)
    with ThreadPoolExecutor(1) as pool:
        coming = pool.submit(watch, styles, rng, STEPS * BATCH)
        for done in range(rounds):
            columns = [torch.from_numpy(column).tensor_split(STEPS) for column in coming.result()]
            if done + 1 < rounds:
                coming = pool.submit(watch, styles, rng, STEPS * BATCH)
            total = 0.0
            for batch in map(Decisions, *columns):
                values, activity = networks.values(batch, fitter.precision)
                loss = surprise(values, batch)
                fitter.step(loss + _SPARSITY * activity, RATE * (1 - done / rounds))
                total += float(loss.detach())
            yield total / STEPS


def coarse(networks: Networks) -> dict[str, Any]:
    """Return the weights to ship: rounded, and without the odds network, which is not asked."""
    weights = networks.exported()
    for name in networks.matrices:
        step = np.abs(weights[name]).max() / _LEVELS
        weights[name] = (weights[name] / step).round() * step * (not name.startswith("odds"))
    return {name: matrix.astype(np.float16) for name, matrix in weights.items()}


def main() -> None:
    """Fit the opponent model, starting from the first style's weights."""
    parser = argparse.ArgumentParser(prog="python -m training.opponents", description=main.__doc__)
    parser.add_argument("output", type=Path, help="for the weights (.npz), after every round")
    parser.add_argument("policy", type=Path, help="the first style's weights")
    parser.add_argument("styles", type=Path, nargs="+", help="the other styles' weights")
    parser.add_argument("--rounds", type=int, required=True)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    torch.set_num_threads(1)
    networks = Networks()
    networks.adopt(np.load(args.policy, allow_pickle=False))
    for done, loss in enumerate(fit(networks, [args.policy, *args.styles], args.rounds, args.seed)):
        np.savez_compressed(args.output, **coarse(networks))
        print(f"round {done + 1}/{args.rounds}, surprise {loss:.4f}", flush=True)


if __name__ == "__main__":
    main()
