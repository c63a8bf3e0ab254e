"""A record of what each lead has had: one row for each person and item."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from infinito.files import Column, Row, plain, quoted
from infinito.files.values import is_blank
from infinito.nurture.content.shapes import web_url
from infinito.nurture.rules.content_links import article_key
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.failures import Failure
from infinito_tools.onboarding.imports.batches import Progress
from infinito_tools.onboarding.imports.channels import CHANNEL, channels_in
from infinito_tools.onboarding.imports.histories import Histories, today_at
from infinito_tools.onboarding.imports.pool import id_key, read_pool
from infinito_tools.onboarding.imports.sources import PERSON_ID, Names, Source, person_id_in

COLUMNS = (
    replace(PERSON_ID, required=True),
    Column("url", ("Link", "url_conteudo", "link_conteudo", "URL do conteúdo", "Link do conteúdo")),
    Column("content_id", ("conteudo_id", "id_conteudo", "pool_id", "ID do conteúdo")),
    Column("title", ("Título", "titulo_conteudo", "Conteúdo")),
    CHANNEL,
    Column(
        "sent_at",
        ("enviado_em", "data_envio", "Data de envio", "Data do envio", "Data", "Date", "created_at"),
    ),
)


class Catalogue:
    """Finds our items by link, by title, or by their id in n8n's pool."""

    def __init__(self, items: Iterable[Json], n8n_pool: Source | None) -> None:
        self._by_link: dict[str, list[int]] = {}
        self._by_title: dict[str, list[int]] = {}
        for item in items:
            self._by_link.setdefault(_link_key(item["url"] or ""), []).append(item["id"])
            self._by_title.setdefault(plain(item["title"]), []).append(item["id"])
        self._n8n_pool = n8n_pool
        self._url_by_id: Mapping[str, str] | None = None

    def find(self, url: str, pool_id: str, title: str) -> list[int]:
        """Where two items share a title, the person is taken to have had both."""
        if pool_id and not url and (self._n8n_pool or not title):
            url = self._n8n_urls().get(id_key(pool_id), "")
        by_link = self._by_link.get(_link_key(url)) if url else None
        return by_link or (self._by_title.get(plain(title), []) if plain(title) else [])

    def _n8n_urls(self) -> Mapping[str, str]:
        if self._n8n_pool is None:
            raise Failure("The items are named by their id in n8n's pool. Give that pool with --pool.")
        if self._url_by_id is None:
            self._url_by_id = read_pool(self._n8n_pool).url_by_id
        return self._url_by_id


def read_history(histories: Histories, catalogue: Catalogue) -> Json:
    unknown, tally = Counter[str](), Counter[str]()

    def read(row: Row, names: Names) -> None:
        person_id = person_id_in(row, names)
        texts = [row.text(names[name]) for name in ("url", "content_id", "title")]
        url, pool_id, title = ("" if is_blank(text) else text for text in texts)
        content_ids = catalogue.find(url, pool_id, title)
        for content_id in content_ids:
            histories.add_content(person_id, content_id)
        if content_ids:
            tally["matched"] += 1
        elif url or pool_id or title:
            unknown[url or pool_id or title] += 1
        channels = row.value(names["channel"], channels_in)
        if day := histories.dates.read(row, names["sent_at"]):
            tally["without_channel"] += not channels
            for channel in channels:
                histories.add_contact(row, person_id, channel, day)

    rows = len(histories.source.rows(COLUMNS, read, any_of=("url", "content_id", "title")))
    examples = ", ".join(quoted(name) for name, _ in unknown.most_common(3))
    if unknown and not tally["matched"]:
        raise Failure(
            f"{histories.source.name}: the pool has none of its items, such as {examples}. Import "
            "the pool first."
        )
    missing = (
        f"Rows whose item is not in the pool: {unknown.total():,}, such as {examples}. Import "
        "again if you add it."
    )
    no_channel = f"Rows with a date but no channel: {tally['without_channel']:,}. They postpone no touch."
    remarks = [
        missing if unknown else None,
        no_channel if tally["without_channel"] else None,
        histories.dates.remark(),
        *histories.source.remarks(),
    ]
    return {"rows": rows, "remarks": [*filter(None, remarks)]}


def _link_key(url: str) -> str:
    """The same page, whichever way its link was written."""
    with suppress(ValueError):
        url = article_key(web_url(url))
    return url.lower()


def _pool_items(api: Client) -> Iterator[Json]:
    page = api.get("/api/content", limit=500)
    yield from page["items"]
    while page["next"]:
        page = api.get("/api/content", limit=500, before=page["next"])
        yield from page["items"]


def import_history(
    api: Client, source: Source, n8n_pool: Source | None, *, dry_run: bool, progress: Progress
) -> Json:
    histories = Histories(source, today_at(api))
    rows = read_history(histories, Catalogue(_pool_items(api), n8n_pool))
    return {**rows, **histories.send(api, dry_run=dry_run, progress=progress)}
