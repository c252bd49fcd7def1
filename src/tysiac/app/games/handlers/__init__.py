"""The requests of this feature."""
