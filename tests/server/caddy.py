"""Caddy on loopback, with the Caddyfile of `deploy/` and the domain localhost."""

import os
import shutil
import ssl
import subprocess
import time
from contextlib import suppress

import httpx
import pytest

from tests.helpers import ROOT
from tests.real_server import free_port


class Caddy:
    """For localhost Caddy makes its own certificate, and contacts no public authority."""

    def __init__(self, folder):
        if not shutil.which("caddy"):
            pytest.skip("Needs Caddy: `sudo apt install caddy`.")
        self.folder, self.port, self.plain_port = folder, free_port(), free_port()
        self.url = f"https://localhost:{self.port}"
        self.log = folder / "caddy.log"

    def start(self, server):
        """Only the ports differ from the real file. The certificate is not installed anywhere."""
        options = (
            f"admin off\nhttps_port {self.port}\nhttp_port {self.plain_port}\n"
            "default_bind 127.0.0.1\nskip_install_trust"
        )
        text = (ROOT / "deploy/Caddyfile").read_text()
        for theirs, ours in {"admin off": options, "app:8000": f"127.0.0.1:{server.port}"}.items():
            assert theirs in text
            text = text.replace(theirs, ours)
        (self.folder / "Caddyfile").write_text(text)
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        environment = homes | {"PATH": os.environ["PATH"], "DOMAIN": "localhost"}
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                ["caddy", "run"], cwd=self.folder, env=environment, stdout=log, stderr=log
            )
        for _attempt in range(300):
            assert self.process.poll() is None, self.log.read_text()
            with suppress(OSError, httpx.TransportError), self.client() as client:
                client.get("/healthz")
                return
            time.sleep(0.1)
        pytest.fail(self.log.read_text())

    def client(self, address="127.0.0.1"):
        """A browser's stand-in, which comes from this loopback address."""
        authority = self.folder / "caddy/pki/authorities/local/root.crt"
        trust = ssl.create_default_context(cafile=authority)
        transport = httpx.HTTPTransport(verify=trust, http2=True, local_address=address)
        return httpx.Client(base_url=self.url, transport=transport, trust_env=False, timeout=20)

    def close(self):
        self.process.terminate()
        return self.process.wait(timeout=10)
