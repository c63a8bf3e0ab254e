"""Files that a command is given."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from infinito_tools.cli.client import Json
from infinito_tools.cli.failures import Failure

if TYPE_CHECKING:
    from infinito.files import Limits

JSON_BYTES = 256 * 1024  # the largest body that the API takes


def read_file(path: Path, limits: "Limits") -> bytes:
    """Refuses a file past the limit without reading it, and a pipe once it has given that much."""
    limits.check_size(path.stat().st_size)
    with path.open("rb") as file:
        data = file.read(limits.max_bytes + 1)
    limits.check_size(len(data))
    return data


@contextmanager
def reporting(path: Path) -> Iterator[None]:
    """Turns what is wrong with a file into a refusal under its name."""
    from infinito.runtime.problems import Problem

    try:
        yield
    except (Problem, OSError) as error:
        detail = error.detail if isinstance(error, Problem) else error.strerror or str(error)
        raise Failure("\n".join(f"{path}: {line}" for line in detail.splitlines())) from None


def read_bytes(path: Path, max_bytes: int) -> bytes:
    from infinito.files import Limits

    with reporting(path):
        return read_file(path, Limits(max_bytes=max_bytes, max_rows=0))


def read_json(path: Path) -> Json:
    try:
        document = json.loads(read_bytes(path, JSON_BYTES))
    except json.JSONDecodeError as error:
        raise Failure(f"{path}: line {error.lineno}, column {error.colno}: not JSON ({error.msg}).") from None
    except (ValueError, RecursionError):
        raise Failure(f"{path}: The file is not JSON in UTF-8 or UTF-16.") from None
    if not isinstance(document, dict):
        raise Failure(f"{path}: The file must hold a JSON object.")
    return document
