"""The Python side of the kernels: it turns views into arrays, and calls the entry points."""
