"""The states of leads and of invites: who may receive, who qualifies, and what follows what."""

from infinito.wallet.rules.vocabulary import InviteState, LeadState, SettableState

ELIGIBLE_STATES: tuple[LeadState, ...] = ("engaging", "qualified")


def qualifies(state: LeadState, score: int, threshold: int) -> bool:
    return state == "engaging" and score >= threshold


def state_after(requested: SettableState, *, has_qualified: bool) -> LeadState:
    """Return the state to store. A lead qualifies once in its life, so it comes back as `qualified`."""
    return "qualified" if requested == "engaging" and has_qualified else requested


def invite_state_after(state: InviteState, *, sent_before: int, sent_now: int) -> InviteState:
    """Return an invite's state. The count falls when an invite turns out not to have arrived."""
    if state == "joined":
        return state
    if sent_now > sent_before:
        return "pending"
    return state if sent_now else "none"
