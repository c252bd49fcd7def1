"""Looking ahead: the decisions of `expert` and `master`, and what the coach is told."""
