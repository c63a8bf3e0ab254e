"""Reading a reply: who wrote it, what they want, and for when. Pure, for both channels and services."""

from infinito.sending.replies.reader import STOP_WORDS, is_stop_word, read_reply
from infinito.sending.replies.reading import Finding, Intent, Reading

__all__ = ["STOP_WORDS", "Finding", "Intent", "Reading", "is_stop_word", "read_reply"]
