"""The copy of a device's games that a server keeps."""
