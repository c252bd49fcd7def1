"""Makes the samples of what a release stores, which every later release must open."""
