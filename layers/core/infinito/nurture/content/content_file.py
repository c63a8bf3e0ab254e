"""A content file: one item a row, under English or Portuguese headings."""

import re
from dataclasses import dataclass

from pydantic import ValidationError

from infinito.files import MEGABYTE, Column, Limits, Row, UnreadableFile, plain, read_table
from infinito.files.values import is_blank, yes_or_no
from infinito.nurture.content.shapes import ChosenStatus, NewContent, web_url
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


def read_contents(data: bytes) -> list[ContentRow]:
    line_of: dict[str, int] = {}

    def read(row: Row) -> ContentRow:
        if not row.text("url"):
            raise row.error("url", _("every item needs a link"))
        url = row.value("url", web_url)
        if (line := line_of.setdefault(url, row.line)) != row.line:
            raise row.error("url", _("this link is already on line %(line)s", line=line))
        try:
            content = NewContent(
                url=url,
                title=_text(row, "title"),
                summary=_text(row, "summary"),
                tags=_tags(row) or None,
                status=row.value("status", _status),
            )
        except ValidationError as error:
            first = error.errors()[0]
            raise row.error(str(first["loc"][0]), explained(first)) from None
        return ContentRow(row, url, content)

    rows = read_table(data, COLUMNS, LIMITS).parse(read)
    if not rows:
        raise UnreadableFile(_("The file has headings, but no items below them."))
    return rows


def _text(row: Row, column: str) -> str | None:
    text = row.text(column)
    return None if is_blank(text) else text


def _tags(row: Row) -> list[str]:
    parts = (part.strip(_ARRAY_MARKS) for text in row.texts("tags") for part in _TAG_SEPARATOR.split(text))
    return [tag for tag in parts if not is_blank(tag)]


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
