"""Builds the site: the whole game as static files."""
