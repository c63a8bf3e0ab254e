"""The day that a reply names, as Brazilians write it. A period stands for its first day."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from infinito.sending.replies.phrases import TERMS

FARTHEST = timedelta(days=3 * 366)
# A date without a year that passed this recently is the past, not next year's.
RECENT_PAST = timedelta(days=60)

_MONTHS = TERMS["month"].split("|")
_IN_ENGLISH = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october",
    "november", "december",
)  # fmt: skip
_WEEKDAYS = ("segunda", "terca", "quarta", "quinta", "sexta", "sabado", "domingo")
_COUNTING = ("um", "dois", "tres", "quatro", "cinco", "seis", "sete", "oito", "nove", "dez", "onze", "doze")
_NUMBERS = {
    **{word: number for number, word in enumerate(_COUNTING, start=1)},
    **{"uma": 1, "duas": 2, "quinze": 15, "vinte": 20, "trinta": 30, "quarenta": 40, "sessenta": 60},
    **{"noventa": 90, "primeiro": 1, "segundo": 2, "terceiro": 3, "quarto": 4, "ultimo": 4},
}
_NUMBER = rf"\d{{1,3}}|{'|'.join(_NUMBERS)}"
_MONTH = "|".join(_MONTHS)
_YEAR = r"(?: (?:de |do )?(20\d\d|ano que vem|proximo ano))?"
_PART = (
    r"(?:(fim|final|meio|meados|metade|segunda quinzena|2a quinzena|depois|apos) (?:d[eo] )?(?:mes de )?)?"
)
_RETURN = re.compile(r"\b(?:retorn|volt|retom|reabr|a partir|back|return|cham|lig|procur|contat|fal[ae])")

Found = re.Match[str]
Resolver = Callable[[Found, date], date | None]


def named_day(text: str, today: date) -> date | None:
    """Return the future day that standardized text names. Of several, the one given for coming back."""
    days = sorted((start, day) for start, day in _days(text, today) if today < day <= today + FARTHEST)
    for phrase in reversed(list(_RETURN.finditer(text))):
        if following := [day for start, day in days if 0 < start - phrase.start() < 60]:
            return following[0]
    return max((day for _, day in days), default=None)


def _days(text: str, today: date) -> Iterator[tuple[int, date]]:
    for pattern, resolve in _FORMS:
        for found in re.finditer(rf"(?<!\S)(?:{pattern})(?!\S)", text):
            with suppress(ValueError):  # such as 31/02
                if day := resolve(found, today):
                    yield found.start(), day
            # Blanked in place, so that "20 de março" is not read again as "março".
            text = text[: found.start()] + "_" * len(found[0]) + text[found.end() :]


def _number(word: str) -> int:
    return _NUMBERS.get(word) or int(word)


def _in_year(month: int, day: int, year: str | None, today: date) -> date:
    if year:
        return date(2000 + int(year) % 100 if year.isdigit() else today.year + 1, month, day)
    nearest = (date(today.year + ahead, month, day) for ahead in (-1, 0, 1))
    return next(candidate for candidate in nearest if candidate > today - RECENT_PAST)


def _part_of(first: date, part: str | None) -> date:
    if part in ("depois", "apos"):
        return first + relativedelta(months=1)
    return first.replace(day=1 if not part else 25 if part in ("fim", "final") else 15)


def _month(found: Found, today: date) -> date:
    part, month, year = found[1], _MONTHS.index(found[2]) + 1, found[3]
    first = _in_year(month, 1, year, today)
    return _part_of(first, part)


def _day_of_month(found: Found, today: date) -> date:
    day = _number(found[1])
    return (today if day > today.day else today + relativedelta(months=1)).replace(day=day)


def _from_now(found: Found, today: date) -> date:
    count, unit = _number(found[1]), found[2][0]
    steps = {"d": relativedelta(days=1), "s": relativedelta(weeks=1), "m": relativedelta(months=1)}
    return today + steps.get(unit, relativedelta(years=1)) * count


def _weekday(found: Found, today: date) -> date:
    weekday = next(n for n, name in enumerate(_WEEKDAYS) if name.startswith(found[1]))
    if "semana" in found[0]:
        return _next_week(today) + timedelta(days=weekday)
    return today + timedelta(days=(weekday - today.weekday() - 1) % 7 + 1)


def _next_week(today: date) -> date:
    return today + timedelta(days=7 - today.weekday())


def _next_term(today: date, months: int) -> date:
    return date(today.year, 1, 1) + relativedelta(months=((today.month - 1) // months + 1) * months)


def _term(found: Found, today: date) -> date:
    months = 6 if found[2] == "semestre" else 3
    if found[1] in ("proximo", "outro"):
        return _next_term(today, months)
    nth = min(_number(found[1].removesuffix("o") if found[1][0].isdigit() else found[1]), 12 // months)
    return _in_year((nth - 1) * months + 1, 1, found[3], today)


def _after_easter(days: int) -> Resolver:
    def resolve(_: Found, today: date) -> date:
        feasts = (easter(today.year + ahead) + timedelta(days=days) for ahead in (0, 1))
        return next(day for day in feasts if day > today)

    return resolve


def _yearly(month: int, day: int) -> Resolver:
    return lambda _, today: _in_year(month, day, None, today)


_DAY_NAMES = "|".join(_WEEKDAYS)
# The most exact forms come first.
_FORMS: tuple[tuple[str, Resolver], ...] = (
    (r"(20\d\d)/(\d\d)/(\d\d)", lambda f, _: date(int(f[1]), int(f[2]), int(f[3]))),
    (r"(\d\d?)/(\d\d?)(?:/(\d\d|20\d\d))?", lambda f, today: _in_year(int(f[2]), int(f[1]), f[3], today)),
    (
        rf"({_NUMBER})o? (?:de )?({'|'.join(f'{name}|{name[:3]}' for name in _MONTHS)}){_YEAR}",
        lambda f, today: _in_year([m[:3] for m in _MONTHS].index(f[2][:3]) + 1, _number(f[1]), f[3], today),
    ),
    (
        rf"({'|'.join(_IN_ENGLISH)}) (\d\d?)(?:st|nd|rd|th)?",
        lambda f, today: _in_year(_IN_ENGLISH.index(f[1]) + 1, int(f[2]), None, today),
    ),
    (
        r"dia (\d\d?) do (?:mes que vem|proximo mes)",
        lambda f, today: (today + relativedelta(months=1)).replace(day=int(f[1])),
    ),
    (rf"(?<!bom )dia (\d\d?|primeiro|quinze|dez|vinte|trinta)o?(?! de (?:{_MONTH}))", _day_of_month),
    (
        rf"(?:daqui|dentro de|em|apos|depois de|mais|espera|aguarde|me d[ae]) (?:a |ha |de )?"
        rf"(?:uns |umas )?({_NUMBER}) (dias?|semanas?|mes|meses|anos?)(?! uteis)",
        _from_now,
    ),
    # The first working day after each: Ash Wednesday is half a day.
    (r"carnaval", _after_easter(-45)),
    (r"pascoa|semana santa", _after_easter(1)),
    (r"sao joao|festas juninas", _yearly(6, 25)),
    (r"(?:depois d[oa]s?|apos (?:[oa]s? )?) ?(?:natal|festas|reveillon|ano novo|virada)", _yearly(1, 2)),
    (rf"{_PART}(?<!\bo )(?<!\bcom )(?<!\bsou )({_MONTH}){_YEAR}", _month),
    (rf"(primeiro|segundo|terceiro|quarto|ultimo|proximo|outro|[1-4]o?) (semestre|trimestre){_YEAR}", _term),
    (r"semestre que vem", lambda _, today: _next_term(today, 6)),
    (r"(?:meio|metade|meados) d[eo] ano", _yearly(7, 1)),
    (r"(?:fim|final) d[eo] ano", _yearly(12, 1)),
    (r"ano que vem|proximo ano", lambda _, today: date(today.year + 1, 1, 1)),
    (r"(?:em|pra|para|so) (20\d\d)", lambda f, _: date(int(f[1]), 1, 1)),
    (
        rf"{_PART}(?:mes que vem|proxim[oa] mes|outro mes|virada do mes)",
        lambda f, today: _part_of(today + relativedelta(months=1, day=1), f[1]),
    ),
    (r"(fim|final|meio|segunda quinzena)(?: d[eo]| dess?t?e) mes", lambda f, today: _part_of(today, f[1])),
    (rf"({_DAY_NAMES})(?: feira)? (?:da|de) (?:semana que vem|proxima semana)", _weekday),
    (rf"(?:semana que vem|proxima semana) (?:, )?(?:na )?({_DAY_NAMES})", _weekday),
    (r"semana que vem|proxima semana|outra semana|semana seguinte", lambda _, today: _next_week(today)),
    (r"depois de amanha", lambda _, today: today + timedelta(days=2)),
    (r"amanha", lambda _, today: today + timedelta(days=1)),
    (rf"(?:de )?(?:{_DAY_NAMES}|seg)(?: feira)? (?:a|ate) (?:{_DAY_NAMES}|sex)", lambda *_: None),
    (
        rf"({_DAY_NAMES}|seg(?= que vem))(?! (?:via|vez|opcao|etapa|fase|parcela|quinzena|semana|mao|linha))",
        _weekday,
    ),
)
