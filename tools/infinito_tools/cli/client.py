"""The client of a deployed stack or a sandbox, and the options that say which."""

import json
import os
import re
import time
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.failures import ExitCode, Failure

if TYPE_CHECKING:
    from requests import PreparedRequest, Response

Json = dict[str, Any]

TIMEOUT_SECONDS = (5, 35)  # to connect, and to answer: API Gateway gives up after 30
POLL_SECONDS = 1.0
LOOPBACK = ("localhost", "127.0.0.1", "::1")
PANEL = "Connection"
EXIT_CODES = {401: ExitCode.DENIED, 403: ExitCode.DENIED, 404: ExitCode.NOT_FOUND, 429: ExitCode.UNAVAILABLE}

Url = Annotated[
    str | None,
    typer.Option("--url", metavar="URL", help="The stack's address, or INFINITO_URL.", rich_help_panel=PANEL),
]
Key = Annotated[
    str | None,
    typer.Option(
        "--key",
        metavar="KEY",
        help="Your key, or INFINITO_KEY (the wallet has its own).",
        rich_help_panel=PANEL,
    ),
]
ReadyFile = Annotated[
    Path | None,
    typer.Option(
        "--ready-file", metavar="FILE", help="Take both from a sandbox's ready file.", rich_help_panel=PANEL
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


class ApiError(Failure):
    """The service answered with a problem document."""

    def __init__(self, status: int, document: Json) -> None:
        fallback = ExitCode.UNAVAILABLE if status >= 500 else ExitCode.REFUSED
        super().__init__(str(document.get("detail")), EXIT_CODES.get(status, fallback))
        self.status = status
        self.fields: dict[str, str] = {each["field"]: each["message"] for each in document.get("errors", [])}


class Client:
    """Paths are whole, such as `/api/status`. A query parameter that is None is left out."""

    def __init__(self, url: str, key: str) -> None:
        import requests
        from urllib3 import Retry

        self.url = base_url(url)
        self._key = key.strip()
        if not re.fullmatch(r"[!-~]+", self._key):
            raise Failure("The key holds a space or a character that no key has. Copy it again.")
        self._session = requests.Session()
        self._session.auth = self._authorize  # as a header, it would lose to an entry in ~/.netrc
        self._session.trust_env = urlsplit(self.url).hostname not in LOOPBACK
        reads_only = Retry(
            total=2,
            read=False,
            allowed_methods={"GET"},
            status_forcelist={429, 502, 503, 504},
            backoff_factor=0.5,
            raise_on_status=False,
        )
        self._session.mount(self.url, requests.adapters.HTTPAdapter(max_retries=reads_only))

    def get(self, path: str, **query: object) -> Json:
        return self.request("GET", path, None, query)

    def post(self, path: str, body: Json | bytes | None = None, **query: object) -> Json:
        return self.request("POST", path, body, query)

    def patch(self, path: str, body: Json, **query: object) -> Json:
        return self.request("PATCH", path, body, query)

    def delete(self, path: str) -> Json:
        return self.request("DELETE", path, None, {})

    def request(self, method: str, path: str, body: Json | bytes | None, query: Mapping[str, Any]) -> Json:
        """Bytes are sent as a file."""
        import requests

        is_file = isinstance(body, bytes)
        try:
            response = self._session.request(
                method,
                self.url + path,
                params={name: _in_query(value) for name, value in query.items() if value is not None},
                data=body if is_file or body is None else json.dumps(body).encode(),
                headers={"Content-Type": "application/octet-stream" if is_file else "application/json"},
                timeout=TIMEOUT_SECONDS,
                allow_redirects=False,
            )
        except requests.RequestException as error:
            raise self._no_answer(method, type(error).__name__) from None
        return self._read(method, response)

    def follow(self, job: Json, label: str, *, root: str = "/api") -> Json:
        """Wait for a job behind a progress bar, and return it as it ended, done or failed."""
        from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

        errors = terminal.console(stderr=True)
        columns = (BarColumn(20), TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
        waiting_for = None
        try:
            with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
                task = bar.add_task(label, total=None)
                while job["state"] == "running":
                    # Without a total, which Pipedrive's lists do not give, the bar only pulses.
                    bar.update(
                        task,
                        description=terminal.printable(f"{label}: {progress_of(job)}"),
                        completed=job["progress"].get("done"),
                        total=job["progress"].get("total"),
                    )
                    if job["error"] not in (None, waiting_for):
                        waiting_for = job["error"]
                        errors.print(terminal.printable(f"Waiting: {waiting_for}"))
                    job = self.get(f"{root}/jobs/{job['id']}")
                    if job["state"] == "running":
                        time.sleep(POLL_SECONDS)
        except (KeyboardInterrupt, Failure):
            again = f" To follow it again: infinito jobs {job['id']}" if root == "/api" else ""
            terminal.say(f"The job goes on.{again}", stderr=True)
            raise
        return job

    def _authorize(self, request: "PreparedRequest") -> "PreparedRequest":
        request.headers["Authorization"] = f"Bearer {self._key}"
        return request

    def _read(self, method: str, response: "Response") -> Json:
        status = response.status_code
        try:
            document = {} if status == 204 else response.json()
        except ValueError:
            document = None
        if isinstance(document, dict):
            if 200 <= status < 300:
                return document
            if response.headers.get("Content-Type", "").startswith("application/problem+json"):
                raise ApiError(status, document)
        if status >= 500 or status == 429:
            raise self._no_answer(method, f"HTTP {status}")
        raise Failure(
            f"{self.url} answered HTTP {status}, but not as infinito does. Check the address.",
            ExitCode.UNAVAILABLE,
        )

    def _no_answer(self, method: str, cause: str) -> Failure:
        caution = "" if method == "GET" else " The change may have been made: look before you try again."
        return Failure(f"No answer from {self.url} ({cause}).{caution}", ExitCode.UNAVAILABLE)


def connect(
    url: str | None,
    key: str | None,
    ready_file: Path | None,
    *,
    variable: str = "INFINITO_KEY",
    ready_key: str | None = "operator_key",
) -> Client:
    """Options come first. With a ready file the environment's address is not used: it may be production's."""
    ready = _read_ready_file(ready_file) if ready_file else {}
    url = url or ready.get("url") or os.environ.get("INFINITO_URL")
    key = key or ready.get(ready_key or "") or os.environ.get(variable)
    if not url:
        raise Failure("Which stack? Give --url, set INFINITO_URL, or give a sandbox's --ready-file.")
    if not key:
        raise Failure(f"No key. Set {variable}, or give --key.")
    return Client(url, key)


def is_sandbox(url: str | None, ready_file: Path | None) -> bool:
    named = url or os.environ.get("INFINITO_URL")
    return bool(ready_file or (named and urlsplit(base_url(named)).hostname in LOOPBACK))


def base_url(text: str) -> str:
    """The origin of an address as people paste it: with no scheme, or from the console's address bar."""
    text = text.strip()
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        is_local, _ = parts.hostname in LOOPBACK, parts.port
    except ValueError:
        parts, is_local = urlsplit(""), False
    scheme = parts.scheme or ("http" if is_local else "https")
    if scheme not in ("http", "https") or not re.fullmatch(r"[\w.:\[\]-]+", parts.netloc):
        raise Failure("The stack's address must look like https://nurture.example.com.")
    if scheme == "http" and not is_local:
        raise Failure(f"Over http your key would travel in the clear. Use https://{parts.netloc}.")
    return f"{scheme}://{parts.netloc}"


def progress_of(job: Json) -> str:
    """Its stage and its counts, whatever the kind of job."""
    if {"done", "total"} <= job["progress"].keys():
        return "{done:,} of {total:,}".format(**job["progress"])
    return ", ".join(
        f"{value:,} {name.replace('_', ' ')}" if isinstance(value, int) else value
        for name, value in job["progress"].items()
        if type(value) is int or name == "stage"
    )


def _in_query(value: object) -> str:
    return json.dumps(value) if isinstance(value, bool) else str(value)


def _read_ready_file(path: Path) -> dict[str, str]:
    try:
        ready = json.loads(path.read_bytes())
    except OSError as error:
        raise Failure(f"{path}: {error.strerror}. Is the sandbox running with this --ready-file?") from None
    except ValueError:
        ready = None
    if not isinstance(ready, dict) or not all(ready.get(name) for name in ("url", "operator_key")):
        raise Failure(f"{path} is not a sandbox's ready file.")
    return {name: str(value) for name, value in ready.items()}
