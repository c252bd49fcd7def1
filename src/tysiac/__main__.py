"""Lets `python -m tysiac` stand in for the `tysiac` command."""

import sys

from tysiac.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
