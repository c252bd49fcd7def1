"""Which engine this is. Stored reviews and the arena's journals are kept for one version only."""

ENGINE_VERSION = "8.28f70fbd"
"""A serial number, and a digest of the signatures in ``tests/bots/test_signatures.py``."""
