"""A server's child process, which puts one half of the kernels in the cache."""

import os
import sys
import threading


def _end_with_input() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_input, daemon=True).start()

    from tysiac.bots.warmup import HALVES

    HALVES[sys.argv[1]]()
