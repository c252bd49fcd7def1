"""The player's rating. Nothing of it is stored: it follows from their graded deals."""
