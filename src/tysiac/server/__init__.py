"""The host for many browsers: it reads a request, calls the app, and answers."""
