"""Routes, sockets, cookies and limits; static/ holds the page."""
