"""Starts and drives browsers, servers and databases, for the tests and the other tools."""
