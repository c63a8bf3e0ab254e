"""The part of the policy that describes one Pipedrive account. Keys and option ids differ in each."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from infinito.nurture.rules.policy_section import Section
from infinito.runtime.translatable import _
from infinito.sending.channels import Channel

Frequency = Literal["mensal", "bimestral", "semestral"]
FieldKey = Annotated[str, Field(pattern=r"^[0-9A-Za-z_]{1,64}$")]
TypeKey = Annotated[str, Field(min_length=1, max_length=100)]


class ConsentField(Section):
    key: FieldKey | None = None
    """Until this is set, nobody is enrolled."""
    email_only: int = 394
    whatsapp_only: int = 395
    both: int = 396
    """An empty field means the same."""
    none: int = 397

    @model_validator(mode="after")
    def _options_differ(self) -> Self:
        if len({self.email_only, self.whatsapp_only, self.both, self.none}) < 4:
            raise ValueError(_("the four options must have different ids"))
        return self


class FrequencyField(Section):
    key: FieldKey | None = None
    options: dict[Frequency, int] = Field(default_factory=dict)
    """The option id of each frequency."""


class ClusterField(Section):
    key: FieldKey | None = None
    """Created, with its six filters, by `infinito setup` or on the first switch to mode `clusters`."""
    options: dict[int, int] = Field(default_factory=dict)
    """The option id of each cluster."""
    filters: dict[int, int] = Field(default_factory=dict)
    """The saved filter of each cluster."""


class JunkMark(Section):
    label_ids: tuple[int, ...] = ()
    """A person with any of these labels is Junk."""
    key: FieldKey | None = None
    option_ids: tuple[int, ...] = ()
    """So is a person whose field `key` holds any of these options."""


class ActivityTypes(Section):
    email: TypeKey = "nutricao_email"
    whatsapp: TypeKey = "nutricao_whatsapp"
    reply: TypeKey = "task"
    """The type of the activity that tells an owner about a reply."""

    @model_validator(mode="after")
    def _types_differ(self) -> Self:
        if len({self.email, self.whatsapp, self.reply}) < 3:
            raise ValueError(_("the three types must differ"))
        return self

    def of(self, channel: Channel) -> str:
        return str(getattr(self, channel))

    def channel_of(self, type_key: str | None) -> Channel | None:
        return next((channel for channel in Channel if self.of(channel) == type_key), None)


class PipedrivePolicy(Section):
    consent: ConsentField = ConsentField()
    email_frequency: FrequencyField = FrequencyField()
    whatsapp_frequency: FrequencyField = FrequencyField()
    cluster: ClusterField = ClusterField()
    junk: JunkMark = JunkMark()
    activity_types: ActivityTypes = ActivityTypes()
    daily_tokens: int = Field(25_000, ge=100, le=10**9)
    """Our share of the company's daily API budget. Only opt-outs may go past it."""
    requests_per_second: int = Field(8, ge=1, le=100_000)
    """Shared by all Lambdas. Pipedrive's smallest plan allows 10."""
    poll_minutes: int = Field(15, ge=5, le=60)
    """How often changes are polled in business hours. Outside them it is hourly."""
    sweep_days: int = Field(7, ge=1, le=365)
    """How often every lead is read again, for deal counts that changed unannounced."""
