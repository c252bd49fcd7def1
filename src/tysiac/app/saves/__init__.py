"""*Save my games*: one file that carries a player's games, pads and settings between hosts."""
