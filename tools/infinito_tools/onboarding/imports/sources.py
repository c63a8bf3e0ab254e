"""Where rows come from. A Postgres table is fetched as CSV, so that one reader serves every source."""

import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

import psycopg2
from psycopg2 import sql

from infinito.files import MEGABYTE, BadRow, BadRows, Column, Limits, Row, UnreadableFile, plain, read_table
from infinito.files.columns import first_headings
from infinito.runtime.problems import Problem
from infinito_tools.cli.failures import ExitCode, Failure
from infinito_tools.cli.input_files import read_file
from infinito_tools.whole_numbers import whole_number

Parsed = TypeVar("Parsed")
Names = Mapping[str, str]  # what to ask a `Row` for, by column

LIMITS = Limits(max_bytes=100 * MEGABYTE, max_rows=1_000_000)
NAMING_ADVICE = "Name a column with --column NAME=HEADING."
SKIPPING_ADVICE = "Nothing was imported. To take the good rows and list the rest, add --skip-bad-rows."
PERSON_ID = Column(
    "person_id", ("pessoa_id", "id_pessoa", "ID da pessoa", "Person - ID", "Pessoa - ID", "lead_id", "Pessoa")
)


@dataclass
class Source:
    place: str = field(repr=False)  # a file's path, or a Postgres URL, which may hold a password
    table: str | None = None
    mapping: Sequence[str] = ()  # as typed: "url=link_do_artigo"
    skip_bad_rows: bool | None = None  # None where the command does not offer it
    bad_rows: list[BadRow] = field(default_factory=list, init=False)
    _unread: Sequence[str] = field(default=(), init=False)

    @property
    def is_postgres(self) -> bool:
        return self.place.lower().startswith(("postgres://", "postgresql://"))

    @property
    def name(self) -> str:
        return str(self.table) if self.is_postgres else self.place

    def rows(
        self, columns: Sequence[Column], parse: Callable[[Row, Names], Parsed], *, any_of: Sequence[str] = ()
    ) -> list[Parsed]:
        """Return every row parsed, less any that are skipped. One of the columns `any_of` must be there."""
        mapped = _mapped(columns, self.mapping)
        names = {name: column.name for name, column in mapped.items()}
        with self._reporting():
            data = self._from_postgres() if self.is_postgres else read_file(self._path(), LIMITS)
            table = read_table(data, list(mapped.values()), LIMITS)
            if any_of and table.columns.isdisjoint(names[name] for name in any_of):
                raise UnreadableFile(f"It needs one of the columns {', '.join(any_of)}.", fields={"": ""})
            self._unread = table.unread_headings
            return table.parse(
                lambda row: parse(row, names), set_aside=self.bad_rows if self.skip_bad_rows else None
            )

    def remarks(self) -> list[str]:
        """Call it after `rows`, where a column that was passed over could have changed the result."""
        return [f"Columns not read: {first_headings(self._unread)}. {NAMING_ADVICE}"] if self._unread else []

    def _path(self) -> Path:
        if "://" in self.place or "password=" in self.place:
            raise Failure("The source must be a file, or a URL that begins with postgresql://.")
        return Path(self.place)

    def _from_postgres(self) -> bytes:
        if not self.table:
            raise Failure("Which table? Give --table.")
        query = sql.SQL("COPY (SELECT * FROM {}) TO STDOUT (FORMAT csv, HEADER)")
        received = _LimitedBuffer()
        try:
            with closing(
                psycopg2.connect(self.place, connect_timeout=10, client_encoding="UTF8")
            ) as connection:
                connection.set_session(readonly=True)
                cursor = connection.cursor()
                cursor.execute("SET DateStyle = ISO")
                cursor.copy_expert(query.format(sql.Identifier(*self.table.split("."))), received)
        except psycopg2.OperationalError as error:
            raise Failure(f"Postgres: {str(error).strip()}", ExitCode.UNAVAILABLE) from None
        except psycopg2.Error as error:
            # Without a message from the server the URL itself is at fault, and the error would quote it.
            raise Failure(f"Postgres: {error.diag.message_primary or 'the URL is malformed'}.") from None
        return received.getvalue()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Failure(f"{self.name}: {error.strerror}.") from None
        except Problem as problem:
            lines = [f"{self.name}: {line}" for line in problem.detail.splitlines()]
            if isinstance(problem, UnreadableFile) and problem.fields:
                lines.append(NAMING_ADVICE)
            if isinstance(problem, BadRows) and self.skip_bad_rows is False:
                lines.append(SKIPPING_ADVICE)
            raise Failure("\n".join(lines)) from None


class _LimitedBuffer(io.BytesIO):
    def write(self, data: object, /) -> int:
        assert isinstance(data, bytes)
        LIMITS.check_size(self.tell() + len(data))
        return super().write(data)


def _mapped(columns: Sequence[Column], mapping: Sequence[str]) -> dict[str, Column]:
    """A heading that the operator names is that column, and is no longer guessed to be another."""
    by_name, headings = {column.name: column for column in columns}, {}
    for entry in mapping:
        name, _, heading = (part.strip() for part in entry.partition("="))
        if name.lower() not in by_name or not plain(heading):
            raise Failure(f"--column {entry}: write NAME=HEADING, where NAME is one of {', '.join(by_name)}.")
        headings[name.lower()] = heading
    taken = {plain(heading) for heading in headings.values()}
    if len(taken) < len(headings):
        raise Failure("--column gives one heading to two columns.")
    for name, column in by_name.items():
        if name in headings:
            by_name[name] = Column(headings[name], required=True)
        else:
            aliases = tuple(alias for alias in column.aliases if plain(alias) not in taken)
            by_name[name] = replace(
                column, name=f"{name} (unmapped)" if plain(name) in taken else name, aliases=aliases
            )
    return by_name


def identifier(text: str) -> int | None:
    number = whole_number(text)
    if number == 0:
        raise ValueError("is not an id, which is 1 or more")
    return number


def person_id_in(row: Row, names: Names) -> int:
    person_id = row.value(names["person_id"], identifier)
    if person_id is None:
        raise row.error(names["person_id"], "every row needs the person's id in Pipedrive")
    return person_id
