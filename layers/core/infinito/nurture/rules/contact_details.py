"""Finding links, e-mail addresses and phone numbers in free text."""

import re

_LINK = re.compile(
    r"""
      (?i: \b (?: [a-z]+:// | www\. | mailto: | tel:\S ) )
    | \w@\w
    | (?<! \bp ) (?<= \w ) \. [a-z]{2,} \b                  # any domain, but not "p.ex."
    | (?i: \w \. (?: com | net | org | br | io | ly | me | app | site ) \b )
    | \b \d{1,3} (?: \.\d{1,3} ){3} [/:]
    """,
    re.VERBOSE,
)
# Long runs of digits that belong in a message about construction.
_OTHER_NUMBER = re.compile(
    r"""
      \b (?: NBR | NR | ISO | lei | decreto ) [ -] \d{1,2} \.? \d{0,3} (?: -\d\d? )? (?! \d )
    | (?<! [\d)] ) (?<! [\d)][ .-] ) (?:
          (?: 19 | 20 ) \d\d (?: [ –-]{1,3} (?: 19 | 20 ) \d\d )+
        | \d\d? [.-] \d\d? [.-] (?: 19 | 20 ) \d\d
        | \d{1,3} (?: \.\d{3} )+
      ) (?! [.-]? \d )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_PHONE = re.compile(r"\+?\(?\d(?:(?:[ ()–-]{1,3}|\.)?\d){7,}")


def has_link(text: str) -> bool:
    """Return whether the text holds a URL, a bare domain or an e-mail address."""
    return bool(_LINK.search(text))


def has_phone(text: str) -> bool:
    return bool(_PHONE.search(_OTHER_NUMBER.sub("#", text)))


def without_contact_details(text: str) -> str:
    """Return the text on one line, less its links, e-mail addresses and phone numbers."""
    return without_addresses(" ".join(word for word in _words(text) if not has_link(word)))


def without_addresses(text: str) -> str:
    """Return the text on one line, less its e-mail addresses and phone numbers. "Chega.obrigado" stays."""
    text = " ".join(word for word in _words(text) if "@" not in word)
    masked = _OTHER_NUMBER.sub(lambda number: "#" * len(number[0]), text)
    for phone in reversed(list(_PHONE.finditer(masked))):
        text = text[: phone.start()] + text[phone.end() :]
    return " ".join(text.split())


def _words(text: str) -> list[str]:
    return " ".join(text.split()).replace(" @", "@").replace("@ ", "@").split()
