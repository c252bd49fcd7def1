"""Tysiąc as a PettingZoo environment. Needs the extra ``pettingzoo``."""

from tysiac.env.actions import MOVES

try:
    from tysiac.env.environment import env
except ModuleNotFoundError as missing:
    missing.add_note(
        'tysiac.env needs an extra: in the project\'s folder, pip install ".[pettingzoo]"'
    )
    raise

__all__ = ["MOVES", "env"]
