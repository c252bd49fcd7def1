"""The course: its chapters, and their lessons as data."""
