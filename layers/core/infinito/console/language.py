"""The console's two languages: their catalogue, and how each writes numbers and dates."""

import re
from datetime import date
from decimal import Decimal
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

from infinito.runtime.translatable import Quantity, Translatable

PORTUGUESE, ENGLISH = "pt-BR", "en"
NAMES = {PORTUGUESE: "Português", ENGLISH: "English"}
CATALOGUE = "locale/pt_BR/LC_MESSAGES/console.mo"
_SYMBOLS = {"BRL": "R$", "USD": "US$"}
_SWAP_SEPARATORS = str.maketrans(",.", ".,")


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.catalogue = NullTranslations()
        if code == PORTUGUESE:
            with files(__package__).joinpath(CATALOGUE).open("rb") as compiled:
                self.catalogue = GNUTranslations(compiled)

    def say(self, text: str, /, **values: object) -> str:
        """Translate a message id with its values, or a `Translatable` with its own."""
        if isinstance(text, Translatable):
            return self.say(text.message_id, **{**text.parameters, **values})
        translated = self.catalogue.gettext(text) if text else ""
        return translated % {name: self._value(x) for name, x in values.items()} if values else translated

    def _value(self, value: object) -> object:
        if isinstance(value, Translatable):
            return self.say(value)
        if isinstance(value, float):
            return self.exact(Decimal(str(value)))
        return self.number(value) if isinstance(value, Quantity) else value

    def number(self, amount: float, decimals: int = 0) -> str:
        return self._separated(f"{amount:,.{decimals}f}")

    def exact(self, amount: Decimal) -> str:
        """Write a number as it would be typed in a form."""
        return self._separated(f"{amount.normalize():f}")

    def money(self, amount: float, currency: str, decimals: int = 2) -> str:
        return f"{_SYMBOLS.get(currency, currency)}\xa0{self.number(amount, decimals)}"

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
    """Return the first of our languages in an Accept-Language header, or else Portuguese."""
    first = re.search(r"(?:^|,)\s*(pt|en)\b", accept_language.lower())
    return ENGLISH if first and first[1] == "en" else PORTUGUESE
