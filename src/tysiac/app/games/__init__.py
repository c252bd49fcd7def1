"""A player's games: new tables, records, and the list of them."""
