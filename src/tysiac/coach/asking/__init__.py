"""Ask the coach: follows a deal at a real table from what one player enters."""
