"""What the usual labels of the consent field's options mean."""

from infinito.files.columns import plain
from infinito.nurture.rules.consent import Consent

_ONLY = ("{}", "Só {}", "Somente {}", "Apenas {}", "Only {}", "{} only")
_CONSENT_LABELS = {
    Consent.EMAIL_ONLY: [form.format("e-mail") for form in _ONLY],
    Consent.WHATSAPP_ONLY: [form.format("WhatsApp") for form in _ONLY],
    Consent.BOTH: [
        "E-mail e WhatsApp",
        "WhatsApp e e-mail",
        "Ambos",
        "Sim",
        "Email and WhatsApp",
        "Email + WhatsApp",
        "Both",
        "Yes",
    ],
    Consent.NONE: ["Não aceita comunicação", "Não aceita", "Nenhum", "Não", "None", "Neither", "No"],
}
CONSENTS = {plain(label): consent for consent, labels in _CONSENT_LABELS.items() for label in labels}
