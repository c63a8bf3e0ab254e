"""Deals as the sandbox's controls describe them."""

from typing import Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from infinito_tools.sandbox.stand_ins.base import Record, utc_seconds
from infinito_tools.sandbox.stand_ins.pipedrive.account import Account


class DealEdit(BaseModel):
    """A field that is left out stays as it is."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    id: int = Field(gt=0, lt=10**18)
    person_id: int | None = None
    status: Literal["open", "won", "lost", "deleted"] = "open"
    value: float | None = None
    currency: str | None = "BRL"
    title: str = "Negócio"
    archived: bool = False
    won_at: AwareDatetime | None = None  # Pipedrive lets a win be backdated


def put_deal(account: Account, edit: DealEdit) -> None:
    known = account.tables["deal"].rows.get(edit.id)
    given = edit.model_dump(exclude_unset=known is not None)
    values: Record = {
        name: given[name] for name in given.keys() & {"person_id", "value", "currency", "title"}
    }
    if "archived" in given:
        values["is_archived"] = edit.archived
    if known is None:
        values["org_id"] = account.tables["person"].rows.get(edit.person_id or 0, {}).get("org_id")
    if "status" in given:
        values["is_deleted"] = edit.status == "deleted"
        if known is None or edit.status not in ("deleted", known["status"]):
            values |= status_values(edit.status, account.now)
    if edit.won_at:
        values["won_time"] = utc_seconds(edit.won_at)
    if known:
        account.update("deal", edit.id, values)
    else:
        account.create("deal", {"id": edit.id, **values})


def status_values(status: str, at: str) -> Record:
    return {
        "status": status,
        "won_time": at if status == "won" else None,
        "lost_time": at if status == "lost" else None,
        "close_time": None if status == "open" else at,
    }
