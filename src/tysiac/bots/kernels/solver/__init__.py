"""The open-cards solver."""
