"""The messages between the page and the app: private, and free to change.

Cards and moves travel as their text. Lists of one value a player are by seat.
"""
