"""WhatsApp senders."""

from infinito.nurture.api.common import Items, PathId, Routes
from infinito.nurture.operating import senders
from infinito.nurture.operating.senders import SenderView

router = Routes()


@router.get("/senders", summary="Each sender's load, warm-up and health")
def list_senders() -> Items[SenderView]:
    return Items(items=senders.listing(router.nurture))


@router.post("/senders", summary="Add a sender", status_code=201)
def add_sender(body: senders.NewSender) -> SenderView:
    return senders.add(router.nurture, body, router.operator)


@router.patch("/senders/<sender_id>", summary="Change a sender")
def change_sender(sender_id: PathId, body: senders.SenderChange) -> SenderView:
    return senders.change(router.nurture, sender_id, body, router.operator)


@router.post("/senders/<sender_id>/pause", summary="Pause a sender")
def pause_sender(sender_id: PathId) -> SenderView:
    return senders.pause(router.nurture, sender_id, router.operator)


@router.post("/senders/<sender_id>/resume", summary="Resume a sender")
def resume_sender(sender_id: PathId) -> SenderView:
    return senders.resume(router.nurture, sender_id, router.operator)


@router.delete("/senders/<sender_id>", summary="Retire a sender")
def retire_sender(sender_id: PathId) -> SenderView:
    return senders.retire(router.nurture, sender_id, router.operator)
