"""`tysiac serve` as a process of its own, which can be killed."""

import os
import re
import subprocess
import sys


class Process:
    """Port 0 lets the system choose, and None passes no port at all."""

    def __init__(self, folder, *arguments, port=0):
        self.port = port
        self.said = ""
        self._arguments = ["--no-browser", "--data", str(folder), *arguments]

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """Return once it answers. A second start uses the same port."""
        port = [] if self.port is None else ["--port", str(self.port)]
        self.child = subprocess.Popen(
            [sys.executable, "-m", "tysiac", "serve", *self._arguments, *port],
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env={**os.environ, "PYTHONUTF8": "1"},
        )
        for line in self.child.stdout:
            self.said += line
            if " is at " in line:
                self.port = self.port or int(re.search(r"127\.0\.0\.1:(\d+)", line)[1])
                return self
        raise RuntimeError(f"the server did not start: {self.said}")

    def kill(self):
        """As `kill -9`."""
        self.child.kill()
        self.child.wait()
        self.child.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
