"""The rules' order: a machine, a request to stop, a wrong person, and only then anything harmless."""

import re
from collections.abc import Iterable
from datetime import date

from infinito.sending.replies import harmless, machines, stop, wrong_person
from infinito.sending.replies.dates import named_day
from infinito.sending.replies.quotes import split_signature, without_quotes
from infinito.sending.replies.reading import MAX_QUOTED_LENGTH, Finding, Intent, Reading, is_garbled
from infinito.sending.replies.spelling import standardize, swaps_of
from infinito.sending.words import bare_words

STOP_WORDS = ("sair", "parar", "pare", "stop", "cancelar", "descadastrar")
MAX_REPLY_LENGTH = 4096  # WhatsApp's own limit. A longer reply is read in part, and so never surely.

_NEGATION = re.compile(r"\b(?:nao|nunca|nem|jamais)\b(?! [,.?]|$)")
_GREETED = re.compile(r"\A\W*(?i:oi|ol[aá]|bom dia|boa tarde|boa noite),? [A-ZÀ-Ý][a-zà-ÿ]+(?=[,.!\n]\W*\w)")
_NAME = re.compile(r"(?<=[a-zà-ÿ,] )[A-ZÀ-Ý][a-zà-ÿ]+|(?<=\n)(?:[A-ZÀ-Ý][a-zà-ÿ]+\.? ?){1,4}\Z")


def read_reply(
    text: str, *, today: date, stop_words: Iterable[str] = STOP_WORDS, automatic: bool = False
) -> Reading:
    """Read a reply that arrived `today`. `automatic` says that a mail's headers show a machine's hand."""
    written = without_quotes(text[:MAX_QUOTED_LENGTH])
    message, signature = split_signature(written[:MAX_REPLY_LENGTH])
    words = standardize(message)
    day = named_day(words, today)
    stop_words = tuple(stop_words)
    # A menu may offer a way out, but "removam este número" under a greeting is a person's.
    objects = stop.objects(words) or _has_a_stop_clause(words, stop_words)
    if automatic and objects:  # some people's mail has such headers, and some machines' has such words
        return Reading(Intent.OTHER, None, frozenset({Finding.MAY_BE_STOP}))
    if (automatic or (machines.sounds_automatic(words) and not objects)) and not is_garbled(written):
        if wrong_person.GONE.found_in(words) and day is None:
            return Reading(Intent.WRONG_PERSON, None, frozenset({Finding.GONE}))
        return Reading(Intent.AWAY, day)
    if is_stop_word(message, stop_words):
        return Reading(Intent.STOP)

    reading = _read_a_persons(message, words, day, stop_words)
    signed = standardize(signature)
    doubts = set()
    if reading.intent is not Intent.STOP and stop.objects(signed):
        doubts.add(Finding.MAY_BE_STOP)
    if not reading.retires_address and wrong_person.GONE.found_in(signed):
        doubts.add(Finding.MAY_BE_WRONG_PERSON)
    if reading.intent is not Intent.STOP and (len(written) > MAX_REPLY_LENGTH or is_garbled(written)):
        doubts.add(Finding.UNKNOWN_WORDS)
    return Reading(reading.intent, reading.day, reading.findings | doubts)


def is_stop_word(text: str | None, words: Iterable[str]) -> bool:
    """Return whether the whole message is one of the words. "Vou sair agora" is not."""
    if not text or len(text) > MAX_REPLY_LENGTH:
        return False
    message = bare_words(text)
    return bool(message) and any(message == bare_words(word) for word in words)


def _has_a_stop_clause(words: str, stop_words: tuple[str, ...]) -> bool:
    return any(is_stop_word(clause, stop_words) for clause in re.split(r" [,.] ", words))


def _read_a_persons(message: str, words: str, day: date | None, stop_words: tuple[str, ...]) -> Reading:
    intent = _harmless_intent(words, day)
    wrong = _wrong_person_findings(words, intent)
    asked = _stop_findings(message, words, intent, day, stop_words)
    if asked - {Finding.MAY_BE_STOP}:
        return Reading(Intent.STOP, None, frozenset(asked | wrong - {Finding.MAY_BE_WRONG_PERSON}))
    if wrong - {Finding.MAY_BE_WRONG_PERSON}:
        return Reading(Intent.WRONG_PERSON, None, frozenset(asked | wrong))
    findings = asked | wrong or _unread(message, words, intent)
    return Reading(intent, day if intent is Intent.LATER else None, frozenset(findings))


def _stop_findings(
    message: str, words: str, intent: Intent, day: date | None, stop_words: tuple[str, ...]
) -> set[Finding]:
    rest = stop.NOT_A_REQUEST.blanked(words)
    core = " ".join(_substance(standardize(_GREETED.sub("", message)), keep={"para"}))
    grave = {Finding.THREAT: stop.THREAT, Finding.DATA_REQUEST: stop.DATA_REQUEST}
    findings = {finding for finding, phrases in grave.items() if phrases.found_in(rest)}
    is_request = (
        stop.REQUEST.found_in(rest)
        or (rest == words and stop.BARE_REQUEST.blanked(core) == "_")
        or any(is_stop_word(core, [word]) or _is_a_slip_for(core, word) for word in stop_words)
        or _has_a_stop_clause(rest, stop_words)
    )
    # A threat over a late delivery, and "não me mande nada até março", may or may not be for good.
    if findings and (is_request or not harmless.TRADE.found_in(words)):
        return findings | {Finding.BEYOND_STOP_WORD}
    if is_request and intent is not Intent.LATER and not (day and stop.FOR_A_WHILE.found_in(words)):
        return {Finding.BEYOND_STOP_WORD}
    shows_sign = findings or is_request or stop.SIGN.found_in(rest) or stop.HOSTILE_EMOJI & set(message)
    return {Finding.MAY_BE_STOP} if shows_sign else set()


def _is_a_slip_for(typed: str, stop_word: str) -> bool:
    """Return whether it is the stop word with two neighbours swapped, or ends in a key beside R."""
    word = bare_words(stop_word)
    return len(word) > 3 and (typed in swaps_of(word) or (typed[:-1] == word[:-1] and typed[-1] in "etfd"))


def _wrong_person_findings(words: str, intent: Intent) -> set[Finding]:
    rest = wrong_person.NOT_ABOUT_THE_LEAD.blanked(words)
    if wrong_person.GONE.found_in(rest):
        is_the_lead = intent is Intent.LATER or wrong_person.STILL_THE_LEAD.found_in(rest)
        return {Finding.MAY_BE_WRONG_PERSON if is_the_lead else Finding.GONE}
    if wrong_person.WRONG_NUMBER.found_in(rest):
        return {Finding.WRONG_NUMBER}
    return {Finding.MAY_BE_WRONG_PERSON} if wrong_person.SIGN.found_in(rest) else set()


def _harmless_intent(words: str, day: date | None) -> Intent:
    affirmed = harmless.DECLINE.blanked(words)
    declines = affirmed != words
    names_a_time = day is not None or harmless.VAGUE_TIME.found_in(words)
    if names_a_time and _puts_off(affirmed):
        return Intent.LATER
    if harmless.INTEREST.found_in(affirmed):
        return Intent.INTERESTED
    if harmless.NOT_NOW.found_in(words) or (day and declines):
        return Intent.LATER
    if declines:
        return Intent.NOT_INTERESTED
    return Intent.INTERESTED if harmless.CALL_ME.found_in(words) else Intent.OTHER


def _puts_off(words: str) -> bool:
    """Return whether it asks for contact then, and for nothing now. A meeting on a day is interest."""
    if harmless.ONLY_THEN.found_in(words):
        return True
    return harmless.CONTACT_REQUEST.found_in(words) and not harmless.WANTED_NOW.found_in(words)


def _unread(message: str, words: str, intent: Intent) -> set[Finding]:
    """Return a doubt if the reply says something that no rule accounts for."""
    if not re.search(r"\w", words):
        is_friendly = harmless.FRIENDLY_EMOJI & set(message) or set(message) == {"?"}
        return set() if is_friendly else {Finding.NO_WORDS}
    if intent in (Intent.INTERESTED, Intent.LATER):
        return set()
    plain = standardize(_NAME.sub("", message))
    for rules in (stop.NOT_A_REQUEST, harmless.DECLINE):
        plain = rules.blanked(plain)
    has_subject = intent is Intent.NOT_INTERESTED or harmless.TOPIC.found_in(words) or "_" in plain
    if words.endswith("?") and not (_NEGATION.search(plain) or harmless.ABOUT_OUR_MESSAGES.found_in(plain)):
        has_subject = has_subject or len(words.split()) > 3
    for clause in re.split(r" [,.?](?: |$)| (?=(?:mas|porem|so que|contudo|entretanto) )", plain):
        if not _substance(clause) or harmless.TOPIC.found_in(clause) or harmless.TRADE.found_in(clause):
            continue
        objects = _NEGATION.search(clause) or re.match(
            r"(?:mas|porem|so que|contudo|entretanto) (?!.*_)", clause
        )
        if objects or not (has_subject or harmless.TRADE.found_in(words)):
            return {Finding.UNKNOWN_WORDS}
    return set()


def _substance(words: str, keep: Iterable[str] = ()) -> list[str]:
    """Return the words that are neither a courtesy nor a filler."""
    idle = harmless.FILLER - set(keep)
    return [word for word in re.findall(r"\w+", harmless.COURTESY.blanked(words)) if word not in idle]
