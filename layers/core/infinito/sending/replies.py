"""What a WhatsApp reply is: a request to stop, a machine's answer, or a person's."""

import re
from collections.abc import Iterable

from infinito.sending.words import bare_words

MAX_REPLY_LENGTH = 4096  # WhatsApp's own limit

# Wording that only a business's greeting or away message has. One is enough.
_MACHINE_WORDING = re.compile(
    r"\bagradece (?:o |a )?(?:seu|sua) (?:contato|mensagem)\b"
    r"|\bnao estamos disponiveis no momento\b"
    r"|\bfora d[oe] (?:nosso )?(?:horario de (?:atendimento|funcionamento)|expediente)\b.*\b\w+remos\b"
    r"|\b(?:digite|escolha|selecione) (?:o numero d[aeo]|uma das opcoes|a opcao|\d para)\b"
)
_SAYS_IT_IS_AUTOMATIC = re.compile(
    r"^\W*(?:mensagem|resposta) autom[aá]tica\s*[]):*\n-]"
    r"|\b(?:esta|essa) [eé] uma (?:mensagem|resposta) autom[aá]tica\b(?![^.!\n]*\?)",
    re.IGNORECASE,
)
# Wording that a polite person might use too. It takes two kinds.
_HINTS = tuple(
    re.compile(pattern)
    for pattern in (
        r"\b(?:agradecemos|obrigad[oa] por entrar em contato|recebemos (?:a )?sua mensagem)\b",
        r"\bbem vind[oa]s?\b",
        r"\bcomo (?:podemos|posso) (?:te |lhe )?(?:ajudar|ajuda l[oa])\b",
        r"\b(?:responderemos|retornaremos|atenderemos|sera atendid[oa]|ira (?:te |lhe )?atende\w*)\b",
        r"\bhorarios? de (?:atendimento|funcionamento)\b",
        r"\b(?:estamos|estou) (?:ausentes?|indisponive(?:l|is)|fechados?|em recesso)\b",
        r"\bdeixe (?:a |o )?(?:sua|seu) (?:mensagem|recado|nome|duvida)\b",
    )
)
# A reply that speaks of our offer, or of being left alone, must reach a salesperson.
_HUMAN_WORDING = re.compile(
    r"\b(?:interess(?:e|ad[oa]s?|a|ou)|gostei|gostamos|quero|queremos|gostaria(?:mos)? de (?:ver|receber)"
    r"|pare|parem|parar|remov\w+|descadastr\w+|nao (?:me |nos )?(?:mande|envie)m?|me (?:liga|manda|envia))\b"
)


def is_stop_word(text: str | None, words: Iterable[str]) -> bool:
    """Whether the whole message is one of the words. "Vou sair agora" is not."""
    if not text or len(text) > MAX_REPLY_LENGTH:
        return False
    message = bare_words(text)
    return bool(message) and any(message == bare_words(word) for word in words)


def is_automatic(text: str | None) -> bool:
    """Whether a greeting or away message wrote this. In doubt it is a person, who must not be ignored."""
    if not text or len(text) > MAX_REPLY_LENGTH:
        return False
    message = bare_words(text)
    if _HUMAN_WORDING.search(message):
        return False
    if _SAYS_IT_IS_AUTOMATIC.search(text) or _MACHINE_WORDING.search(message):
        return True
    return sum(1 for hint in _HINTS if hint.search(message)) >= 2
