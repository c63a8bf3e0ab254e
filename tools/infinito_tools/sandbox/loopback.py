"""A keep-alive HTTP server on loopback that starts and stops at once."""

import json
import socket
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qsl

HOST = "127.0.0.1"
MAX_BODY_BYTES = 64 * 1024 * 1024


@dataclass
class Request:
    method: str
    target: str  # the path and query, as sent
    headers: Mapping[str, str] = field(default_factory=dict)  # names in lower case
    body: bytes = b""

    @cached_property
    def path(self) -> str:
        return self.target.partition("?")[0]

    @cached_property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self.target.partition("?")[2], keep_blank_values=True))

    @cached_property
    def json(self) -> Any:
        """None when the body is not JSON."""
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            return None


@dataclass
class Response:
    status: int = 200
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)
    cookies: list[str] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    @property
    def text(self) -> str:
        return self.body.decode()

    def json(self) -> Any:
        return json.loads(self.body)


def json_response(document: object, status: int = 200, media_type: str = "application/json") -> Response:
    return Response(status, json.dumps(document).encode(), {"content-type": media_type})


def text_response(text: str, status: int = 200, media_type: str = "text/plain") -> Response:
    return Response(status, text.encode(), {"content-type": media_type})


Answer = Callable[[Request], Response | None]


class LoopbackServer:
    """Serves `answer`, a thread per connection. When it returns None, the connection is cut in silence."""

    def __init__(self, answer: Answer, port: int = 0) -> None:
        self.answer = answer
        self._listener = socket.create_server((HOST, port), backlog=128)
        self.port: int = self._listener.getsockname()[1]
        self.url = f"http://{HOST}:{self.port}"
        self._connections: set[socket.socket] = set()
        self._stopping = False
        self._acceptor = threading.Thread(target=self._accept, daemon=True)
        self._acceptor.start()

    def stop(self) -> None:
        if self._stopping:
            return
        self._stopping = True
        # Closing a socket does not wake the thread that waits on it; a connection does.
        socket.create_connection((HOST, self.port)).close()
        self._acceptor.join()
        self._listener.close()
        for connection in self._connections.copy():
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def _accept(self) -> None:
        while True:
            connection, address = self._listener.accept()
            if self._stopping:
                connection.close()
                return
            self._connections.add(connection)
            threading.Thread(target=self._serve, args=(connection, address), daemon=True).start()

    def _serve(self, connection: socket.socket, address: tuple[str, int]) -> None:
        with connection, suppress(OSError):
            _Handler(connection, address, self)  # type: ignore[arg-type]
        self._connections.discard(connection)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: LoopbackServer  # type: ignore[assignment]

    def _exchange(self) -> None:
        try:
            body = self._read_body()
        except ValueError:
            self.close_connection = True
            self._write(json_response({"message": "Bad Request"}, 400))
            return
        if body is None:
            self._write(json_response({"message": "Request Entity Too Large"}, 413))
            return
        headers = {name.lower(): ",".join(self.headers.get_all(name, ())) for name in self.headers}
        response = self.server.answer(Request(self.command, self.path, headers, body))
        if response is None:
            self.close_connection = True
        else:
            self._write(response)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = do_TRACE = _exchange  # noqa: N815

    def _read_body(self) -> bytes | None:
        """None for a body past the limit, which is read and dropped so that the client hears the refusal."""
        body = bytearray()
        if self.headers.get("transfer-encoding", "").lower() == "chunked":
            while size := int(self.rfile.readline().split(b";")[0], 16):
                self._read_into(body, size)
                self.rfile.readline()
            self.rfile.readline()
        else:
            self._read_into(body, int(self.headers.get("content-length") or 0))
        return bytes(body) if len(body) <= MAX_BODY_BYTES else None

    def _read_into(self, body: bytearray, size: int) -> None:
        while size > 0 and (block := self.rfile.read(min(size, 1 << 20))):
            size -= len(block)
            if len(body) <= MAX_BODY_BYTES:
                body += block

    def _write(self, response: Response) -> None:
        phrase = self.responses.get(response.status, ("Unknown",))[0]
        body = b"" if response.status == HTTPStatus.NO_CONTENT else response.body
        lines = [
            f"HTTP/1.1 {response.status} {phrase}",
            *(f"{name}: {value}" for name, value in response.headers.items() if name != "content-length"),
            *(f"set-cookie: {cookie}" for cookie in response.cookies),
            f"content-length: {len(body)}",
        ]
        head = "\r\n".join((*lines, "", "")).encode()
        self.wfile.write(head if self.command == "HEAD" else head + body)

    def log_message(self, format: str, *args: object) -> None:
        """Silent: URLs carry secrets, and the terminal belongs to the caller."""
