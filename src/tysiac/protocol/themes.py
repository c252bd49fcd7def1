"""The request for the positions on the themes' pages."""

from dataclasses import dataclass

from tysiac.formats.themes import Theme
from tysiac.moves import Move
from tysiac.protocol.base import Request
from tysiac.protocol.coach import Step


@dataclass(frozen=True)
class ThemePage:
    """A decision that shows a theme. The player is in seat 0."""

    theme: Theme
    steps: tuple[Step, Step]
    """The deal as it was dealt, and at the decision."""
    better: Move
    worse: Move


class GetThemes(Request[list[ThemePage]]):
    """Every theme, in the order in which a deal meets them."""
