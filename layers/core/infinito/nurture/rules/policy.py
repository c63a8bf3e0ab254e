"""Business settings: one validated document, versioned in Postgres and changed without a deploy."""

from datetime import date, datetime, time
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, ConfigDict, Field, ValidationError, field_validator, model_validator

from infinito.nurture.rules.crm_policy import Frequency, PipedrivePolicy
from infinito.nurture.rules.message_policy import MessagePolicy, ModelPolicy
from infinito.nurture.rules.policy_section import Section
from infinito.nurture.rules.reply_policy import ReplyPolicy
from infinito.nurture.rules.results_policy import ControlPolicy, ResultsPolicy
from infinito.nurture.rules.words import one_line
from infinito.runtime.problems import Invalid
from infinito.runtime.translatable import _, reworded
from infinito.sending.channels import Channel
from infinito.sending.email_addresses import normalize_email

Mode = Literal["frequency", "clusters"]
Cluster = Annotated[int, Field(ge=1, le=6)]
Days = Annotated[int, Field(ge=1, le=3650)]
Count = Annotated[int, Field(ge=0, le=10_000_000)]
State = Literal[
    "AC", "AL", "AM", "AP", "BA", "CE", "DF", "ES", "GO", "MA", "MG", "MS", "MT", "PA",
    "PB", "PE", "PI", "PR", "RJ", "RN", "RO", "RR", "RS", "SC", "SE", "SP", "TO",
]  # fmt: skip

ENGINE_ZONE = "America/Sao_Paulo"
ENGINE_HOURS = (time(8), time(17, 55))


def _mailbox(text: str) -> str:
    if address := normalize_email(text):
        return address
    raise ValueError(_("is not a valid e-mail address"))


class CalendarPolicy(Section):
    time_zone: str = ENGINE_ZONE
    opens: time = time(8)
    closes: time = time(18)
    release_until: time = time(17)
    """A day's touches are spread up to this time; what remains of the day is for retries."""
    state: State | None = None
    """Adds this state's holidays."""
    extra_holidays: tuple[date, ...] = Field((), max_length=1000)

    @field_validator("time_zone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            raise ValueError(_("is not a known time zone")) from None
        return name

    @model_validator(mode="after")
    def _hours_fit_the_engine(self) -> Self:
        if any(hour.tzinfo for hour in (self.opens, self.release_until, self.closes)):
            raise ValueError(_("give the hours without an offset"))
        if not self.opens < self.release_until < self.closes:
            raise ValueError(
                reworded(
                    "opens, release_until and closes must come in that order",
                    _("the start, the last release and the end of sending must come in that order"),
                )
            )
        if not ENGINE_HOURS[0] < self._at_the_engine(self.release_until) <= ENGINE_HOURS[1]:
            raise ValueError(
                reworded(
                    "release_until must fall while the engine runs, 08:00-17:55 in São Paulo",
                    _("the last release must fall while the engine runs, 08:00-17:55 in São Paulo"),
                )
            )
        return self

    def opens_before_the_engine(self) -> bool:
        return not ENGINE_HOURS[0] <= self._at_the_engine(self.opens) <= ENGINE_HOURS[1]

    def _at_the_engine(self, hour: time) -> time:
        moment = datetime.combine(date(2027, 1, 4), hour, ZoneInfo(self.time_zone))
        return moment.astimezone(ZoneInfo(ENGINE_ZONE)).time()


class FrequencyDays(Section):
    mensal: Days = 21
    bimestral: Days = 42
    semestral: Days = 126


class ClusterDays(Section):
    email: Days
    whatsapp: Days


class CadencePolicy(Section):
    mode: Mode = "frequency"
    frequency: FrequencyDays = FrequencyDays()
    """Business days between touches in mode `frequency`."""
    default_frequency: Frequency = "mensal"
    clusters: dict[Cluster, ClusterDays] = Field(
        default={
            1: ClusterDays(email=180, whatsapp=180),
            2: ClusterDays(email=21, whatsapp=45),
            3: ClusterDays(email=21, whatsapp=30),
            4: ClusterDays(email=14, whatsapp=18),
            5: ClusterDays(email=30, whatsapp=90),
            6: ClusterDays(email=30, whatsapp=60),
        },
        min_length=6,
    )
    """Calendar days between touches in mode `clusters`."""
    active_years: int = Field(2, ge=1, le=20)
    """A lead with no activity for this long is dormant."""
    only_nurture_open_deals: bool = False
    """Spares a lead who has an open deal the reactivation messages."""
    channel_gap_days: int = Field(1, ge=0, le=10)
    """Business days between a person's e-mail and their WhatsApp. 0 allows both on one day."""
    reply_hold_days: Days = 30
    """A reply that says nothing more definite holds both channels for this many calendar days."""

    def books_like(self, other: "CadencePolicy") -> bool:
        """Return whether a change from one to the other leaves every touch where it is."""
        return self == other.model_copy(update={"reply_hold_days": self.reply_hold_days})


class FirstTouchesPerDay(Section):
    email: Count = 24
    whatsapp: Count = 8

    def of(self, channel: Channel) -> int:
        return int(getattr(self, channel))


class IgnitionPolicy(Section):
    per_day: FirstTouchesPerDay = FirstTouchesPerDay()
    horizon_days: Days = 20
    """Business days booked ahead; everyone else waits."""


class EmailPolicy(Section):
    model_config = ConfigDict(serialize_by_alias=True)

    from_: Literal["company", "owner"] = Field("company", alias="from")
    """`owner` is the lead's salesperson: by name, with a signature, and by address if it is on our domain."""
    from_name: Annotated[str, AfterValidator(one_line)] = Field("", max_length=100)
    """The company's name as a sender. Empty means `messages.company`."""
    daily_cap: Count = 500
    ramp_up_from: date | None = None
    """From this day the cap starts at `ramp_up_start`, and grows until it is `daily_cap`."""
    ramp_up_start: int = Field(24, ge=1, le=10_000_000)
    ramp_up_growth: float = Field(0.15, ge=0.01, le=1)
    """By how much it grows each business day. 15% doubles it in a week."""
    reply_to: Literal["owner", "mailbox"] = "owner"
    reply_mailbox: Annotated[str, AfterValidator(_mailbox)] | None = None
    """Also receives the replies of leads whose owner has left."""
    soft_bounce_limit: int = Field(5, ge=1, le=100)
    """This many soft bounces in a row suppress the address."""
    pause_bounce_rate: float = Field(0.04, gt=0, lt=0.05)
    """SES reviews an account at 5%."""
    pause_complaint_rate: float = Field(0.0008, gt=0, lt=0.001)
    """SES reviews an account at 0.1%."""

    @model_validator(mode="after")
    def _mailbox_is_given(self) -> Self:
        if self.reply_to == "mailbox" and not self.reply_mailbox:
            raise ValueError(
                reworded(
                    "reply_mailbox is needed when reply_to is mailbox",
                    _("give the mailbox when replies go to one mailbox"),
                )
            )
        return self


class WhatsAppPolicy(Section):
    warm_up: tuple[Count, ...] = Field((5, 5, 10, 10, 15, 15, 20, 20, 25, 25), max_length=120)
    """A new sender's cap on each of its first business days."""
    official_limit: Count = 250
    """Meta's limit per moving 24 hours, shared by all official senders."""
    move_after_days: Days = 2
    """Business days for which a sender must be out before its leads move to another."""
    failures_before_pause: int = Field(3, ge=1, le=100)
    make_deadline_minutes: int = Field(30, ge=5, le=1440)
    """How long a Make scenario has to call back before its touch is `unknown`."""
    stop_words: tuple[Annotated[str, Field(pattern=r"\w", max_length=60)], ...] = Field(
        ("sair", "parar", "pare", "stop", "cancelar", "descadastrar"), min_length=1, max_length=100
    )
    """The first one is the word that messages tell leads to answer."""


class ReviewPolicy(Section):
    share: float = Field(0, ge=0, le=1)
    """The share of drafts held for approval: 1 holds all."""
    clusters: tuple[Cluster, ...] = ()
    """Every draft for these clusters is held."""


class TouchPolicy(Section):
    max_attempts: int = Field(3, ge=1, le=10)
    crm_read_minutes: int = Field(15, ge=5, le=1440)
    """An older read of the person is repeated before sending."""
    draft_days: Days = 5
    """A draft older than this many business days is written again."""
    late_days: Days = 5
    """A touch this many business days late raises an alarm."""


class OptOutPolicy(Section):
    legacy_link: bool = True
    """Whether the unsigned `/unsubscribe?pessoa_id=` link is served."""
    legacy_requests_per_minute: int = Field(30, ge=1, le=100_000)
    legacy_requests_per_day: int = Field(20, ge=0, le=100_000)
    """Past this many people in a day, the link stops their e-mail but its writes to Pipedrive are held."""


class PrivacyPolicy(Section):
    retention_days: int = Field(365, ge=30, le=3650)
    """Message texts, replies and providers' events are pruned after this."""


class RolloutPolicy(Section):
    shadow: bool = False
    """Composes, but neither sends nor writes to the CRM."""
    pilot_filter_id: int | None = Field(None, ge=1, lt=2**63)
    """Only the people in this Pipedrive filter are messaged."""


class Policy(Section):
    calendar: CalendarPolicy = CalendarPolicy()
    cadence: CadencePolicy = CadencePolicy()
    ignition: IgnitionPolicy = IgnitionPolicy()
    email: EmailPolicy = EmailPolicy()
    whatsapp: WhatsAppPolicy = WhatsAppPolicy()
    # Checking every default template is slow, so a test does it, and not each cold start.
    messages: MessagePolicy = MessagePolicy.model_construct()
    model: ModelPolicy = ModelPolicy()
    replies: ReplyPolicy = ReplyPolicy()
    review: ReviewPolicy = ReviewPolicy()
    touches: TouchPolicy = TouchPolicy()
    opt_out: OptOutPolicy = OptOutPolicy()
    privacy: PrivacyPolicy = PrivacyPolicy()
    rollout: RolloutPolicy = RolloutPolicy()
    control: ControlPolicy = ControlPolicy()
    results: ResultsPolicy = ResultsPolicy()
    pipedrive: PipedrivePolicy = PipedrivePolicy()

    @classmethod
    def from_stored(cls, document: dict[str, Any]) -> Self:
        """Load a saved policy. A later release may have saved it, so unknown fields are ignored."""
        return cls.model_validate(document, extra="ignore")

    def patched(self, patch: dict[str, Any]) -> "Policy":
        """Apply a JSON merge patch, in which null returns a field to its default."""
        return Policy.model_validate(_merge(self.model_dump(mode="json"), patch))


def _merge(target: object, patch: object) -> object:
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None and key in merged:
            del merged[key]
        else:
            merged[key] = _merge(merged.get(key), value)
    return merged


def checked_patch(policy: Policy, patch: dict[str, Any]) -> Policy:
    """Return the policy under an operator's merge patch, or raise `Invalid` with the fields at fault."""
    try:
        return policy.patched(patch)
    except ValidationError as error:
        raise Invalid.from_errors(error.errors()) from None
    except RecursionError:
        raise Invalid("The policy is nested too deeply.") from None
