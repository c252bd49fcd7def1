"""A game in the terminal: what `tysiac play` runs."""
