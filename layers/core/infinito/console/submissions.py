"""Makes a form that is sent twice, as by a double click, act once."""

import hashlib
from collections.abc import Callable
from datetime import timedelta

from infinito.console.request import HOME, Answer, PageRequest
from infinito.nurture.store import provider_events
from infinito.runtime.http import body_bytes

PROVIDER = "console"
REPEAT_WITHIN = timedelta(seconds=10)  # later, as from a page that Back brought up, it is meant


def once(request: PageRequest, act: Callable[[], Answer]) -> Answer:
    """Act, unless the same values came from the same showing of the page, which `once` tells apart."""
    if not request.form.text("once"):
        return act()
    database, now = request.nurture.database, request.nurture.clock.now()
    key = hashlib.sha256(request.path.encode() + body_bytes(request.http)).hexdigest()
    with database.transaction() as tx:
        provider_events.forget(tx, PROVIDER, key, received_by=now - REPEAT_WITHIN)
        is_new = provider_events.is_new(tx, PROVIDER, key, "form", now)
    if not is_new:
        back = request.form.text("back") or (request.here() if request.page_path else HOME)
        return request.go(back, request.say("This form had already been sent, and was not applied again."))
    answer = None
    try:
        return (answer := act())
    finally:
        # A refusal, a preview or a download may be asked for again.
        if answer is None or answer.status_code != 303:
            with database.transaction() as tx:
                provider_events.forget(tx, PROVIDER, key, received_by=now)
