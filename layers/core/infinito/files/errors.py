"""What is wrong with a file, and where."""

from collections.abc import Sequence

from infinito.runtime.problems import Invalid
from infinito.runtime.translatable import _

MOST_QUOTED = 40


def quoted(text: str) -> str:
    """Quote a cell for a message: short, and with no control character left to act on a terminal."""
    return repr(text if len(text) <= MOST_QUOTED else f"{text[:MOST_QUOTED]}…")


class UnreadableFile(Invalid):
    """The file as a whole cannot be used."""


class BadRow(Invalid):
    def __init__(self, line: int, column: str | None, message: str) -> None:
        self.line, self.column, self.message = line, column, message
        place = _("line %(line)s", line=line)
        if column is not None:
            place = _("line %(line)s, column %(column)s", line=line, column=quoted(column))
        super().__init__(f"{place}: {message}", fields={place: message})


class BadRows(Invalid):
    def __init__(self, errors: Sequence[BadRow], *, more: bool = False) -> None:
        self.errors = list(errors)
        lines = [error.detail for error in errors] + ["More bad rows follow."] * more
        fields = {place: message for error in errors for place, message in error.fields.items()}
        super().__init__("\n".join(lines), fields=fields)
