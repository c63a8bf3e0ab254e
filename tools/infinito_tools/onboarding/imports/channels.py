"""Channels as a spreadsheet or an activity type names them."""

from infinito.files import Column, plain
from infinito.files.values import is_blank
from infinito.sending.channels import Channel

CHANNEL = Column("channel", ("Canal", "Canais"))

_WORDS = {Channel.EMAIL: ("email",), Channel.WHATSAPP: ("whats", "wpp", "zap")}
_BOTH = ("both", "all", "ambos", "todos", "osdois", "todososcanais", "ambososcanais")


def channels_in(text: str) -> tuple[Channel, ...]:
    """Empty for a blank."""
    if is_blank(text):
        return ()
    word = plain(text)
    named = tuple(channel for channel in Channel if word in _BOTH or any(w in word for w in _WORDS[channel]))
    # "Só WhatsApp" is what the consent field allows, the very opposite of a channel that was refused.
    if not named or word.startswith(("so", "apenas", "only", "nao", "no", "sem")) or word.endswith("only"):
        raise ValueError("is not a channel; write email, whatsapp or both")
    return named
