"""The `tysiac` command."""
