"""How a command ends when it cannot do what was asked."""

from enum import IntEnum


class ExitCode(IntEnum):
    OK = 0
    ATTENTION = 1  # it ran, and found something wrong
    REFUSED = 2  # the command line, a file, or the request
    DENIED = 3
    NOT_FOUND = 4
    UNAVAILABLE = 5


class Failure(Exception):
    """The `infinito` command prints its text, with no traceback, and exits with its code."""

    def __init__(self, message: str, exit_code: ExitCode = ExitCode.REFUSED) -> None:
        super().__init__(message)
        self.exit_code = exit_code
