"""Times each screen and action of the page, for a new player and after ten keen years."""
