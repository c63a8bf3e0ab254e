"""What a caller is told about an id that is not its tenant's: the same as for one that does not exist."""

from infinito.runtime.database import Row
from infinito.runtime.problems import NotFound


def found(row: Row | None, what: str, field: str = "id") -> Row:
    if row is None:
        raise NotFound(f"No {what} has this {field}.")
    return row
