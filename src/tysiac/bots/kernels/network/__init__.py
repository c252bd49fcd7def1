"""The two networks: the policy, which values actions, and the odds of winning the game."""
