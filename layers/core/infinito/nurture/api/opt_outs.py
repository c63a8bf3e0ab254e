"""Opt-outs through the unsigned link."""

from infinito.nurture.api.common import Items, Limit, Routes
from infinito.nurture.operating import unsigned_opt_outs as unsigned

router = Routes()


@router.get("/opt-outs/unsigned", summary="Requests through the unsigned link, by caller")
def list_unsigned_callers(limit: Limit = 50) -> Items[unsigned.Caller]:
    return Items(items=unsigned.callers(router.nurture, limit=limit))


@router.post("/opt-outs/unsigned/confirm", summary="Write held opt-outs to Pipedrive now")
def confirm_unsigned(body: unsigned.Confirmation | None = None) -> unsigned.Confirmed:
    return unsigned.confirm(router.nurture, body or unsigned.Confirmation(), router.operator)


@router.post("/opt-outs/unsigned/undo", summary="Undo one caller's requests, after a dry run")
def undo_unsigned(body: unsigned.Undoing) -> unsigned.Undone:
    return unsigned.undo(router.nurture, body, router.operator)
