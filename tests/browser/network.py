"""What stands between a phone and its server, on loopback: a bad network, or a static host."""

import http.client
import mimetypes
import select
import socket
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Quiet(ThreadingHTTPServer):
    def handle_error(self, *_about):
        """A browser drops requests that it no longer needs."""

    def cut_streams(self):
        while self.streams:
            with suppress(OSError):
                self.streams.pop().shutdown(socket.SHUT_RDWR)


@contextmanager
def _serving(handler):
    with _Quiet(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=partial(server.serve_forever, 0.01), daemon=True).start()
        server.url = f"http://127.0.0.1:{server.server_port}"
        yield server
        server.shutdown()


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_about):
        pass


def static_host(folder):
    return _serving(partial(_Files, directory=folder))


class _Relay(BaseHTTPRequestHandler):
    def relay(self):
        network = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        network.works.wait()
        time.sleep(network.delay)
        if network.is_down:
            return
        if self.path.partition("?")[0] == network.holds and not self.hold():
            return
        if content := network.files.get(self.path.partition("?")[0]):
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(self.path)[0] or "text/html")
            self.send_header("Service-Worker-Allowed", "/")
            self.end_headers()
            self.wfile.write(content)
            return
        behind = http.client.HTTPConnection("127.0.0.1", network.behind.port)
        try:
            behind.request(self.command, self.path, body, dict(self.headers))
            answer = behind.getresponse()
            if answer.headers.get_content_type() == "text/event-stream":
                self.pass_on(answer, behind.sock)
                return
            content = answer.read()
        except OSError:
            self.send_error(502)
            return
        finally:
            behind.close()
        network.log.append((self.command, self.path, len(content) + len(str(answer.headers))))
        if self.path != network.loses_answers_of:
            self.send_response_only(answer.status)
            for header in answer.getheaders():
                self.send_header(*header)
            self.end_headers()
            with suppress(OSError):
                self.wfile.write(content)

    def hold(self):
        """Wait while the network holds this path. Returns whether the browser still waits too."""
        network = self.server
        network.held.append(self)
        while network.holds:
            has_hung_up, _writable, _failed = select.select([self.connection], [], [], 0.01)
            if has_hung_up:
                network.dropped.append(self)
                return False
        return True

    def pass_on(self, stream, connection):
        network = self.server
        connection.settimeout(None)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        network.streams.append(connection)
        with suppress(OSError, http.client.HTTPException):
            for data in iter(stream.read1, b""):
                network.works.wait()
                time.sleep(network.delay)
                if network.is_down:
                    return
                self.wfile.write(b"" if network.holds_streams_back else data)

    do_GET = do_HEAD = do_POST = relay

    def log_message(self, *_about):
        pass


@contextmanager
def network_to(server):
    """It hangs while `works` is cleared, and answers 502, as nginx does, for a stopped server.

    It answers by itself for the paths in `files`. A request for the path in `holds` waits, as a
    long export does. It is listed in `held`, and also in `dropped` if the browser hangs up.
    """
    with _serving(_Relay) as network:
        network.behind, network.log, network.works = server, [], threading.Event()
        network.loses_answers_of, network.is_down, network.delay = None, False, 0
        network.files, network.streams, network.holds_streams_back = {}, [], False
        network.holds, network.held, network.dropped = None, [], []
        network.works.set()
        yield network
        network.holds = None
        network.works.set()
        network.cut_streams()
