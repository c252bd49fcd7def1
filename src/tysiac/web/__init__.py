"""Routes, sockets and sessions; static/ holds the page."""
