"""Looking ahead: the decisions of the strongest opponents, and what the coach is told."""
