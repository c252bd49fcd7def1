"""Builds and measures the site: the whole game as static files."""
