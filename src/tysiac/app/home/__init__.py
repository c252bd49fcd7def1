"""The first screen, which shows a little of every other feature."""
