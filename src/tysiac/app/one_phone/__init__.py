"""Several people who pass one phone round."""
