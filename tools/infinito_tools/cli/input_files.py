"""Files that a command sends to the API."""

import json
from pathlib import Path

from infinito_tools.cli.client import Json
from infinito_tools.cli.failures import Failure
from infinito_tools.cli.forecast import read_file

JSON_BYTES = 256 * 1024  # the largest body that the API takes


def read_bytes(path: Path, max_bytes: int) -> bytes:
    from infinito.files import Limits
    from infinito.runtime.problems import TooLarge

    try:
        return read_file(path, Limits(max_bytes=max_bytes, max_rows=0))
    except (TooLarge, OSError) as error:
        raise Failure(f"{path}: {error.strerror if isinstance(error, OSError) else error}") from None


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
