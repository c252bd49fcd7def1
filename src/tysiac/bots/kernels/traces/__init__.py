"""What happened in a playout, noted for the coach to count."""
