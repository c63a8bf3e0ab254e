"""What a message in Chatwoot says about a WhatsApp send of ours."""

import re

from infinito.providers.chatwoot.messages import Message
from infinito.sending.evidence import DeliveryEvent, Verdict
from infinito.sending.words import bare_words

DAY_SECONDS = 24 * 3600


_META_CODES = {
    4: (Verdict.RETRY_LATER, "too many calls"),
    80007: (Verdict.RETRY_LATER, "the account's rate limit"),
    130429: (Verdict.RETRY_LATER, "too many messages at once"),
    131056: (Verdict.RETRY_LATER, "too many messages to this person"),
    131049: (Verdict.RETRY_LATER, "the person's limit of marketing messages"),
    131050: (Verdict.OPTED_OUT, "the person stopped our marketing messages"),
    131026: (Verdict.UNDELIVERABLE, "the number cannot receive it"),
    130472: (Verdict.REFUSED, "held back by an experiment"),
    131047: (Verdict.REFUSED, "free text outside the 24-hour window"),
    132000: (Verdict.REFUSED, "wrong number of template parameters"),
    132005: (Verdict.REFUSED, "the filled-in template is too long"),
    132012: (Verdict.REFUSED, "a template parameter has the wrong format"),
    132018: (Verdict.REFUSED, "a template parameter has forbidden characters"),
    190: (Verdict.PAUSE_SENDER, "the access token has expired"),
    368: (Verdict.PAUSE_SENDER, "blocked for a breach of policy"),
    131031: (Verdict.PAUSE_SENDER, "the account is locked"),
    131042: (Verdict.PAUSE_SENDER, "a payment problem"),
    131048: (Verdict.PAUSE_SENDER, "limited for spam"),
    132001: (Verdict.PAUSE_SENDER, "the template does not exist"),
    132015: (Verdict.PAUSE_SENDER, "the template is paused"),
    132016: (Verdict.PAUSE_SENDER, "the template is disabled"),
}
_META_WAITS = {131049: DAY_SECONDS}

_NO_TEMPLATE = re.compile(r"template not found|invalid template name", re.IGNORECASE)
_BAD_META_TOKEN = re.compile(r"access token|session has expired", re.IGNORECASE)
_META_RATE_LIMIT = re.compile(r"rate limit hit|request limit reached", re.IGNORECASE)
# No list of these is complete: Chatwoot stores whatever its exception said.
_BRIDGE_MISCONFIGURED = re.compile(
    r"connection refused|getaddrinfo|could not resolve|no (?:public )?ip addresses|certificate|^40[134]\b",
    re.IGNORECASE,
)
_BRIDGE_NOT_REACHED = re.compile(
    r"failed to open tcp|open ?timeout|timed out connecting|connect(?:ion)? time(?:d )?out|ssl_connect"
    r"|no route to host|network is unreachable",
    re.IGNORECASE,
)

# Evolution's notes in its three languages, and the keys that show when a translation is missing.
_NOT_ON_WHATSAPP_NOTE = re.compile(
    r"cw message numbernotinwhatsapp"
    r"|the message was not sent as the contact is not a valid whatsapp number"
    r"|a mensagem nao foi enviada (?:pois|porque) o contato nao e um numero (?:d[eo] )?"
    r"(?:whatsapp valido|valido d[eo] whatsapp)"
    r"|el mensaje no fue enviado porque el contacto no es un numero de whatsapp valido"
)
_NOT_SENT_NOTE = re.compile(
    r"cw message notsent"
    r"|the message could not be sent please check your connection"
    r"|(?:nao foi possivel enviar a mensagem|a mensagem nao pode ser enviada) (?:por favor )?"
    r"verifique (?:a )?sua conexao"
    r"|el mensaje no se pudo enviar comprueba tu conexion"
)


def read_status(message: Message, *, official: bool = False) -> DeliveryEvent:
    """Return what our own outgoing message shows. Chatwoot's `sent` alone means only that it was saved."""
    if message.status in ("delivered", "read"):
        return DeliveryEvent(Verdict(message.status))
    if message.error_code is not None:
        verdict, meaning = _META_CODES.get(message.error_code, (Verdict.REFUSED, "not delivered"))
        return DeliveryEvent(
            verdict, f"Meta {message.error_code}: {meaning}", _META_WAITS.get(message.error_code)
        )
    source_id = message.source_id or ""
    if source_id.startswith("WAID:"):  # a bridge writes this after sending, even over a timeout
        return DeliveryEvent(Verdict.SENT)
    if message.status == "failed":
        return _failure_without_code(
            message.external_error or "", official=official or source_id.startswith("wamid")
        )
    return DeliveryEvent(Verdict.SENT if source_id else Verdict.SAVED)


def _failure_without_code(error: str, *, official: bool) -> DeliveryEvent:
    if _NO_TEMPLATE.search(error):
        return DeliveryEvent(Verdict.PAUSE_SENDER, "The inbox needs an approved template")
    if _BAD_META_TOKEN.search(error):
        return DeliveryEvent(Verdict.PAUSE_SENDER, "Meta refuses the inbox's access token")
    if official and _META_RATE_LIMIT.search(error) and "spam" not in error.lower():
        return DeliveryEvent(Verdict.RETRY_LATER, "Meta: too many messages at once")
    if official:
        return DeliveryEvent(Verdict.REFUSED, "Meta reported a failure without a code")
    if _BRIDGE_MISCONFIGURED.search(error):
        return DeliveryEvent(Verdict.PAUSE_SENDER, "Chatwoot cannot reach the bridge")
    if _BRIDGE_NOT_REACHED.search(error):
        return DeliveryEvent(Verdict.BRIDGE_FAILURE, "Chatwoot could not connect to the bridge")
    # The bridge may have had the message, and a slow one sends it all the same.
    return DeliveryEvent(Verdict.INCONCLUSIVE, "Chatwoot got no confirmation of the send")


def read_bridge_note(text: str | None) -> DeliveryEvent | None:
    """Return the failure that a bridge reports in a private note, or None for any other note."""
    # The bridge appends its error in italics.
    sentence = bare_words((text or "")[:500].partition(" _")[0])
    if _NOT_ON_WHATSAPP_NOTE.fullmatch(sentence):
        return DeliveryEvent(Verdict.UNDELIVERABLE, "The bridge says that the number is not on WhatsApp")
    if _NOT_SENT_NOTE.fullmatch(sentence):
        return DeliveryEvent(Verdict.BRIDGE_FAILURE, "The bridge could not send the message")
    return None
