"""Runs that load a server of their own, on loopback, and hold it to its targets."""
