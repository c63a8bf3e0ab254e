"""Whole numbers and yes-or-no cells, as spreadsheets and people spell them."""

import re

from infinito.files.columns import plain
from infinito.runtime.translatable import _

_BLANKS = frozenset({"", "-", "–", "—", "null", "none", "nan", "nat", "na", "n/a", "n/d", "\\n"})
_WHOLE = re.compile(r"['+]?([0-9]{1,18})(?:[.,]0+)?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,\s'’])[0-9]{3}(?:\1[0-9]{3}){0,4}(?P<decimals>(?!\1)[.,]0+)?")
_ONE_OR_A_THOUSAND = re.compile(r"[1-9][0-9]{0,2}[.,]000")
_YES = frozenset({"1", "true", "t", "yes", "y", "sim", "s", "verdadeiro", "v", "x"})
_NO = frozenset({"0", "false", "f", "no", "n", "nao", "falso"})


def is_blank(text: str) -> bool:
    """Tell whether a cell is empty, or holds a mark that exporters put for no value."""
    return text.lower() in _BLANKS


def whole_number(text: str) -> int | None:
    """Read a whole number of zero or more; None for a blank."""
    if len(text) <= 18 and text.isascii() and text.isdigit():
        return int(text)
    if is_blank(text):
        return None
    if _ONE_OR_A_THOUSAND.fullmatch(text):
        raise ValueError(_("may be %(few)s or %(few)s000; write it with digits only", few=text[:-4]))
    if number := _WHOLE.fullmatch(text):
        return int(number[1])
    if number := _GROUPED.fullmatch(text):
        return int(text.removesuffix(number["decimals"] or "").replace(number[1], ""))
    raise ValueError(_("is not a whole number of zero or more"))


def yes_or_no(text: str) -> bool:
    if is_blank(text) or plain(text) in _NO:
        return False
    if plain(text) in _YES:
        return True
    raise ValueError(_("is neither yes nor no"))
