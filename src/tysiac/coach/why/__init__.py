"""Why one move beats another, from what happens in their playouts. `explain` puts it together."""
