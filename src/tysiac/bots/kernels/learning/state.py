"""The choices that a seat was seen to make, as the fit reads them."""

from __future__ import annotations

from typing import NamedTuple

from tysiac.bots.kernels.rules.state import Floats, Ints

# A choice's columns: its first option, the option that was chosen, and its deal's number.
FIRST_OPTION, CHOSEN, DEAL, CHOICE = range(4)
# An option's: the shipped model's opinion, how hard it has pulled the weights, and its chance now.
OPINION, PULL, CHANCE, OPTION = range(4)
# A weight's: how far it has moved, and the variance of that among players.
MOVED, VARIANCE, WEIGHT = range(3)
WHERE, HOW_MUCH, INPUT = range(3)


class Seen(NamedTuple):
    """Each choice is among options, and each option has inputs. A last row closes each list."""

    choices: Ints
    options: Floats
    first_inputs: Ints
    """By option."""
    inputs: Ints
    weights: Floats
