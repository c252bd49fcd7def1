"""A player's settings and sets of rules."""
