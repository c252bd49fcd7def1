"""Computer players. Each is given a seat's view, and nothing else."""

from tysiac.bots.bot import LEVELS, OPPONENTS, Bot

__all__ = ["LEVELS", "OPPONENTS", "Bot"]
