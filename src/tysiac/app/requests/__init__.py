"""A handler for each request in `tysiac.protocol`."""
