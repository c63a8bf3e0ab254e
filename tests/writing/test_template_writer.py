from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from infinito.nurture.rules.content import Content
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.templates import PLAIN_VALUES, fill, message
from infinito.nurture.rules.text_checks import check_subject, check_text, sentences
from infinito.nurture.writing.writer import Writer
from infinito.sending.channels import Channel

POLICY = Policy()
TIGHT = POLICY.patched({"messages": {"max_words": 22, "max_subject_length": 45}})
CUES = [cue for type_ in POLICY.messages.question_types.values() for cue in type_.cues]


def draft(brief, title="Como curar o concreto", summary="", tags=(), policy=POLICY):
    writer = Writer(None, policy, spend=pytest.fail)
    content = Content(1, title, "https://example.com/a", summary, tags)
    return writer.write(brief, None if title is None else writer.choose(brief, [content]))


PIECES = [
    "Construtora", "Engenharia", "Grupo", "Ana", "Sr.", "etc.", "S.A.", "obra", "laje", "Como", "aqui", "é",
    "sou", "o", "Thiago", "Re:", "abraços", "?", "!", ".", "…", ":", "-", "|", "(", ")", '"', "“", "”", "R$",
    "90", "reais", "1234", "5678", "4.0", "www.a.com", "a@b", "{material}", "{{x}}", "<b>", "\n", "\u202e",
]  # fmt: skip
awkward = st.one_of(st.text(max_size=200), st.lists(st.sampled_from(PIECES), max_size=25).map(" ".join))


@settings(max_examples=300)
@given(
    awkward | st.none(), awkward, awkward, awkward, st.integers(0, 2**64), st.sampled_from([POLICY, TIGHT])
)
def test_any_title_name_and_company_give_a_message_that_passes(
    brief, title, name, company, tag, touch, policy
):
    made = draft(brief(touch, name=name, organization=company), title, tag, (tag,), policy)
    assert check_text(made.body, policy.messages, cues=CUES) == []
    assert check_subject(made.subject, policy.messages) == []
    assert "https://example.com" not in made.body


def test_no_default_opening_or_question_is_ever_passed_over():
    templates, types = POLICY.messages.templates, POLICY.messages.question_types.values()
    openings = templates.nurture_openings + templates.reactivation_openings + templates.dormant_openings
    longest = max((question for type_ in types for question in type_.nurture + type_.reactivation), key=len)
    for opening, (greeting, name) in product(openings, [("Oi", "Ana"), ("Olá", None), ("", "Ana")]):
        text = message(greeting, name, fill(opening, PLAIN_VALUES), longest)
        assert check_text(text, POLICY.messages) == [], text


@pytest.mark.parametrize(
    ("title", "said"),
    [
        ("NBR 15575: o que muda na Indústria 4.0", "“NBR 15575: o que muda na Indústria 4.0”"),
        ("Quanto custa construir?", "“Quanto custa construir”"),
        ("Chegou a hora do BIM!", "“Chegou a hora do BIM”"),
        ('[E-book] O "pulo do gato" da laje | Blog Alfa', "“O ‘pulo do gato’ da laje”"),
        ("5 erros na obra (e como evitá-los!)", "“5 erros na obra”"),
        ("Steel frame vale a pena?", "sobre steel frame"),
        ("Steel frame por R$ 900 em www.alfa.com", "sobre steel frame"),
        ("Steel frame " + "e muito mais " * 20, "sobre steel frame"),
        ("Aqui é o Thiago", "este material"),
    ],
)
def test_a_title_is_quoted_when_it_can_be_and_described_when_it_cannot(brief, title, said):
    for touch in range(5):
        assert said in draft(brief(touch), title, tags=("arquiteto", "steel-frame")).body


def test_the_same_touch_gives_the_same_text_and_others_differ(brief):
    assert draft(brief(7)) == draft(brief(7))
    assert len({draft(brief(touch)).body for touch in range(100)}) > 95


@pytest.mark.parametrize("title", ["Como curar o concreto", None])
def test_a_lead_meets_no_opening_or_question_twice_in_ten_messages(brief, title):
    texts = []
    for touch in range(10):
        texts.insert(0, draft(brief(touch, recent=texts, name=""), title).body)
    openings = {sentences(text)[0].split(", ", 1)[1].replace("conteúdo", "material") for text in texts}
    assert len(openings) == len({sentences(text)[1] for text in texts}) == 10


def test_a_policy_with_one_wording_repeats_it_rather_than_fail(brief):
    only = {
        "project": {"reactivation": ["Tem obra nova?"]},
        "challenge": None,
        "timing": None,
        "next_step": None,
    }
    wording = {"greetings": ["Oi"], "reactivation_openings": ["lembrei de você."]}
    policy = POLICY.patched({"messages": {"question_types": only, "templates": wording}})
    text = "Oi, lembrei de você. Tem obra nova?"
    assert draft(brief(name="", recent=[text]), None, policy=policy).body == text


def test_only_a_dormant_customer_hears_that_it_has_been_a_while(brief):
    def hears(cluster):
        return any("tempo" in draft(brief(touch, cluster=cluster), None).body for touch in range(30))

    assert hears(5) and not hears(4)


def test_an_audience_is_claimed_only_for_content_that_fits_it(brief):
    policy = POLICY.patched(
        {"messages": {"templates": {"nurture_openings": ["{material} serve a {audience}."]}}}
    )
    architect = brief(job_title="Arquiteta")
    assert "quem trabalha com arquitetura" in draft(architect, tags=("bim",), policy=policy).body
    assert "quem é do setor" in draft(architect, tags=("tributos",), policy=policy).body


def test_whatsapp_has_no_subject_and_no_model_is_recorded(brief):
    made = draft(brief(channel=Channel.WHATSAPP))
    assert (made.subject, made.writer, made.model, made.fallback) == (None, "template", None, None)
    assert "Ana, " in made.body
