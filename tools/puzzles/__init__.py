"""Mines puzzles from computer play, and checks the shipped ones."""
