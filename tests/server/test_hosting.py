"""The proxy configuration in docs/hosting/server.md, in a real nginx with TLS."""

import json
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tools.harness.postgres import free_port
from tools.provide import find_nginx
from tysiac.server.settings import Limits, Rate

NGINX = find_nginx()
NAME = "cards.example.org"
DOC = Path(__file__).parents[2] / "docs" / "hosting" / "server.md"

pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")), reason="nginx and openssl are not both installed"
)


@contextmanager
def nginx(folder, port, upstream):
    certificate = (
        f"req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -out cards.pem -keyout cards.key"
    )
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    site = re.search(r"```nginx\n(.*?)```", DOC.read_text(encoding="utf-8"), re.DOTALL)[1]
    site = site.replace(":8120", f":{upstream}").replace("443", f"127.0.0.1:{port}")
    spare = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(
        f"pid nginx.pid; events {{}} http {{ {site.replace('/etc/ssl', str(folder))}"
        f"access_log off; {''.join(f'{kind}_temp_path {kind};' for kind in spare)} }}"
    )
    command = [NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    subprocess.run(command, check=True)
    try:
        yield ssl.create_default_context(cafile=folder / "cards.pem")
    finally:
        subprocess.run([*command, "-s", "stop"], check=True)


def test_a_table_is_played_through_nginx(serve, tmp_path):
    port = free_port()
    public = f"https://{NAME}:{port}"
    limits = Limits(new_tables=Rate(1, 1e-9))
    server = serve(public_url=public, trusted_proxies=["127.0.0.1"], limits=limits)
    with nginx(tmp_path, port, server.port) as tls:

        def post(path, body, source="127.0.0.3", **headers):
            transport = httpx.HTTPTransport(verify=tls, local_address=source)
            with httpx.Client(transport=transport, trust_env=False) as client:
                return client.post(
                    f"https://127.0.0.1:{port}{path}",
                    json=body,
                    headers={"host": f"{NAME}:{port}", "origin": public, **headers},
                    extensions={"sni_hostname": NAME},
                )

        made = post("/api/NewTable", {"kind": "friends", "name": "Ola"})
        assert made.headers["set-cookie"].endswith("; Secure")
        cookie, table = made.headers["set-cookie"].partition(";")[0], made.json()["id"]
        invitation = post("/api/Invite", {"table": table}, cookie=cookie).json()
        assert invitation["url"].startswith(f"{public}/join/")

        # Each client has its own limit, and cannot claim to be another.
        assert post("/api/NewTable", {}, **{"x-forwarded-for": "192.0.2.1"}).status_code == 429
        assert post("/api/NewTable", {}, source="127.0.0.4").status_code == 200

        with connect(
            f"wss://{NAME}:{port}/api/tables/{table}/socket",
            sock=socket.create_connection(("127.0.0.1", port)),
            ssl=tls,
            origin=public,
            additional_headers={"cookie": cookie},
        ) as seat:
            assert json.loads(seat.recv(20))["game"] is None
            seat.send('{"command": {"type": "start"}}')
            assert len(json.loads(seat.recv(20))["game"]["hand"]) == 7
