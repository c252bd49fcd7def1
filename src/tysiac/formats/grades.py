"""What is stored of the coach's verdict on a decision."""

from typing import Literal

from tysiac.formats.themes import Theme

Stage = Literal["auction", "gifts", "contract", "cards"]
Graded = tuple[int, Stage, float, Theme | None] | tuple[int, Stage, float]
"""A decision's ply, stage and loss, and its theme if marked. An earlier coach named no themes."""
