"""Self-play training of the networks. It needs PyTorch, and is not installed."""
