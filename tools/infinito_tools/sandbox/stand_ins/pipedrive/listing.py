"""The parameters, selection and cursors of v2 lists."""

import base64
import json
from collections.abc import Iterable
from itertools import islice
from typing import Annotated, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter

from infinito_tools.sandbox.stand_ins.base import Record, utc_seconds
from infinito_tools.sandbox.stand_ins.pipedrive import filters
from infinito_tools.sandbox.stand_ins.pipedrive.account import Account
from infinito_tools.sandbox.stand_ins.pipedrive.answers import Rejected
from infinito_tools.sandbox.stand_ins.pipedrive.table import Position, position

_INSTANT = TypeAdapter(AwareDatetime)
CommaSeparated = BeforeValidator(lambda text: text.split(","))
Flag = Literal["true", "false"]
WholeSeconds = Annotated[
    str,
    Field(pattern=r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(Z|[+-]\d\d:\d\d)$"),
    AfterValidator(lambda text: utc_seconds(_INSTANT.validate_python(text))),
]
_IGNORED_BESIDE_A_FILTER = ("owner_id", "org_id", "deal_id", "person_id")


class Paging(BaseModel):
    model_config = ConfigDict(extra="forbid")

    limit: int = Field(100, ge=1, le=500)
    cursor: str | None = None


class ListQuery(Paging):
    filter_id: int | None = None
    ids: Annotated[list[int], CommaSeparated, Field(max_length=100)] | None = None
    owner_id: int | None = None
    updated_since: WholeSeconds | None = None
    updated_until: WholeSeconds | None = None
    sort_by: str = Field("id", pattern="^(id|update_time|add_time)$")
    sort_direction: Literal["asc", "desc"] = "asc"


def page(
    account: Account,
    entity: str,
    query: ListQuery,
    also: filters.Predicate = lambda record: True,
    *,
    with_deleted: bool = False,
) -> tuple[list[Record], str | None]:
    """One page of records, and the cursor of the next."""
    table = account.tables[entity]
    tests = [also]
    among: Iterable[int] | None = None
    if query.filter_id is not None:
        tests.append(_saved_filter(account, entity, query.filter_id))
    else:
        equal = {key: value for key, value in query if key in _IGNORED_BESIDE_A_FILTER and value is not None}
        tests.append(lambda record: all(record.get(key) == value for key, value in equal.items()))
        among = query.ids
        if among is None and "person_id" in equal:
            among = [record["id"] for record in table.of_person(equal["person_id"])]
    since, until = query.updated_since or "", query.updated_until or "9999"
    records = table.walk(
        query.sort_by,
        descending=query.sort_direction == "desc",
        after=decode_cursor(query.cursor, query.sort_by),
        among=among,
        updated_since=query.updated_since,
        with_deleted=with_deleted,
    )
    matching = (r for r in records if since <= r["update_time"] < until and all(test(r) for test in tests))
    found = list(islice(matching, query.limit + 1))
    if len(found) <= query.limit:
        return found, None
    return found[:-1], encode_cursor(found[-2], query.sort_by)


def encode_cursor(last: Record, sort_by: str) -> str:
    return base64.urlsafe_b64encode(json.dumps([sort_by, *position(last, sort_by)]).encode()).decode()


def decode_cursor(cursor: str | None, sort_by: str) -> Position | None:
    if cursor is None:
        return None
    try:
        order, value, id_ = json.loads(base64.urlsafe_b64decode(cursor))
    except (ValueError, TypeError):
        raise Rejected("The cursor is not valid") from None
    if order != sort_by:
        raise Rejected("The cursor belongs to another order")
    return value, id_


def _saved_filter(account: Account, entity: str, filter_id: int) -> filters.Predicate:
    for saved in account.filters:
        if saved["id"] == filter_id and filters.ENTITY_OF_TYPE[saved["type"]] == entity:
            return filters.predicate(account, saved["type"], saved["conditions"])
    raise Rejected("Filter not found", 404)
