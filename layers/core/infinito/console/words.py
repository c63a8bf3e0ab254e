"""What the console calls each value of the product's closed vocabularies."""

from typing import Any

from infinito.console.language import Language
from infinito.nurture.rules.clusters import NAMES
from infinito.nurture.rules.reasons import Reason
from infinito.runtime.translatable import _

_STATES = {
    "scheduled": _("Scheduled"),
    "composing": _("Being written"),
    "review": _("In review"),
    "ready": _("Ready to send"),
    "sending": _("Being sent"),
    "sent": _("Message sent"),
    "unknown": _("Outcome unknown"),
    "failed": _("Failed"),
    "skipped": _("Skipped"),
    "cancelled": _("Cancelled"),
}
_CHANNELS = {"email": _("E-mail"), "whatsapp": _("WhatsApp")}

TOPICS: dict[str, dict[Any, str]] = {
    "channel": _CHANNELS,
    "state": _STATES,
    "kind": {"nurture": _("Nurture"), "reactivation": _("Reactivation")},
    "cluster": {
        **{str(number): f"{number} · {name}" for number, name in NAMES.items()},
        None: _("No cluster"),
    },
    "mode": {"frequency": _("By each person's frequency"), "clusters": _("By cluster")},
    "frequency": {"mensal": _("Monthly"), "bimestral": _("Every two months"), "semestral": _("Twice a year")},
    "consent": {
        "both": _("E-mail and WhatsApp"),
        "email_only": _("E-mail only"),
        "whatsapp_only": _("WhatsApp only"),
        "none": _("No channel"),
        "unknown": _("Unknown option"),
    },
    "lead_status": {
        "present": _("In Pipedrive"),
        "unread": _("Not read from Pipedrive yet"),
        "deleted": _("Deleted in Pipedrive"),
        "merged": _("Merged"),
        "erased": _("Erased"),
    },
    "event": {
        **_STATES,
        "enrolled": _("Enrolled"),
        "waiting": _("Put on the waiting list"),
        "stopped": _("Cadence stopped"),
        "held": _("Hold began"),
        "contact_imported": _("Earlier contact imported"),
        "resumed": _("Hold ended"),
        "replied": _("Replied"),
        "delivery": _("Delivery report"),
        "opted_out": _("Opted out"),
        "suppressed": _("Address blocked"),
        "lifted": _("Block lifted"),
        "consent_changed": _("Consent changed in Pipedrive"),
        "consent_written": _("Consent written to Pipedrive"),
        "address_changed": _("Address changed"),
        "cluster_changed": _("Cluster changed"),
        "deal_opened": _("Deal opened"),
        "deal_won": _("Deal won"),
        "deleted": _("Deleted in Pipedrive"),
        "merged": _("Merged"),
        "odd_record": _("Something is odd in the record"),
        "activity_adopted": _("Activity adopted"),
        "duplicate_closed": _("Duplicate activity closed"),
        "guard_error": _("Could not check for a duplicate activity"),
    },
    "delivery": {
        "soft_bounce": _("Bounced for now"),
        "returned": _("Returned by the mailbox"),
        "delivered": _("Delivered"),
        "read": _("Read"),
        "bounced": _("Bounced"),
        "complained": _("Reported as spam"),
    },
    "nature": {"human": _("Reply"), "automatic": _("Automatic reply"), "stop": _("Asked to stop")},
    "source": {
        "link": _("Unsubscribe link"),
        "legacy_link": _("Old unsubscribe link"),
        "preferences": _("Preferences page"),
        "stop_word": _("Stop word"),
        "operator": _("Operator"),
        "merge": _("Merged"),
        "erasure": _("Erasure"),
        "ses": "Amazon SES",
        "meta": "Meta",
        "chatwoot": "Chatwoot",
    },
    "oddity": {
        "blank_name": _("The name is blank."),
        "invalid_email": _("The e-mail address in Pipedrive is not valid."),
        "invalid_phone": _("The phone number in Pipedrive is not valid."),
        "unknown_consent": _("The consent field holds an option that the policy does not know."),
        "unknown_frequency": _("A frequency field holds an option that the policy does not know."),
        "unreadable_record": _("The record in Pipedrive could not be read."),
    },
    "writer": {
        "model": _("Written by the model"),
        "template": _("Written from a template"),
        "operator": _("Edited by an operator"),
    },
    "subject": {"all": _("All sending"), **_CHANNELS, "pipedrive": "Pipedrive", "model": _("Model")},
    "content_status": {
        "active": _("Active"),
        "draft": _("Draft"),
        "pending": _("Being summarised"),
        "failed": _("Failed"),
        "archived": _("Archived"),
    },
    "import_outcome": {"added": _("New"), "updated": _("Updated"), "unchanged": _("Unchanged")},
    "transport": {
        "bridge": _("Chatwoot bridge"),
        "official": _("Official WhatsApp API"),
        "make": _("Make scenario"),
    },
    "reply_to": {"owner": _("The lead's owner"), "mailbox": _("One mailbox")},
    "job": {"ignition": _("Ignition"), "rebooking": _("Rebooking"), "reconciliation": _("Reconciliation")},
    "job_state": {"running": _("Running"), "done": _("Finished"), "failed": _("Failed")},
    "limit": {
        "senders": _("The number of senders"),
        "email.daily_cap": _("The daily e-mail cap"),
        "whatsapp.official_limit": _("Meta's limit"),
        "pipedrive.daily_tokens": _("The Pipedrive token budget"),
        "model.daily_cap_usd": _("The model budget"),
        "ignition.per_day.email": _("First e-mails a day"),
        "ignition.per_day.whatsapp": _("First WhatsApp messages a day"),
    },
    "role": {
        "operator": _("Operator"),
        "viewer": _("Viewer"),
        "callback": _("Cadence callback"),
        "webhook": _("Webhooks"),
    },
    "action": {
        "pause": _("Paused sending"),
        "resume": _("Resumed sending"),
        "policy.change": _("Changed the policy"),
        "ignition": _("Started an ignition"),
        "reconciliation": _("Started a reconciliation"),
        "content.add": _("Added content"),
        "content.edit": _("Edited content"),
        "content.archive": _("Archived content"),
        "content.retry": _("Asked for a new summary"),
        "content.import": _("Imported a content file"),
        "feed.add": _("Added a feed"),
        "feed.poll": _("Checked a feed"),
        "feed.remove": _("Removed a feed"),
        "lead.hold": _("Put a lead on hold"),
        "lead.resume": _("Ended a lead's hold"),
        "lead.reply": _("Recorded a reply"),
        "lead.opt_out": _("Recorded an opt-out"),
        "lead.lift": _("Lifted a block"),
        "lead.export": _("Exported a lead's data"),
        "lead.erase": _("Erased a lead"),
        "touch.approve": _("Approved a draft"),
        "touch.reject": _("Rejected a draft"),
        "touch.settle": _("Settled an unknown outcome"),
        "sender.add": _("Added a sender"),
        "sender.change": _("Changed a sender"),
        "sender.pause": _("Paused a sender"),
        "sender.resume": _("Resumed a sender"),
        "sender.retire": _("Retired a sender"),
        "import.history": _("Imported past messages"),
        "import.opt_outs": _("Imported opt-outs"),
        "import.activities": _("Imported activities"),
        "key.issue": _("Issued a key"),
        "key.revoke": _("Revoked a key"),
    },
    "wallet_state": {
        "engaging": _("Engaging"),
        "qualified": _("Qualified"),
        "student": _("Student"),
        "inactive": _("Inactive"),
    },
    "wallet_status": {"draft": _("Draft"), "published": _("Published"), "archived": _("Archived")},
    "wallet_channel": {**_CHANNELS, "external": _("External")},
    "ledger": {"consumption": _("Consumed"), "penalty": _("Missed the deadline")},
}


def word(language: Language, topic: str, value: object) -> str:
    """Return the page's word for a stored value, or the value itself if it has none."""
    known = TOPICS[topic].get(None if value is None else str(value))
    return language.say(known) if known else str(value)


def explanation(language: Language, reason: str) -> str:
    return language.say(Reason(reason).explanation)
