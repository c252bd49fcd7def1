"""The course: where a player is in it, and its lessons and puzzles."""
