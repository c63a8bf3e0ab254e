"""A content file: one item a row, under English or Portuguese headings."""

import re
from dataclasses import dataclass, replace

from pydantic import ValidationError

from infinito.files import MEGABYTE, Column, Limits, Row, UnreadableFile, plain, read_table
from infinito.files.dates import DateOrder, Readings
from infinito.files.values import is_blank, yes_or_no
from infinito.nurture.content.shapes import ChosenStatus, NewContent, web_url
from infinito.nurture.rules.clusters import NAMES
from infinito.nurture.rules.content_links import article_key
from infinito.runtime.translatable import _
from infinito.runtime.validation import explained

LIMITS = Limits(max_bytes=2 * MEGABYTE, max_rows=2000)
COLUMNS = (
    Column("url", ("Link", "Endereço", "Permalink", "URL do conteúdo", "Link do conteúdo"), required=True),
    Column("title", ("Name", "Título", "Nome")),
    Column("summary", ("Description", "Excerpt", "Resumo", "Descrição")),
    Column(
        "tags",
        ("Tag", "Keywords", "Categories", "Category", "Etiquetas", "Palavras-chave", "Categorias",
         "Categoria", "Temas", "Tema", "Assuntos"),
        many=True,
    ),
    Column("status", ("Active", "Situação", "Ativo")),
    Column("send_from", ("First day", "Enviar a partir de", "Enviar de", "Primeiro dia", "Válido de")),
    Column("send_until", ("Last day", "Enviar até", "Último dia", "Válido até", "Validade")),
    Column("clusters", ("Cluster",)),
)  # fmt: skip

_STATUSES: dict[ChosenStatus, tuple[str, ...]] = {
    "active": ("active", "ativo", "ativa", "published", "publish", "publicado"),
    "draft": ("draft", "rascunho"),
    "archived": ("archived", "arquivado", "inactive", "inativo"),
}
_TAG_SEPARATOR = re.compile(r"[,;|\r\n#]")
_ARRAY_MARKS = " []{}\"'"  # a database export writes tags as {a,b} or ["a", "b"]


@dataclass(frozen=True, slots=True)
class ContentRow:
    row: Row
    url: str
    content: NewContent  # an empty cell is None


def read_contents(data: bytes, order: DateOrder | None = None) -> list[ContentRow]:
    """Return the file's items. Afterwards `order` can say how doubtful dates were read."""
    line_of: dict[str, int] = {}
    order, dates = order or DateOrder(), dict[int, dict[str, Readings | None]]()

    def read(row: Row) -> ContentRow:
        if not row.text("url"):
            raise row.error("url", _("every item needs a link"))
        url = row.value("url", web_url)
        if (line := line_of.setdefault(article_key(url), row.line)) != row.line:
            raise row.error("url", _("this link is already on line %(line)s", line=line))
        try:
            content = NewContent(
                url=url,
                title=_text(row, "title"),
                summary=_text(row, "summary"),
                tags=_tags(row) or None,
                status=row.value("status", _status),
                clusters=row.value("clusters", _clusters),
            )
        except ValidationError as error:
            first = error.errors()[0]
            raise row.error(str(first["loc"][0]), explained(first)) from None
        dates[row.line] = {name: order.read(row, name) for name in ("send_from", "send_until")}
        return ContentRow(row, url, content)

    def dated(row: ContentRow) -> ContentRow:
        days = {name: day for name, read in dates[row.row.line].items() if (day := order.settle(read))}
        return replace(row, content=row.content.model_copy(update=days))

    rows = read_table(data, COLUMNS, LIMITS).parse(read)
    if not rows:
        raise UnreadableFile(_("The file has headings, but no items below them."))
    return [*map(dated, rows)]


def _text(row: Row, column: str) -> str | None:
    text = row.text(column)
    return None if is_blank(text) else text


def _tags(row: Row) -> list[str]:
    parts = (part.strip(_ARRAY_MARKS) for text in row.texts("tags") for part in _TAG_SEPARATOR.split(text))
    return [tag for tag in parts if not is_blank(tag)]


def _clusters(text: str) -> list[int] | None:
    """Read "2, 3 e 4", the clusters' names, or "todos"."""
    if is_blank(text.strip(_ARRAY_MARKS)):
        return None
    if plain(text) in ("all", "todos"):
        return []
    numbers = {plain(word): number for number, name in NAMES.items() for word in (name, str(number))}
    parts = re.split(r"[,;|/\r\n]| e | and |(?<=\d)[ .](?=[1-6])", text.removesuffix(".0"))
    named = [plain(part) for part in parts if plain(part)]
    if not named or not numbers.keys() >= set(named):
        raise ValueError(_("is not a list of clusters; write numbers from 1 to 6, such as 2, 3"))
    return sorted({numbers[name] for name in named})


def _status(text: str) -> ChosenStatus | None:
    if is_blank(text):
        return None
    for status, labels in _STATUSES.items():
        if plain(text) in labels:
            return status
    try:
        return "active" if yes_or_no(text) else "archived"
    except ValueError:
        raise ValueError(_("is not a status; write active, draft or archived")) from None
