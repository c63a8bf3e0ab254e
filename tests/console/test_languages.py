import re
from typing import get_args

import pytest

from infinito.console.language import ENGLISH, PORTUGUESE, language_of, preferred
from infinito.console.words import TOPICS
from infinito.nurture.content.shapes import Status
from infinito.nurture.operating.jobs import STEPS
from infinito.nurture.operating.keys import Role
from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.pauses import Subject
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import Delivery, State
from infinito_tools import translations


@pytest.fixture(scope="module")
def catalogue():
    return translations.updated()


def test_the_catalogue_is_complete_and_its_compiled_copy_is_current(catalogue):
    assert translations.untranslated(catalogue) == [], "Run `make translations`, and translate these"
    assert translations.COMPILED.read_bytes() == translations.as_compiled(catalogue), (
        "Run `make translations`"
    )
    assert [
        reason for reason in Reason if language_of(PORTUGUESE).say(reason.explanation) == reason.explanation
    ] == []


def test_a_translation_uses_only_the_values_that_it_is_given(catalogue):
    def placeholders(text):
        return set(re.findall(r"%\(\w+\)s|\{\d\}", str(text)))

    assert [m.id for m in catalogue if m.id and not placeholders(m.string) <= placeholders(m.id)] == []


def test_every_value_of_a_vocabulary_has_a_word():
    vocabularies = {"state": State, "consent": Consent, "job": STEPS, "delivery": get_args(Delivery)}
    vocabularies |= {"role": get_args(Role), "subject": get_args(Subject), "content_status": get_args(Status)}
    for topic, values in vocabularies.items():
        assert set(values) == set(TOPICS[topic]), topic


def test_a_refusal_is_translated_around_its_values():
    refusal = language_of(PORTUGUESE).refusal
    assert refusal("Input should be less than or equal to 70") == "deve ser no máximo 70"
    assert refusal("the templates give “Oi {1}”: It is empty.") == (
        "os textos prontos resultam em “Oi {1}”: O texto está vazio."
    )
    assert refusal("Something new.") == "Something new."


def test_english_refusals_use_no_programmers_words(operator):
    typed = {"model.models": "", "messages.max_words": "71", "messages.utm_source": "meu blog"}
    page = operator.submit(operator.get("/console/cadence/policy/writing"), "Preview the change", typed)
    assert set(page.texts("p.error")) == {
        "must have at least 1 item",
        "must be at most 70",
        "has a character or a form that is not allowed here",
    }
    assert language_of(ENGLISH).refusal("Something new.") == "Something new."


def test_the_browser_chooses_the_language_until_the_visitor_does(operator):
    assert [preferred(sent) for sent in ("", "es,en;q=0.5", "pt-PT,en")] == ["pt-BR", "en", "pt-BR"]
    assert operator.page.text("h1") == "Today"
    operator.get(operator.page.all("a[lang]")[0].get("href"))
    assert operator.get("/console").text("h1") == "Hoje"
