"""Where the manual's figures come from."""
