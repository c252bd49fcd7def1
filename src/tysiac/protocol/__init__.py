"""Every request, answer and stored event, as types. The page's declarations are made from these.

Cards and moves travel as their text. Lists of one value a player are by seat.
"""
