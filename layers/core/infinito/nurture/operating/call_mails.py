"""E-mails each owner their call list as business opens."""

from collections import defaultdict
from datetime import date

from infinito.nurture.context import Context, Unit
from infinito.nurture.operating.calls import Call, calls
from infinito.nurture.replies.notices import mail_owner
from infinito.nurture.store import checkpoints, owners
from infinito.providers.errors import ProviderError
from infinito.runtime.logs import log_failure

CHECKPOINT = "call_mails"
MOST_IN_A_MAIL = 30
LONGEST_QUOTE = 300


def is_due(unit: Unit, last_day: str | None) -> bool:
    is_wanted = unit.policy.results.email_calls and not unit.policy.rollout.shadow
    return is_wanted and unit.calendar.is_open(unit.now) and last_day != unit.today.isoformat()


def send(context: Context) -> None:
    """Send today's lists, at most once: one that fails is not repeated, since tomorrow's holds the same."""
    found, lists = calls(context).items, defaultdict[str | None, list[Call]](list)
    with context.unit() as unit:
        if not checkpoints.put(unit.tx, CHECKPOINT, unit.today):
            return  # another tick is sending them
        today, fallback = unit.today, unit.policy.email.reply_mailbox
        mailboxes = {id_: owners.mailbox_of(unit.tx, id_) for id_ in {call.owner_id for call in found}}
    for call in found:
        lists[mailboxes[call.owner_id] or fallback].append(call)
    for mailbox in filter(None, lists):
        try:
            mail_owner(context, mailbox, *_wording(lists[mailbox], today, context.settings.public_url))
        except ProviderError as error:
            log_failure("call list not sent", error, owner_id=lists[mailbox][0].owner_id)


def _wording(theirs: list[Call], today: date, public_url: str | None) -> tuple[str, str]:
    count = "1 pessoa" if len(theirs) == 1 else f"{len(theirs)} pessoas"
    paragraphs = [_entry(call) for call in theirs[:MOST_IN_A_MAIL]]
    ending = f"A lista completa: {public_url}/console/results/calls"
    return f"Para ligar hoje, {today:%d/%m}: {count}", "\n\n".join([*paragraphs, ending])


def _entry(call: Call) -> str:
    why = {
        "interested": "Mostrou interesse, e a tarefa ainda não foi concluída.",
        "later": f"Pediu contato em {call.asked_for:%d/%m}." if call.asked_for else "",
        "clicking": f"Clicou {call.clicks} vezes nas nossas mensagens.",
    }
    lines = (
        " · ".join(filter(None, (call.name or f"Contato {call.person_id}", call.organization, call.phone))),
        why[call.why],
        call.said and f"“{call.said[:LONGEST_QUOTE]}”",
        call.pipedrive_url,
    )
    return "\n".join(filter(None, lines))
