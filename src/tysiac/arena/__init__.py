"""Matches between computer players, and speed benchmarks. The commands are the public face."""
