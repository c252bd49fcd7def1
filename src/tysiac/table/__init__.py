"""A table as pure data: its modes, its state, what a seat may do, and what each seat is shown."""
