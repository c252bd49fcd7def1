"""Hints, the review of finished deals, and statistics. Private: its names may change."""
