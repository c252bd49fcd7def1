"""Ten minutes a day: sets of five deals, challenges and puzzles."""
