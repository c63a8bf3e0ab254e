import socket
import threading
from contextlib import suppress

import pytest


class RawServer:
    """Hands each connection to `behave`, for answers that no well-made server gives."""

    def __init__(self, behave, tls):
        self.connections = 0
        self.stopping = threading.Event()
        self._behave, self._tls = behave, tls
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self._accept, daemon=True).start()

    def stop(self):
        self.stopping.set()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                connection, _ = self._listener.accept()
                self.connections += 1
                threading.Thread(target=self._serve, args=(connection,), daemon=True).start()

    def _serve(self, connection):
        if self._tls:
            connection = self._tls.wrap_socket(connection, server_side=True, do_handshake_on_connect=False)
        with connection, connection.makefile("rb") as incoming, suppress(OSError):
            while incoming.readline():
                headers = dict(line.lower().split(b":", 1) for line in iter(incoming.readline, b"\r\n"))
                incoming.read(int(headers.get(b"content-length", 0)))
                if not self._behave(connection, self.stopping):
                    return


@pytest.fixture
def raw_server():
    """`behave(connection, stopping)` answers one request, and returns true to keep the connection."""
    servers = []

    def start(behave, tls=None):
        servers.append(RawServer(behave, tls))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def closed_url():
    """A port of our own on which nothing listens."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{reserved.getsockname()[1]}"
