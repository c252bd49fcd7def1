"""`tysiac serve` as a process of its own, which can be killed."""

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Self


class Process:
    """It listens on a loopback port that the system picks."""

    def __init__(self, folder: Path | str, *arguments: str) -> None:
        self.port = 0
        self._arguments = ["--no-browser", "--data", str(folder), *arguments]

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> Self:
        """Return once it answers. A second start uses the same port."""
        self.child = subprocess.Popen(
            [sys.executable, "-m", "tysiac", "serve", *self._arguments, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env={**os.environ, "PYTHONUTF8": "1"},
        )
        for line in self.child.stdout or ():
            if address := re.search(r" is at .*?127\.0\.0\.1:(\d+)", line):
                self.port = int(address[1])
                return self
        raise RuntimeError("the server did not start")

    def kill(self) -> None:
        """As `kill -9`."""
        self.child.kill()
        self.child.wait()
        assert self.child.stdout
        self.child.stdout.close()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()
