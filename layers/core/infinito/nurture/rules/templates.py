"""The policy's templates, and how a message is put together from them."""

import re
from functools import lru_cache

# What stands for each placeholder when nothing better is known, or fits.
PLAIN_VALUES = {
    "material": "este material",
    "at_company": "por aí",
    "audience": "quem é do setor",
    "title": "Um bom material",
    "pitch": "material sobre o tema",
    "topic": "esse tema",
    "goal": "melhorar isso",
    "offer": "algo nosso",
    "last_purchase": "há algum tempo",
}


@lru_cache(maxsize=1024)
def longest_fixed_part(template: str) -> str:
    """Return the words by which a template is recognised in a text that was made from it."""
    return max(re.split(r"\{\w+\}", template), key=len)


def message(greeting: str, first_name: str | None, opening: str, question: str) -> str:
    """Join a message's parts. The greeting shares the opening's sentence, since there are only two."""
    return capitalized(", ".join(filter(None, (greeting, first_name, opening)))) + f" {capitalized(question)}"


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
