"""Phone numbers as people type them in Brazil. A missing area code is never guessed."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

MAX_FIELD_LENGTH = 300
FEWEST_DIGITS = 8

# The length is checked here because `phonenumbers` is many times slower, and adds no ninth digit.
_NATIONAL = r"(?P<area>[1-9][0-9])(?P<local>9[0-9]{8}|[2-9][0-9]{7})"
_WITH_COUNTRY = re.compile(rf"550?{_NATIONAL}")
_AS_DIALLED = re.compile(rf"(?:550?|0[1-9][0-9]|0)?{_NATIONAL}")  # 0, then perhaps a carrier's code
_HAS_SHORT_SPELLING = re.compile(r"(\+55[0-9]{2})9([6-9][0-9]{7})")

_NOT_DIGIT = re.compile(r"[^0-9]")
_NUMBER = re.compile(r"(?:\+\s*)?[0-9(](?:[0-9(). \t\u00a0\u2010-\u2015-]*[0-9])?")
_NOISE = re.compile(
    r"(?<=0)xx"  # "0xx31" leaves room for a carrier's code
    r"|(?<=[0-9]{10})[.,]0+$"  # a spreadsheet stored it as a decimal
    r"|(?<![0-9])[0-9][.,][0-9]{1,20}e[+-]?[0-9]+"  # or with an exponent, and may have lost digits
    r"|(?<=^[0-9]{2})/"
    r"|[\u200b-\u200f\u202a-\u202e\u2060\ufeff]",
    re.IGNORECASE,
)
# A CPF and a North American number both have digits that can pass for a Brazilian phone.
_LOOKALIKE = re.compile(r"\d{3}\.\d{3}\.\d{3}-\d{2}|(?:1[ -]?)?\(?[2-9]\d{2}[) .-]+\d{3}[ .-]\d{4}")


def normalize_phone(text: str | None) -> str | None:
    """Return the best number in `text`, in E.164. A Brazilian mobile always comes with its ninth digit."""
    return best_phone((text,))


def best_phone(texts: Iterable[str | None]) -> str | None:
    """Return the first mobile, or else the first landline: WhatsApp Business runs on those too."""
    landline = None
    for text in texts:
        for phone in filter(None, _phones_in(text)):
            if not _is_landline(phone):
                return phone
            landline = landline or phone
    return landline


def every_phone(text: str) -> list[str | None]:
    """Return each number in `text`, with None for one that cannot be dialled."""
    return list(_phones_in(text)) or [None]


def phone_spellings(phone: str) -> tuple[str, ...]:
    """Return the number, then its form without the ninth digit, as WhatsApp knows older accounts."""
    phone = normalize_phone(phone) or phone
    short = _HAS_SHORT_SPELLING.fullmatch(phone)
    return (phone, short[1] + short[2]) if short else (phone,)


def _phones_in(text: str | None) -> Iterator[str | None]:
    if not text or len(text) > MAX_FIELD_LENGTH:
        return
    for typed in _NUMBER.findall(_NOISE.sub("", text.strip())):
        if phone := _e164(typed):
            yield phone
        elif len(_NOT_DIGIT.sub("", typed)) >= FEWEST_DIGITS:  # fewer are an extension, or part of a remark
            yield from _side_by_side(typed) or (None,)


def _side_by_side(typed: str) -> tuple[str, ...]:
    """Two whole numbers with only a space or a dash between them."""
    for gap in re.finditer(r"[ -]+", typed):
        if (first := _e164(typed[: gap.start()])) and (second := _e164(typed[gap.end() :])):
            return first, second
    return ()


def _e164(typed: str) -> str | None:
    digits = _NOT_DIGIT.sub("", typed)
    if len(digits) < FEWEST_DIGITS or len(set(digits[-8:])) == 1 or _LOOKALIKE.fullmatch(typed):
        return None
    if "+" not in typed and not digits.startswith("00"):
        return _brazilian(_AS_DIALLED.fullmatch(digits))
    digits = digits.removeprefix("00")
    return _brazilian(_WITH_COUNTRY.fullmatch(digits)) if digits.startswith("55") else _international(digits)


def _brazilian(number: re.Match[str] | None) -> str | None:
    if number is None or not _is_area_code(number["area"]):
        return None
    local = number["local"]
    ninth_digit = "9" if len(local) == 8 and local[0] >= "6" else ""
    return f"+55{number['area']}{ninth_digit}{local}"


@cache
def _is_area_code(area: str) -> bool:
    return _international(f"55{area}987651234") is not None


def _international(digits: str) -> str | None:
    import phonenumbers  # slow to load, and many invocations read no number

    try:
        number = phonenumbers.parse(f"+{digits}")
    except phonenumbers.NumberParseException:
        return None
    if not phonenumbers.is_valid_number(number):
        return None
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)


def _is_landline(phone: str) -> bool:
    if phone.startswith("+55"):
        return phone[5] != "9"
    import phonenumbers

    return phonenumbers.number_type(phonenumbers.parse(phone)) == phonenumbers.PhoneNumberType.FIXED_LINE
