"""Whole numbers, as spreadsheets and people spell them."""

import re

from infinito.files.values import is_blank

_WHOLE = re.compile(r"['+]?([0-9]{1,18})(?:[.,]0+)?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,\s'’])[0-9]{3}(?:\1[0-9]{3}){0,4}(?P<decimals>(?!\1)[.,]0+)?")
_ONE_OR_A_THOUSAND = re.compile(r"[1-9][0-9]{0,2}[.,]000")


def whole_number(text: str) -> int | None:
    """Read a whole number of zero or more; None for a blank."""
    if len(text) <= 18 and text.isascii() and text.isdigit():
        return int(text)
    if is_blank(text):
        return None
    if _ONE_OR_A_THOUSAND.fullmatch(text):
        raise ValueError(f"may be {text[:-4]} or {text[:-4]}000; write it with digits only")
    if number := _WHOLE.fullmatch(text):
        return int(number[1])
    if number := _GROUPED.fullmatch(text):
        return int(text.removesuffix(number["decimals"] or "").replace(number[1], ""))
    raise ValueError("is not a whole number of zero or more")
