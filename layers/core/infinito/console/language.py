"""The console's two languages: their catalogue, and how each writes numbers and dates."""

import re
from datetime import date
from decimal import Decimal
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

from infinito.nurture.rules.text_checks import Fault

PORTUGUESE, ENGLISH = "pt-BR", "en"
NAMES = {PORTUGUESE: "Português", ENGLISH: "English"}
CATALOGUE = "locale/pt_BR/LC_MESSAGES/console.mo"
REFUSAL = "refusal"  # the gettext context of what use cases refuse with; {0} and {1} stand for their values
LONGEST_REFUSAL = 1000
_SWAP_SEPARATORS = str.maketrans(",.", ".,")
_PLACEHOLDER = re.compile(r"\{(\d)\}")
# Pydantic speaks of strings, tuples and patterns. The catalogue does the same for Portuguese.
PLAIN_ENGLISH = {
    "Field required": "is required",
    "Input should be {0}": "must be {0}",
    "Input should be greater than or equal to {0}": "must be at least {0}",
    "Input should be less than or equal to {0}": "must be at most {0}",
    "Input should be in a valid time format, {0}": "must be a time, such as 08:00",
    "String should have at least {0} character{1}": "must have at least {0} character{1}",
    "String should have at most {0} character{1}": "must have at most {0} character{1}",
    "String should match pattern {0}": "has a character or a form that is not allowed here",
    "{0} should have at least {1} item{2} after validation, not {3}": "must have at least {1} item{2}",
    "{0} should have at most {1} item{2} after validation, not {3}": "must have at most {1} item{2}, not {3}",
}


def translatable(text: str) -> str:
    """Marks a text for the catalogue, where it is translated later."""
    return text


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.catalogue = NullTranslations()
        if code == PORTUGUESE:
            with files(__package__).joinpath(CATALOGUE).open("rb") as compiled:
                self.catalogue = GNUTranslations(compiled)

    def say(self, text: str, /, **values: object) -> str:
        translated = self.catalogue.gettext(text)
        return translated % values if values else translated

    def refusal(self, text: str) -> str:
        """Use cases refuse in finished English sentences, so theirs are recognised by their fixed words."""
        for pattern, translation in _refusals(self.catalogue) if len(text) < LONGEST_REFUSAL else ():
            if found := pattern.fullmatch(text):
                values = [self.refusal(value) for value in found.groups()]
                return _PLACEHOLDER.sub(lambda place: values[int(place[1])], translation)  # noqa: B023
        for fault in Fault:
            text = text.replace(fault.explanation, self.say(fault.explanation))
        return text

    def number(self, amount: float, decimals: int = 0) -> str:
        return self._separated(f"{amount:,.{decimals}f}")

    def exact(self, amount: Decimal) -> str:
        """As it would be typed in a form."""
        return self._separated(f"{amount.normalize():f}")

    def percent(self, part: float, whole: float) -> str:
        return f"{self.number(100 * part / whole, 1)}%" if whole else "–"

    def day(self, day: date) -> str:
        return f"{day:%d/%m/%Y}" if self.code == PORTUGUESE else f"{day.day} {day:%b %Y}"

    def short_day(self, day: date) -> str:
        return f"{day:%d/%m}" if self.code == PORTUGUESE else f"{day.day} {day:%b}"

    def _separated(self, text: str) -> str:
        return text.translate(_SWAP_SEPARATORS) if self.code == PORTUGUESE else text


@cache
def language_of(code: str) -> Language:
    return Language(code)


def preferred(accept_language: str) -> str:
    """Browsers list their languages best first."""
    first = re.search(r"(?:^|,)\s*(pt|en)\b", accept_language.lower())
    return ENGLISH if first and first[1] == "en" else PORTUGUESE


@cache
def _refusals(catalogue: NullTranslations) -> list[tuple[re.Pattern[str], str]]:
    """The longest first, so that a general pattern does not take a particular one's text."""
    entries = getattr(catalogue, "_catalog", {})  # gettext has no public way to list a context
    translated = {
        key.removeprefix(f"{REFUSAL}\x04"): translation
        for key, translation in entries.items()
        if isinstance(key, str) and key.startswith(f"{REFUSAL}\x04")
    }
    texts = translated or PLAIN_ENGLISH
    return [
        (re.compile("(.*?)".join(map(re.escape, _PLACEHOLDER.split(text)[::2])), re.DOTALL), texts[text])
        for text in sorted(texts, key=len, reverse=True)
    ]
