"""The real `callbreak serve`, in a process of its own, on a free loopback port."""

import json
import re
import socket
import subprocess
import sys
import urllib.error
import urllib.request


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(self, log, *options, environment=None):
        self.log, self.options, self.environment = log, options, environment
        self.port = 0
        self.process = None

    def launch(self):
        command = [sys.executable, "-m", "calculator", "serve", "--no-browser", *self.options]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port)],
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
                env=self.environment,
            )

    def wait_until_ready(self):
        self.greeting = self.process.stdout.readline() + self.process.stdout.readline()
        found = re.search(r"Serving on (http://\S+:(\d+))/", self.greeting)
        assert found, self.log.read_text()
        self.url, self.port = found[1], int(found[2])

    def start(self):
        self.launch()
        self.wait_until_ready()

    def stop(self, *, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.stdout.close()
        return self.process.wait(timeout=20)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    def call(self, method, path, body=None, headers=()):
        """The status, and the answer's JSON or bytes."""
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json"} | dict(headers)
        request = urllib.request.Request(self.url + path, data, headers, method=method)
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            answer = opener.open(request, timeout=120)
        except urllib.error.HTTPError as error:
            answer = error
        with answer:
            is_json = answer.headers.get_content_type() == "application/json"
            return answer.status, json.load(answer) if is_json else answer.read()
