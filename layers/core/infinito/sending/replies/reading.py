"""What the reader says of a reply."""

import re
from datetime import date
from enum import StrEnum
from typing import NamedTuple

MAX_QUOTED_LENGTH = 50_000  # of a reply with its quotes; the rest is not read
# What a mail shows when it is not in its declared charset.
_GARBLED = re.compile("\N{REPLACEMENT CHARACTER}|Ã[\x80-\xbf]")


class Intent(StrEnum):
    STOP = "stop"
    WRONG_PERSON = "wrong_person"
    INTERESTED = "interested"
    LATER = "later"
    NOT_INTERESTED = "not_interested"
    AWAY = "away"
    OTHER = "other"


class Finding(StrEnum):
    """What was seen beside the intent."""

    BEYOND_STOP_WORD = "beyond_stop_word"  # a request to stop that may mean the other channel too
    THREAT = "threat"
    DATA_REQUEST = "data_request"
    WRONG_NUMBER = "wrong_number"
    GONE = "gone"  # has left or died, or the company has closed
    MAY_BE_STOP = "may_be_stop"
    MAY_BE_WRONG_PERSON = "may_be_wrong_person"
    UNKNOWN_WORDS = "unknown_words"
    NO_WORDS = "no_words"  # audio, a picture or an empty mail


ENDS_MESSAGES = (Intent.STOP, Intent.WRONG_PERSON)
SIGNS = frozenset({Finding.MAY_BE_STOP, Finding.MAY_BE_WRONG_PERSON})
UNREAD = frozenset({Finding.UNKNOWN_WORDS, Finding.NO_WORDS})
DOUBTS = SIGNS | UNREAD
RETIRING = frozenset({Finding.WRONG_NUMBER, Finding.GONE})
GRAVE = frozenset({Finding.THREAT, Finding.DATA_REQUEST})


class Reading(NamedTuple):
    """The intent is `stop` or `wrong_person` only on good evidence. A mere sign of either is a finding."""

    intent: Intent
    day: date | None = None
    findings: frozenset[Finding] = frozenset()

    @property
    def sure(self) -> bool:
        return not self.findings & DOUBTS

    @property
    def suspect(self) -> bool:
        """Whether it shows a sign of `stop` or `wrong_person`, which only a person may clear."""
        return bool(self.findings & SIGNS)

    @property
    def grave(self) -> bool:
        """Whether it holds a threat, or a request about the person's data."""
        return bool(self.findings & GRAVE)

    @property
    def retires_address(self) -> bool:
        return self.intent is Intent.WRONG_PERSON or bool(self.findings & RETIRING)

    @property
    def needs_decision(self) -> bool:
        """Whether a person must say if messages may go on: on any channel, or on the other one."""
        return not self.sure or self.grave or bool(self.findings & {Finding.BEYOND_STOP_WORD, Finding.GONE})

    @property
    def wants_opinion(self) -> bool:
        """Whether the rules were in doubt over words that a model could read."""
        return not self.sure and Finding.NO_WORDS not in self.findings

    def without(self, findings: frozenset[Finding]) -> "Reading":
        return self._replace(findings=self.findings - findings)


def is_garbled(text: str) -> bool:
    """Return whether letters were lost. Without its "não", "não tenho interesse" reads as interest."""
    return _GARBLED.search(text) is not None
