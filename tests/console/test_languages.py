import re
from symtable import symtable
from typing import get_args

import pytest

from infinito.console.forms import shaped
from infinito.console.language import PORTUGUESE, language_of, preferred
from infinito.console.words import TOPICS
from infinito.nurture.content.content_file import read_contents
from infinito.nurture.content.shapes import Status
from infinito.nurture.keys import Role
from infinito.nurture.operating.jobs import STEPS
from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.pauses import Subject
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import Delivery, State
from infinito.runtime.problems import Invalid
from infinito.runtime.translatable import Quantity, _, joined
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
        return set(re.findall(r"%\(\w+\)s", str(text)))

    assert [m.id for m in catalogue if m.id and not placeholders(m.string) <= placeholders(m.id)] == []


def test_every_value_of_a_vocabulary_has_a_word():
    vocabularies = {"state": State, "consent": Consent, "job": STEPS, "delivery": get_args(Delivery)}
    vocabularies |= {"role": get_args(Role), "subject": get_args(Subject), "content_status": get_args(Status)}
    for topic, values in vocabularies.items():
        assert set(values) == set(TOPICS[topic]), topic


def test_a_text_is_english_and_is_translated_by_its_id_whatever_its_parameters_hold():
    say = language_of(PORTUGUESE).say
    text = joined([_("the templates give “%(text)s”:", text="It is empty. %(x)s 100%"), _("It is empty.")])
    assert text == "the templates give “It is empty. %(x)s 100%”: It is empty."
    assert say(str(ValueError(text))) == (
        "os textos prontos resultam em “It is empty. %(x)s 100%”: O texto está vazio."
    )
    rows = _("The file has more than the limit of %(most)s rows.", most=Quantity(2000))
    assert "2,000 rows" in rows and "2.000 linhas" in say(rows)
    assert say("Something new, 100%.") == "Something new, 100%."


def test_pydantics_errors_keep_their_english_and_are_translated_by_type():
    with pytest.raises(Invalid) as refused:
        shaped(Policy, {"messages": {"max_words": 71}, "calendar": {"time_zone": "Marte"}, "cadence": 3})
    fields = refused.value.fields
    assert fields["messages.max_words"] == "Input should be less than or equal to 70"
    assert {name: language_of(PORTUGUESE).say(text) for name, text in fields.items()} == {
        "messages.max_words": "deve ser no máximo 70",
        "calendar.time_zone": "não é um fuso horário conhecido",
        "cadence": "não é válido",
    }


def test_a_files_errors_are_translated_with_their_place():
    with pytest.raises(Invalid) as refused:
        read_contents(b"url;status\nhttps://example.com/a;talvez\n")
    assert [tuple(map(language_of(PORTUGUESE).say, pair)) for pair in refused.value.fields.items()] == [
        ("linha 2, coluna 'status'", "'talvez' não é uma situação; escreva ativo, rascunho ou arquivado")
    ]


def test_english_refusals_use_no_programmers_words(operator):
    typed = {"model.models": "", "messages.max_words": "71", "messages.utm_source": "meu blog"}
    page = operator.submit(operator.get("/console/cadence/policy/writing"), "Preview the change", typed)
    assert set(page.texts("p.error")) == {
        "must have 1 or more items",
        "must be at most 70",
        "has a character or a form that is not allowed here",
    }


def test_the_browser_chooses_the_language_until_the_visitor_does(operator):
    assert [preferred(sent) for sent in ("", "es,en;q=0.5", "pt-PT,en")] == ["pt-BR", "en", "pt-BR"]
    assert operator.page.text("h1") == "Today"
    operator.get(operator.page.all("a[lang]")[0].get("href"))
    assert operator.get("/console").text("h1") == "Hoje"


def test_no_function_that_marks_a_text_also_throws_a_value_away_as_underscore():
    """Neither ruff nor mypy sees it, and it would fail only when the error is raised."""

    def functions(table):
        for child in table.get_children():
            yield from (child, *functions(child))

    for path in translations.CORE.rglob("*.py"):
        if "runtime.translatable import" in (source := path.read_text()):
            for function in functions(symtable(source, str(path), "exec")):
                name = function.lookup("_") if "_" in function.get_identifiers() else None
                assert not (name and name.is_assigned() and name.is_referenced()), (path, function.get_name())
