"""Carrying what a player has to another device: *Save my games*, and the history link."""
