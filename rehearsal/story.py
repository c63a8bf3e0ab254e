"""What is rehearsed: a touch from its enrolment to an opt-out, a wallet lead to its fact, and the rest."""

import json
from datetime import timedelta

from functions.manifest import FUNCTIONS
from infinito_tools.demo.story import load_base
from infinito_tools.demo.wallet_story import WalletStory
from infinito_tools.sandbox.host import Sandbox
from infinito_tools.sandbox.stand_ins.pipedrive.people import PersonEdit
from rehearsal.toolchain import RehearsalError

TICK = timedelta(minutes=5)
ANA = PersonEdit(id=1, name="Ana Conceição", email="ana@example.com")
BRUNO = PersonEdit(id=2, name="Bruno Lima", phone="+5531998765432")
WHATSAPP_ONLY, EMAIL_ONLY = 395, 394
ABOUT_NOTHING = {
    "summarize": {"id": "feed:0"},
    "count_clicks": {"touch": "0" * 12, "at": "2027-01-04T12:00:00+00:00", "by_machine": False},
}


def nurture(sandbox: Sandbox) -> None:
    load_base(sandbox, [ANA, BRUNO])
    sandbox.api("POST", "/api/ignition", {})
    sandbox.advance(2 * TICK)
    _expect(sorted(m.channel for m in sandbox.messages) == ["email", "whatsapp"], "one message a channel")
    (email,) = (message for message in sandbox.messages if message.channel == "email")
    for link in (word for word in (email.text or "").split() if word.startswith(sandbox.url)):
        _expect(sandbox.request("GET", link).status < 400, "every link of the e-mail to open")

    sandbox.api(
        "POST", "/sandbox/inbound", {"type": "email_reply", "address": ANA.email, "text": "Obrigada!"}
    )
    _expect(len(sandbox.api("GET", "/api/replies")["items"]) == 1, "the e-mail's reply")
    _unsubscribe(sandbox)
    sandbox.api(
        "POST", "/sandbox/inbound", {"type": "whatsapp_reply", "address": BRUNO.phone, "text": "Sair"}
    )
    sandbox.advance(TICK)
    consents = [sandbox.pipedrive.person(person.id)["consent"] for person in (ANA, BRUNO)]
    _expect(consents == [WHATSAPP_ONLY, EMAIL_ONLY], "both opt-outs in Pipedrive")
    activity = sandbox.pipedrive.person(ANA.id)["activities"][0]
    callback = {"activity_id": activity["id"], "person_id": ANA.id, "canal": "email"}
    sandbox.api("POST", "/nutricao-cadencia", callback, key=sandbox.callback_secret)
    _expect("<form" in sandbox.request("GET", "/console/sign-in?lang=pt").text, "the console's sign-in page")


def wallet(sandbox: Sandbox) -> None:
    story = WalletStory(sandbox)
    story.publish()
    story.consume()
    sandbox.advance(TICK)
    _expect([fact["detail"]["identity_ref"] for fact in sandbox.facts] == ["lead-1"], "one lead's fact")
    _unsubscribe(sandbox)
    _expect(len(sandbox.rows("SELECT id FROM suppressions", "wallet")) == 1, "the wallet's opt-out")


def remaining_handlers(sandbox: Sandbox) -> None:
    """Give each Lambda that the story did not reach an event of its own trigger, about nothing."""
    for function in FUNCTIONS:
        if function.name in sandbox.recording.invocations:
            continue
        if function.consumes:
            sandbox.queues.send(
                function.consumes[0], json.dumps(ABOUT_NOTHING.get(function.name, {"id": "0"}))
            )
            sandbox.settle()
        elif function.routes:
            method, path = function.routes[0].replace("ANY", "GET").split()
            _expect(sandbox.request(method, path).status < 500, f"an answer from {function.name}")
        else:
            sandbox.invoke(function.name)


ACTS = {
    "A touch was sent on each channel, and both opt-outs reached Pipedrive": nurture,
    "A wallet lead qualified, and its fact was published": wallet,
    "Every other handler answered": remaining_handlers,
}


def _unsubscribe(sandbox: Sandbox) -> None:
    header = next(filter(None, (m.headers.get("List-Unsubscribe") for m in reversed(sandbox.messages))))
    link = header.split(",")[0].strip("<>")
    form = {"content-type": "application/x-www-form-urlencoded"}
    answer = sandbox.request("POST", link, body=b"List-Unsubscribe=One-Click", headers=form)
    _expect(answer.status == 200, "a one-click opt-out to be accepted")


def _expect(holds: bool, what: str) -> None:
    if not holds:
        raise RehearsalError(f"Expected {what}.")
