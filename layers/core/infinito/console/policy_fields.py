"""Every setting of the policy, with its label and its place in the forms."""

from dataclasses import dataclass
from typing import Literal, get_args

from infinito.console.words import TOPICS
from infinito.nurture.rules.policy import Policy, State
from infinito.runtime.translatable import _

Kind = Literal[
    "whole", "decimal", "percent", "text", "time", "flag", "choice", "ticks",
    "wholes", "items", "lines", "day", "days"
]  # fmt: skip
NEW_LEAD_TYPE = "new_lead_type"


@dataclass(frozen=True)
class Setting:
    path: str
    label: str
    kind: Kind = "whole"
    hint: str = ""
    options: dict[str, str] | None = None
    optional: bool = False  # blank means none


@dataclass(frozen=True)
class Group:
    title: str
    settings: list[Setting]
    hint: str = ""
    name: str = ""  # a name from the policy itself, shown after the title
    narrow: bool = True  # whether its fields sit side by side


@dataclass(frozen=True)
class Sheet:
    name: str
    title: str
    groups: list[Group]

    @property
    def settings(self) -> list[Setting]:
        return [setting for group in self.groups for setting in group.settings]


_CLUSTERS = {number: name for number, name in TOPICS["cluster"].items() if number}
_FREQUENCIES = TOPICS["frequency"]
_PER_LINE, _COMMAS = _("One per line."), _("Separated by commas.")
_EFFORTS = {
    "": _("The model's default"),
    "none": _("No reasoning"),
    "minimal": _("Minimal"),
    "low": _("Low"),
    "medium": _("Medium"),
    "high": _("High"),
}


def sheets(policy: Policy) -> list[Sheet]:
    return [
        _rhythm(),
        _volume(),
        _calendar(),
        _oversight(),
        _channels(),
        voice_sheet(),
        _writing(),
        _wording(policy),
        _measuring(),
        _pipedrive(),
    ]


def _each(path: str, labels: dict[str, str], *, optional: bool = False) -> list[Setting]:
    return [Setting(path.format(key), label, optional=optional) for key, label in labels.items()]


def _rhythm() -> Sheet:
    mode = [
        Setting("cadence.mode", _("How intervals are chosen"), "choice", options=TOPICS["mode"]),
        Setting(
            "cadence.channel_gap_days",
            _("Business days between e-mail and WhatsApp"),
            hint=_("0 allows both on one day."),
        ),
    ]
    after_replies = [
        Setting("cadence.reply_hold_days", _("Days of silence after a reply")),
        Setting("replies.interested_hold_days", _("After an interested reply")),
        Setting("replies.later_hold_days", _("After “later”, with no date")),
        Setting("replies.not_interested_hold_days", _("After a refusal")),
        Setting("replies.decision_days", _("Business days until a decision is overdue")),
    ]
    frequency = [
        *_each("cadence.frequency.{}", _FREQUENCIES),
        Setting("cadence.default_frequency", _("When the person has none"), "choice", options=_FREQUENCIES),
    ]
    rules = [
        Setting("cadence.active_years", _("Years without activity until dormant")),
        Setting("cadence.only_nurture_open_deals", _("No reactivations for leads with an open deal"), "flag"),
    ]
    by_cluster = _("Calendar days between touches, when intervals go by cluster.")
    groups = [
        Group(_("Mode"), mode),
        Group(_("Replies"), after_replies),
        Group(
            _("Intervals by frequency"),
            frequency,
            _("Business days between touches, when intervals go by frequency."),
        ),
        Group(_("E-mail intervals by cluster"), _each("cadence.clusters.{}.email", _CLUSTERS), by_cluster),
        Group(
            _("WhatsApp intervals by cluster"), _each("cadence.clusters.{}.whatsapp", _CLUSTERS), by_cluster
        ),
        Group(_("Cluster rules"), rules),
    ]
    return Sheet("rhythm", _("Rhythm"), groups)


def _volume() -> Sheet:
    first = [
        Setting("ignition.per_day.email", _("First e-mails a day")),
        Setting("ignition.per_day.whatsapp", _("First WhatsApp messages a day")),
        Setting("ignition.horizon_days", _("Business days booked ahead")),
    ]
    caps = [
        Setting("email.daily_cap", _("E-mails a day")),
        Setting(
            "whatsapp.official_limit", _("Meta's limit"), hint=_("Per 24 hours, for all official numbers.")
        ),
        Setting("pipedrive.daily_tokens", _("Pipedrive tokens a day")),
        Setting("model.daily_cap_usd", _("Model spending a day (US$)"), "decimal"),
    ]
    ramp_up = [
        Setting("email.ramp_up_from", _("Starts on"), "day", _("Blank for no ramp-up."), optional=True),
        Setting("email.ramp_up_start", _("E-mails on the first day")),
        Setting("email.ramp_up_growth", _("Growth each business day (%)"), "percent"),
    ]
    groups = [
        Group(
            _("First touches"),
            first,
            _("How fast new leads enter the cadence. The rest wait, customers first."),
        ),
        Group(_("Daily caps"), caps, _("Each WhatsApp number also has a cap of its own, under Senders.")),
        Group(_("E-mail ramp-up"), ramp_up, _("Mailbox providers distrust a sudden rise in volume.")),
    ]
    return Sheet("volume", _("Volume"), groups)


def _calendar() -> Sheet:
    hours = [
        Setting("calendar.opens", _("Sending starts"), "time"),
        Setting("calendar.release_until", _("Touches are spread until"), "time"),
        Setting("calendar.closes", _("Sending ends"), "time"),
        Setting("calendar.time_zone", _("Time zone"), "text"),
    ]
    states = {state: state for state in get_args(State)}
    holidays = [
        Setting("calendar.state", _("State holidays"), "choice", options=states, optional=True),
        Setting("calendar.extra_holidays", _("Other days off"), "days", _("One per line, as 25/01/2027.")),
    ]
    groups = [
        Group(_("Hours"), hours),
        Group(_("Holidays"), holidays, _("Nothing is sent on weekends or national holidays.")),
    ]
    return Sheet("calendar", _("Calendar"), groups)


def _oversight() -> Sheet:
    review = [
        Setting("review.share", _("Drafts held for approval (%)"), "percent"),
        Setting("review.clusters", _("Hold every draft for these clusters"), "ticks", options=_CLUSTERS),
    ]
    rollout = [
        Setting("rollout.shadow", _("Shadow mode: write, but neither send nor change Pipedrive"), "flag"),
        Setting(
            "rollout.pilot_filter_id",
            _("Pilot filter"),
            hint=_(
                "Only the people in this Pipedrive filter get messages. Run an ignition with it afterwards."
            ),
            optional=True,
        ),
    ]
    touches = [
        Setting("touches.max_attempts", _("Attempts for each touch")),
        Setting("touches.late_days", _("Business days until a touch is late")),
        Setting("touches.draft_days", _("Business days that a draft lasts")),
        Setting("touches.crm_read_minutes", _("Minutes that a read of Pipedrive lasts")),
    ]
    privacy = [
        Setting("privacy.retention_days", _("Days that texts are kept")),
        Setting("opt_out.legacy_requests_per_minute", _("Requests a minute to the old link")),
        Setting("opt_out.legacy_requests_per_day", _("Opt-outs a day by the old link, before they are held")),
        Setting("opt_out.legacy_link", _("Keep the old unsubscribe link working"), "flag"),
    ]
    groups = [
        Group(_("Review"), review),
        Group(_("Rollout"), rollout),
        Group(_("Touches"), touches),
        Group(_("Privacy"), privacy),
    ]
    return Sheet("oversight", _("Oversight"), groups)


def _measuring() -> Sheet:
    control = [
        Setting(
            "control.share",
            _("Organisations held out (%)"),
            "percent",
            _("Above 0 starts an experiment, which Results previews. 0 ends it for good."),
        ),
        Setting("control.months", _("Months until it ends")),
    ]
    results = [
        Setting("results.email_usd", _("Price of an e-mail (US$)"), "decimal"),
        Setting("results.whatsapp_usd", _("Price of a WhatsApp message (US$)"), "decimal"),
        Setting("results.track_clicks", _("Count clicks, if there is a domain of our own"), "flag"),
        Setting("results.email_calls", _("E-mail each owner their calls every morning"), "flag"),
    ]
    return Sheet(
        "measuring", _("Measuring"), [Group(_("Control group"), control), Group(_("Results"), results)]
    )


def _channels() -> Sheet:
    email = [
        Setting("email.reply_to", _("Replies go to"), "choice", options=TOPICS["reply_to"]),
        Setting("email.reply_mailbox", _("Mailbox for replies"), "text", optional=True),
        Setting("email.soft_bounce_limit", _("Soft bounces until an address is blocked")),
        Setting("email.pause_bounce_rate", _("Pause at this bounce rate (%)"), "percent"),
        Setting("email.pause_complaint_rate", _("Pause at this complaint rate (%)"), "percent"),
    ]
    whatsapp = [
        Setting("whatsapp.move_after_days", _("Business days until a paused sender's leads move")),
        Setting("whatsapp.failures_before_pause", _("Failures in a row until a sender is paused")),
        Setting("whatsapp.make_deadline_minutes", _("Minutes that Make has to confirm")),
        Setting(
            "whatsapp.warm_up",
            _("Warm-up"),
            "wholes",
            _("A new sender's cap on each of its first business days."),
        ),
        Setting(
            "whatsapp.stop_words", _("Stop words"), "items", _("Messages tell leads to answer the first one.")
        ),
    ]
    return Sheet("channels", _("Channels"), [Group(_("E-mail"), email), Group(_("WhatsApp"), whatsapp)])


def voice_sheet() -> Sheet:
    voice = [
        Setting(
            "messages.company",
            _("Company"),
            "text",
            _("As leads know it. Every e-mail names it, and the first WhatsApp from each number."),
        ),
        Setting(
            "messages.voice.about",
            _("Who we are"),
            "text",
            _("A sentence or two: what you do, and for whom."),
        ),
        Setting(
            "messages.voice.offer",
            _("What we sell"),
            "text",
            _("A few words, such as “esquadrias de alumínio”."),
        ),
        Setting("messages.voice.tone", _("Tone"), "text", _("Such as “próximo e direto, sem formalidade”.")),
        Setting("messages.voice.never_say", _("Never say"), "items", _COMMAS),
        Setting(
            "messages.voice.examples",
            _("Messages that we would sign"),
            "lines",
            _("Up to five, one per line."),
        ),
    ]
    senders = {"company": _("The company"), "owner": _("The lead's owner, with a signature")}
    sender = [
        Setting("email.from", _("E-mail comes from"), "choice", options=senders),
        Setting(
            "email.from_name",
            _("The company's name as a sender"),
            "text",
            _("Only if it differs from the name above."),
        ),
    ]
    groups = [Group(_("Voice"), voice, narrow=False), Group(_("E-mail"), sender, narrow=False)]
    return Sheet("voice", _("Voice"), groups)


def _writing() -> Sheet:
    messages = [
        Setting("messages.max_words", _("Most words")),
        Setting("messages.max_sentences", _("Most sentences")),
        Setting("messages.max_subject_length", _("Most characters in a subject")),
        Setting("messages.utm_source", "utm_source", "text"),
        Setting("messages.utm_campaign", "utm_campaign", "text"),
    ]
    model = [
        Setting("messages.shortlist_size", _("Items to choose among")),
        Setting("model.max_tokens", _("Tokens for each answer")),
        Setting("model.seconds_per_call", _("Seconds for each answer")),
        Setting("model.reasoning_effort", _("Reasoning effort"), "choice", options=_EFFORTS, optional=True),
        Setting(
            "model.models", _("Models"), "lines", _("One per line, in the order in which they are tried.")
        ),
    ]
    return Sheet("writing", _("Writing"), [Group(_("Messages"), messages), Group(_("Model"), model)])


def _wording(policy: Policy) -> Sheet:
    def lines(path: str, label: str, may: str, must: str = "") -> Setting:
        hint = _("One per line. May use %(may)s.", may=may)
        if must:
            hint = _("One per line. Must use %(must)s, and may use %(may)s.", must=must, may=may)
        return Setting(f"messages.{path}", label, "lines", hint)

    nurturing, reactivating = "{at_company}, {audience}", "{at_company}, {offer}, {last_purchase}"
    templates = [
        Setting("messages.templates.greetings", _("Greetings"), "lines", _PER_LINE),
        lines("templates.pitch_openings", _("Openings for an item's pitch"), nurturing, "{pitch}"),
        lines(
            "templates.dormant_pitch_openings",
            _("The same, for a dormant customer's first message"),
            nurturing,
            "{pitch}",
        ),
        lines("templates.subject_questions", _("Questions that name an item's subject"), "{topic}, {goal}"),
        lines("templates.nurture_openings", _("Nurture openings"), nurturing, "{material}"),
        lines("templates.reactivation_openings", _("Reactivation openings"), reactivating),
        lines("templates.dormant_openings", _("Openings for dormant customers"), reactivating),
        lines("templates.follow_up_openings", _("Openings days after another reactivation"), reactivating),
        lines("templates.open_deal_openings", _("Openings for a lead with an open deal"), reactivating),
        lines("templates.open_deal_questions", _("Questions for a lead with an open deal"), "{offer}"),
        lines(
            "templates.off_topic_questions", _("Questions for an item outside the lead's field"), "{offer}"
        ),
        lines("templates.nurture_subjects", _("Nurture subjects"), "{title}, {at_company}"),
        lines("templates.reactivation_subjects", _("Reactivation subjects"), "{at_company}"),
    ]
    groups = [
        Group(_("Templates"), templates, _("Used when there is no model, or its text fails the checks."))
    ]
    for name in policy.messages.question_types:
        path = f"messages.question_types.{name}"
        settings = [
            Setting(f"{path}.goal", _("What the question is for"), "text"),
            Setting(f"{path}.cues", _("Words that mark it"), "items", _COMMAS),
            lines(f"question_types.{name}.nurture", _("Nurture questions"), "{offer}"),
            lines(f"question_types.{name}.reactivation", _("Reactivation questions"), "{offer}"),
        ]
        groups.append(Group(_("Question type"), settings, name=name, narrow=False))
    for name in policy.messages.lead_types:
        settings = _lead_type(f"messages.lead_types.{name}")
        groups.append(Group(_("Lead type"), settings, _("Empty its words to remove it."), name, narrow=False))
    settings = [Setting(f"{NEW_LEAD_TYPE}.name", _("Name"), "text"), *_lead_type(NEW_LEAD_TYPE)]
    groups.append(Group(_("New lead type"), settings, narrow=False))
    return Sheet("wording", _("Wording"), groups)


def _lead_type(path: str) -> list[Setting]:
    return [
        Setting(f"{path}.keywords", _("Words that mark it"), "items", _COMMAS),
        Setting(f"{path}.interests", _("Words that mark fitting content"), "items", _COMMAS),
        Setting(f"{path}.audience", _("How messages call this audience"), "text"),
    ]


def _pipedrive() -> Sheet:
    def field(name: str, title: str, options: list[Setting], hint: str = "") -> Group:
        key = Setting(f"pipedrive.{name}.key", _("Field key"), "text", optional=True)
        return Group(title, [key, *options], hint)

    def options(name: str, labels: dict[str, str]) -> list[Setting]:
        return _each(f"pipedrive.{name}.{{}}", labels, optional=True)

    consents = {key: label for key, label in TOPICS["consent"].items() if key != "unknown"}
    ids = _("The field's key, and the id of each of its options.")
    junk = [
        Setting("pipedrive.junk.option_ids", _("Option ids"), "wholes", _COMMAS),
        Setting("pipedrive.junk.label_ids", _("Label ids"), "wholes", _COMMAS),
    ]
    types = TOPICS["channel"] | {"reply": _("Reply")}
    pace = [
        Setting("pipedrive.requests_per_second", _("Requests a second")),
        Setting("pipedrive.poll_minutes", _("Minutes between polls")),
        Setting("pipedrive.sweep_days", _("Days between full reads")),
    ]
    groups = [
        field("consent", _("Consent"), _each("pipedrive.consent.{}", consents), ids),
        field(
            "email_frequency", _("E-mail frequency"), options("email_frequency.options", _FREQUENCIES), ids
        ),
        field(
            "whatsapp_frequency",
            _("WhatsApp frequency"),
            options("whatsapp_frequency.options", _FREQUENCIES),
            ids,
        ),
        field("cluster", _("Cluster"), options("cluster.options", _CLUSTERS), ids),
        Group(_("Saved filters"), options("cluster.filters", _CLUSTERS)),
        field("junk", _("Junk"), junk),
        Group(
            _("Activity types"),
            [Setting(f"pipedrive.activity_types.{key}", label, "text") for key, label in types.items()],
        ),
        Group(_("Pace"), pace),
    ]
    return Sheet("pipedrive", "Pipedrive", groups)
