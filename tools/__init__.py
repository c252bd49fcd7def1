"""What builds, measures and maintains the game. The tests import these, and never the reverse."""
