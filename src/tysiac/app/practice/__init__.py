"""The lesson, fives, challenges and puzzles."""
