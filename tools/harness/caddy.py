"""The shipped Caddyfile in a real Caddy, on loopback, with a certificate authority of its own."""

import base64
import hashlib
import os
import socket
import ssl
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

import httpx

from tools.harness.postgres import free_port
from tools.harness.serving import Server
from tools.provide import ROOT

# A browser finds this name on loopback by itself.
DOMAIN = "cards.localhost"
_OPTIONS = """local_certs
skip_install_trust
ocsp_stapling off
default_bind 127.0.0.1
http_port {http}
https_port {https}"""


class Caddy:
    """Its `url` is known before it starts, since the server behind it must be told."""

    def __init__(self, folder: Path) -> None:
        self.port = self.http_port = free_port()
        while self.http_port == self.port:
            self.http_port = free_port()
        self.url = f"https://{DOMAIN}:{self.port}"
        self.log = folder / "log"
        self._folder = folder

    def start(self, upstream: int) -> Self:
        """Return once it answers with its certificate."""
        self._folder.mkdir(parents=True, exist_ok=True)
        given = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self._folder))
        given |= {"PATH": os.environ["PATH"], "DOMAIN": DOMAIN, "UPSTREAM": f"127.0.0.1:{upstream}"}
        given["CADDY_OPTIONS"] = _OPTIONS.format(http=self.http_port, https=self.port)
        with self.log.open("wb") as log:
            command = ["caddy", "run", "--config", str(ROOT / "Caddyfile")]
            self.child = subprocess.Popen(command, env=given, stdout=log, stderr=log)
        deadline = time.monotonic() + 60
        while self.child.poll() is None and time.monotonic() < deadline:
            try:
                (root,) = self._folder.rglob("root.crt")
                self.tls = ssl.create_default_context(cafile=root)
                self.tls.wrap_socket(self.connection(), server_hostname=DOMAIN).close()
            except (OSError, ValueError):
                time.sleep(0.05)
            else:
                return self
        self.stop()
        raise RuntimeError(f"Caddy did not start:\n{self.log.read_text(encoding='utf-8')}")

    def connection(self) -> socket.socket:
        return socket.create_connection(("127.0.0.1", self.port))

    def trusting_argument(self) -> str:
        """Makes Chromium trust this one certificate, which a service worker needs."""
        (certificate,) = self._folder.rglob(f"{DOMAIN}.crt")
        command = ["openssl", "x509", "-pubkey", "-noout", "-in", str(certificate)]
        lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
        digest = hashlib.sha256(base64.b64decode(b"".join(lines[1:-1]))).digest()
        return f"--ignore-certificate-errors-spki-list={base64.b64encode(digest).decode()}"

    def stop(self) -> None:
        self.child.kill()
        self.child.wait()

    def client(self, source: str = "127.0.0.1", timeout: float = 60) -> httpx.Client:
        """One at this address, which checks the certificate and keeps its cookie."""

        def name(request: httpx.Request) -> None:
            request.extensions["sni_hostname"] = DOMAIN

        return httpx.Client(
            base_url=f"https://127.0.0.1:{self.port}",
            headers={"host": f"{DOMAIN}:{self.port}", "origin": self.url},
            transport=httpx.HTTPTransport(verify=self.tls, local_address=source),
            event_hooks={"request": [name]},
            timeout=timeout,
            trust_env=False,
        )


@contextmanager
def published(folder: Path, **setup: Any) -> Iterator[tuple[Server, Caddy]]:
    """A server behind Caddy, as compose.yaml has them."""
    caddy = Caddy(folder / "caddy")
    with Server(folder, public_url=caddy.url, trusted_proxies=["127.0.0.1"], **setup) as server:
        caddy.start(server.port)
        try:
            yield server, caddy
        finally:
            caddy.stop()
