"""What stops a match."""


class ArenaError(Exception):
    """A bad player, setting or journal, in one line that names the cause."""
