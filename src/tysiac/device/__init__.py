"""The host that runs in a browser's worker. It imports only the standard library."""
