"""Why one move beats another: a plan in card terms, proved by playouts. Start at `explain`."""
