"""What the consent field allows, and what it becomes after an opt-out."""

from enum import StrEnum

from infinito.nurture.rules.crm_policy import ConsentField
from infinito.sending.channels import Channel


class Consent(StrEnum):
    BOTH = "both"
    EMAIL_ONLY = "email_only"
    WHATSAPP_ONLY = "whatsapp_only"
    NONE = "none"
    UNKNOWN = "unknown"

    def allows(self, channel: Channel) -> bool:
        return channel in _CHANNELS.get(self, ())

    def refuses(self, channel: Channel) -> bool:
        """Return whether it says no. An unknown option allows nothing, but is no refusal to inherit."""
        return self is not Consent.UNKNOWN and not self.allows(channel)

    def without(self, channel: Channel) -> "Consent":
        return _BY_CHANNELS[_CHANNELS[self] - {channel}] if self.allows(channel) else self

    def including(self, channel: Channel) -> "Consent":
        return _BY_CHANNELS[_CHANNELS[self] | {channel}] if self.refuses(channel) else self


_CHANNELS = {
    Consent.BOTH: frozenset(Channel),
    Consent.EMAIL_ONLY: frozenset({Channel.EMAIL}),
    Consent.WHATSAPP_ONLY: frozenset({Channel.WHATSAPP}),
    Consent.NONE: frozenset(),
}
_BY_CHANNELS = {channels: consent for consent, channels in _CHANNELS.items()}


def option_ids(field: ConsentField) -> dict[Consent, int]:
    return {
        Consent.BOTH: field.both,
        Consent.EMAIL_ONLY: field.email_only,
        Consent.WHATSAPP_ONLY: field.whatsapp_only,
        Consent.NONE: field.none,
    }


def consent_of(option: object, field: ConsentField) -> Consent:
    if option is None:
        return Consent.BOTH
    return next((consent for consent, id_ in option_ids(field).items() if id_ == option), Consent.UNKNOWN)
