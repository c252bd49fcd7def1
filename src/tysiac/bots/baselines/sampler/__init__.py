"""The baseline that draws layouts which fit what it has seen, and solves each with open cards."""
