"""A Make scenario that sends a WhatsApp message, started through its custom webhook."""

import json

from infinito.providers.errors import AccountFault, NotNow
from infinito.providers.transport import request

TIMEOUT_SECONDS = 15
TAG = "nutricao"  # the scenario calls back only for this tag


def send(
    hook_url: str, key: str | None, activity_id: int, person_id: int, phone: str, name: str, text: str
) -> None:
    """Call a scenario's hook. Make queues the run even when it is off: only the callback proves a send."""
    # The scenario has a module that parses this part, so it travels as text.
    person = json.dumps(
        {"id": person_id, "name": name, "phone": phone, "messages": [text]}, ensure_ascii=False
    )
    body = {"idatividade": str(activity_id), "tag": TAG, "messages": person}
    headers = {"x-make-apikey": key.strip()} if key else {}
    answer = request("Make", "POST", hook_url.strip(), headers=headers, body=body, seconds=TIMEOUT_SECONDS)
    if answer.ok:
        return
    if answer.status == 400 and b"queue is full" in answer.body.lower():
        raise NotNow(answer.summary("the hook's queue is full"))
    if answer.status in (404, 410):
        raise AccountFault(answer.summary("the hook is deleted, or has no scenario"))
    raise answer.error()
