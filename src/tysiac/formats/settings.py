"""A player's settings, by name."""

from tysiac.rules import Value

Setting = Value | dict[str, Value | None] | None
"""Only the page knows what a setting means, except for the sets in `app/players/rule_sets.py`."""
