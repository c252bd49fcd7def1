"""How a command reports a mistake."""


class CommandError(Exception):
    """A mistake in a command or a file: one line on standard error, and exit status 2."""
