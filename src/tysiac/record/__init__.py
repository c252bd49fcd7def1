"""The game record: versioned plain text that people can read and type."""

from tysiac.record.errors import RecordError
from tysiac.record.lines import MAX_BYTES
from tysiac.record.reader import loads, read_games
from tysiac.record.writer import dumps

__all__ = ["MAX_BYTES", "RecordError", "dumps", "loads", "read_games"]
