"""n8n's `pool_conteudos`, whose columns differ from one installation to the next."""

from dataclasses import dataclass, field, replace

from infinito.files import Column, Row, csv_lines
from infinito.files.values import is_blank
from infinito.nurture.content import content_file
from infinito.nurture.content.shapes import web_url
from infinito.nurture.rules.content_links import article_key
from infinito_tools.cli.client import ApiError, Client, Json
from infinito_tools.cli.failures import Failure
from infinito_tools.onboarding.imports.sources import Names, Source

TABLE = "pool_conteudos"
HEADINGS = tuple(column.name for column in content_file.COLUMNS)

_MORE_ALIASES = {
    "url": ("url_conteudo", "link_conteudo", "url_artigo", "link_artigo"),
    "title": ("titulo_conteudo",),
    "summary": ("resumo_ia", "resumo_conteudo", "sumario"),
    "tags": ("tipo_lead", "tipos_lead", "publico", "publico_alvo"),
    "status": ("is_active",),
}
COLUMNS = (
    *(
        replace(column, aliases=(*column.aliases, *_MORE_ALIASES.get(column.name, ())))
        for column in content_file.COLUMNS
    ),
    Column("id", ("conteudo_id", "id_conteudo", "Código")),
)


@dataclass
class Pool:
    cells_by_line: dict[int, list[str]] = field(default_factory=dict)  # under HEADINGS
    url_by_id: dict[str, str] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)

    def as_content_file(self) -> bytes:
        """Each item stays on the line that it came from, so that an error about it points there."""
        header, *items = csv_lines(HEADINGS, self.cells_by_line.values())
        text, written = [header], 1
        for line, item in zip(self.cells_by_line, items, strict=True):
            text.append("\r\n" * (line - written - 1) + item)
            written = line
        return "".join(text).encode()


def read_pool(source: Source) -> Pool:
    pool, line_of, repeats = Pool(), dict[str, int](), list[int]()

    def read(row: Row, names: Names) -> None:
        if is_blank(row.text(names["url"])):
            raise row.error(names["url"], "every item needs a link")
        url = row.value(names["url"], web_url)
        if pool_id := row.text(names["id"]):
            pool.url_by_id[id_key(pool_id)] = url
        if line_of.setdefault(article_key(url), row.line) != row.line:
            repeats.append(row.line)
            return
        cells = {name: " ".join(row.text(names[name]).split()) for name in HEADINGS} | {"url": url}
        for name in ("tags", "clusters"):  # a line break parts their entries
            cells[name] = ",".join(part for text in row.texts(names[name]) for part in text.splitlines())
        pool.cells_by_line[row.line] = list(cells.values())

    if not source.rows(COLUMNS, read):
        raise Failure(f"{source.name}: it has headings, but no items below them.")
    if repeats:
        pool.remarks.append(
            f"Left out for repeating an earlier link: {len(repeats):,}, first on line {repeats[0]}."
        )
    return pool


def id_key(text: str) -> str:
    """A spreadsheet may have turned 7 into 7.0."""
    return text.lower().lstrip("'").removesuffix(".0").removesuffix(",0")


def import_pool(api: Client, source: Source, *, dry_run: bool, overwrite: bool) -> Json:
    pool = read_pool(source)
    try:
        report = api.post("/api/content/import", pool.as_content_file(), dry_run=dry_run, overwrite=overwrite)
    except ApiError as error:
        if error.status not in (413, 422):
            raise
        raise Failure("\n".join(f"{source.name}: {line}" for line in str(error).splitlines())) from None
    counts = {name: report[name] for name in ("added", "updated", "unchanged", "kept", "to_summarize")}
    differing = [row for row in report["rows"] if row["changes"] or row["kept"]]
    remarks = [*pool.remarks, report.get("remark"), *source.remarks()]
    return {**counts, "differing": differing, "remarks": [*filter(None, remarks)]}
