"""Statements that a connection plans once. Planning takes most of the time of those that every touch runs."""

import re
from functools import cache
from itertools import count

_PARAMETER = re.compile(r"%\((\w+)\)s")
_numbers = count(1)


class Prepared(str):
    """A statement's text, with the `PREPARE` and the `EXECUTE` that run in its place."""

    def __init__(self, sql: str) -> None:
        name, parameters = f"statement_{next(_numbers)}", list(dict.fromkeys(_PARAMETER.findall(sql)))
        numbered = _PARAMETER.sub(lambda found: f"${parameters.index(found[1]) + 1}", sql)
        self.definition = f"PREPARE {name} AS {numbered}"
        self.call = f"EXECUTE {name} ({', '.join(f'%({parameter})s' for parameter in parameters)})"


@cache
def prepared(sql: str) -> Prepared:
    """Mark one statement, with at least one parameter, to be planned once.

    It must name the columns that it returns, or adding one would fail it. One plan must suit every value
    of its parameters, and each takes its type from where it first stands.
    """
    return Prepared(sql)
