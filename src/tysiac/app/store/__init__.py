"""Where the app keeps things: the rows, the port, and a store in memory."""
