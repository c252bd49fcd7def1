"""Hints, reviews, statistics and *Ask the coach*."""
