"""Measures the built site in Chromium."""
