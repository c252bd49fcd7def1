"""Fives, challenges and puzzles: what is stored of them, and their requests."""
