"""A lower contract can always be played as a higher one is, which the network may fail to do."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from tysiac.bots.kernels import Measures
from tysiac.moves import Kind, Move
from tysiac.scoring import Ending, settle
from tysiac.view import View


def as_well_as_higher(view: View, means: Mapping[Move, Measures]) -> dict[Move, Measures]:
    """Return new figures for the contracts that were made less often than a higher one.

    Where a contract could reach the last stretch, its points do not tell what it is worth.
    """
    stretch = view.rules.barrel or view.rules.target
    contracts = [
        move
        for move in means
        if move.kind is Kind.CONTRACT
        and view.scores[view.seat] + _change(view, move, made=True) < stretch
    ]
    mended = {}
    for move in contracts:
        higher = (each for each in contracts if each.number >= move.number)
        model = max(higher, key=lambda each: (means[each].made, -each.number))
        if model != move:
            figures = means[model]
            gain, saving = (
                _change(view, move, made=made) - _change(view, model, made=made)
                for made in (True, False)
            )
            shift = figures.made * gain + (1 - figures.made) * saving
            mended[move] = figures._replace(
                worth=figures.worth + shift,
                points=figures.points + shift,
                edge=figures.edge + shift,
            )
    return {move: new for move, new in mended.items() if new.worth > means[move].worth}


def _change(view: View, contract: Move, *, made: bool) -> int:
    """Return what the bidder scores, having taken a trick."""
    seats = range(view.rules.players)
    outcome = replace(
        view.outcome(Ending.PLAYED),
        contract=contract.number,
        cards=tuple(contract.number if made and seat == view.seat else 1 for seat in seats),
        marriages=(0,) * len(seats),
        tricks=(1,) * len(seats),
    )
    return settle(view.rules, view.standings, outcome).lines[view.seat].change
