"""Why things happen: the closed vocabulary of touches, enrolments, pauses and the timeline."""

from enum import StrEnum
from typing import Self


class ExplainedCode(StrEnum):
    """Each member is declared as its code and its explanation."""

    explanation: str

    def __new__(cls, value: str, explanation: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_, member.explanation = value, explanation
        return member


class Reason(ExplainedCode):
    # Booking
    FIRST_TOUCH = "first_touch", "Booked into a free slot."
    NEXT_IN_CADENCE = "next_in_cadence", "Booked one interval after the last touch."
    REBOOKED = "rebooked", "Booked again after a change of the cadence, or because an obstacle went away."
    ACTIVITY_ADOPTED = "activity_adopted", "Follows an activity that was already in Pipedrive."
    AWAY = "away", "An automatic reply said that the person is away until then."
    MOVED_BY_HAND = "moved_by_hand", "A salesperson moved the activity."
    WAITING_FOR_SLOT = "waiting_for_slot", "On the waiting list, until a day within the horizon has room."

    # Progress
    RELEASED = "released", "Its turn came, and writing began."
    DRAFTED = "drafted", "The message is written and has passed the checks."
    HELD_FOR_REVIEW = "held_for_review", "The policy holds this draft for approval."
    NAME_WARNS = (
        "name_warns",
        "The name in Pipedrive says that the person has died, or must not be contacted.",
    )
    EDIT_REPLACED = "edit_replaced", "It replaces a text that an operator had edited, so it needs approval."
    APPROVED = "approved", "An operator approved the draft."
    GATE_PASSED = "gate_passed", "Every check passed, and the send was claimed."
    DRAFT_STALE = "draft_stale", "The draft was too old or no longer fitted, and is written again."
    CRM_READ_STALE = "crm_read_stale", "The person is read from Pipedrive again before sending."

    # Waiting
    NOT_DUE = "not_due", "Its date has not come."
    OUTSIDE_HOURS = "outside_hours", "It is outside business hours."
    HELD = "held", "The lead is on hold, after a reply or by an operator."
    OUTSIDE_PILOT = "outside_pilot", "A pilot is running, and this lead is not in its filter."
    SHADOW_MODE = "shadow_mode", "Shadow mode is on, so nothing is sent."
    ALREADY_SENT_TODAY = "already_sent_today", "This address has had a message on this channel today."
    CHANNEL_GAP = "channel_gap", "The person's other channel has that day, so this one takes a later day."
    POOL_EMPTY = "pool_empty", "The content pool has no active item, so a first touch waits for one."
    DAILY_CAP = "daily_cap", "The day's cap is reached."
    NO_SENDER = "no_sender", "No WhatsApp sender is available."
    SENDER_PAUSED = "sender_paused", "The lead's WhatsApp sender is paused."
    SENDER_FULL = "sender_full", "The WhatsApp sender has sent its messages for the day."
    SENDER_BUSY = "sender_busy", "The WhatsApp sender must wait before its next message."
    OFFICIAL_LIMIT = "official_limit", "Meta's limit, shared by all official numbers, is reached."
    AWAITING_ACTIVITY = "awaiting_activity", "Make needs the Pipedrive activity, which does not exist yet."
    OPT_OUT_UNREAD = "opt_out_unread", "An unknown person has just opted out, and may have this address."
    PROVIDER_BUSY = "provider_busy", "The provider asked us to wait, or could not be reached."
    CRM_UNAVAILABLE = "crm_unavailable", "Pipedrive could not be read."
    MODEL_UNAVAILABLE = "model_unavailable", "The model did not answer."
    WORKER_LOST = "worker_lost", "The worker stopped before it finished."

    # Pauses
    PAUSED_BY_OPERATOR = "paused_by_operator", "An operator paused it."
    ACCOUNT_FAULT = "account_fault", "The provider refuses our account: its key, credit or set-up."
    BUDGET_SPENT = "budget_spent", "The day's budget is spent."
    TOO_MANY_UNKNOWN = "too_many_unknown", "Five sends in a row got no answer."
    TOO_MANY_FAILURES = "too_many_failures", "Several sends in a row failed."
    BOUNCE_RATE = "bounce_rate", "The bounce rate is near the level at which SES reviews an account."
    COMPLAINT_RATE = "complaint_rate", "The complaint rate is near the level at which SES reviews an account."
    CONSENT_FIELD_BROKEN = (
        "consent_field_broken",
        "The consent field, or an option of it, is not in Pipedrive.",
    )
    RESTORED = "restored", "The database was restored, and must be reconciled with Pipedrive."

    # Outcomes
    ACCEPTED = "accepted", "The provider accepted the message."
    NO_ANSWER = (
        "no_answer",
        "The provider did not answer, so the message may have gone. It is not sent again.",
    )
    CONFIRMED = "confirmed", "The provider's evidence shows that the message was sent."
    SETTLED_BY_OPERATOR = "settled_by_operator", "An operator recorded the outcome."
    REFUSED = "refused", "The provider refused this message."
    NOT_DELIVERED = "not_delivered", "The provider took the message, then reported that it did not go."
    ATTEMPTS_USED_UP = "attempts_used_up", "Every attempt failed."
    POOL_EXHAUSTED = "pool_exhausted", "This lead has had every item in the content pool."
    CLOSED_BY_HAND = "closed_by_hand", "The activity was completed in Pipedrive."
    CLOSED_BY_CALLBACK = "closed_by_callback", "An outside callback closed it."
    WORDING_EXHAUSTED = "wording_exhausted", "The lead has had every text that the templates can give."
    REJECTED_IN_REVIEW = "rejected_in_review", "An operator rejected the draft."

    # Stops
    NO_CONTACT = "no_contact", "The person has no valid address for this channel."
    NO_CONSENT = "no_consent", "The consent field in Pipedrive does not allow this channel."
    UNKNOWN_CONSENT = "unknown_consent", "The consent field holds an option that the policy does not know."
    OPTED_OUT = "opted_out", "The person opted out of this channel."
    OPT_OUT_HELD = (
        "opt_out_held",
        "Opted out through the unsigned link, on a day with too many such requests. Pipedrive is told later.",
    )
    COMPLAINED = "complained", "The person reported a message as spam."
    HARD_BOUNCE = "hard_bounce", "The address does not exist, or cannot receive messages."
    SOFT_BOUNCES = "soft_bounces", "Too many messages in a row bounced."
    WRONG_PERSON = "wrong_person", "A reply said that the address does not reach this person."
    AWAITING_DECISION = "awaiting_decision", "A reply may be a request to stop, and waits for a decision."
    DUPLICATE_ADDRESS = "duplicate_address", "Another person with the same address has its cadence."
    ADDRESS_REFUSED = "address_refused", "Another person with the same address refuses this channel."
    JUNK = "junk", "The person is marked as Junk."
    DELETED = "deleted", "The person was deleted in Pipedrive."
    MERGED = "merged", "The person was merged into another."
    ERASED = "erased", "The person, or another with the same address, was erased on request."
    NO_CLUSTER = "no_cluster", "The person is dormant and has no won deal, so is in no cluster."
    HELD_OUT = "held_out", "The lead is in the control group, and gets nothing until the experiment ends."
    ACTIVITY_DELETED = "activity_deleted", "A salesperson deleted the activity, which stops this channel."

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        """Keep a code that a later release has stored, so that a rollback can read and save its row."""
        if not isinstance(value, str):
            return None
        later = str.__new__(cls, value)
        later._name_, later._value_, later.explanation = value.upper(), value, value
        return later


# Suppressions that the person asked for, and that must therefore reach the CRM.
OPT_OUTS = (Reason.OPTED_OUT, Reason.COMPLAINED)
