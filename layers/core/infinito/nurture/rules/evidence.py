"""How a touch stores the verdicts of `sending.evidence`."""

from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import Delivery, State, Touch
from infinito.sending.evidence import Verdict

# A touch whose e-mail bounces stays `sent`: its `delivery` says the rest.
DELIVERY_OF: dict[Verdict, Delivery] = {
    Verdict.UNDELIVERABLE: "soft_bounce",
    Verdict.VAGUE_BOUNCE: "soft_bounce",
    Verdict.DELIVERED: "delivered",
    Verdict.READ: "read",
    Verdict.SOFT_BOUNCE: "returned",
    Verdict.HARD_BOUNCE: "bounced",
    Verdict.WITHHELD: "complained",
    Verdict.COMPLAINED: "complained",
}
_VERDICT_OF = {delivery: verdict for verdict, delivery in DELIVERY_OF.items()}


def known_verdict(touch: Touch) -> Verdict | None:
    """Return the strongest verdict that a provider has given about a touch."""
    if touch.state is State.FAILED and touch.reason is not Reason.SETTLED_BY_OPERATOR:
        return Verdict.UNDELIVERABLE if touch.delivery == "soft_bounce" else Verdict.REFUSED
    if touch.delivery:
        return _VERDICT_OF[touch.delivery]
    if touch.state is State.UNKNOWN and touch.reason is Reason.NOT_DELIVERED:
        return Verdict.INCONCLUSIVE
    return Verdict.SAVED if touch.state is State.SENT else None
