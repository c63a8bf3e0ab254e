from dataclasses import replace
from datetime import date
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from infinito.nurture.rules.content import Content, Pitch
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.templates import PLAIN_VALUES, message
from infinito.nurture.rules.text_checks import check_subject, check_text, sentences
from infinito.nurture.writing.writer import Choice, NothingNewToSay, Writer
from infinito.sending.channels import Channel
from infinito.sending.placeholders import fill

POLICY = Policy()
TIGHT = POLICY.patched({"messages": {"max_words": 22, "max_subject_length": 45}})
OWN_WORDING = POLICY.patched({"messages": {"templates": {"nurture_openings": ["separei {material}."]}}})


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
    assert check_text(made.body, policy.messages.limits) == []
    assert check_subject(made.subject, policy.messages.limits) == []
    assert "https://example.com" not in made.body


def test_the_default_questions_pass_the_checks_that_a_companys_own_must():
    padded = {
        name: {
            kind: [f"{question} " for question in getattr(type_, kind)]
            for kind in ("nurture", "reactivation")
        }
        for name, type_ in POLICY.messages.question_types.items()
    }
    assert POLICY.patched({"messages": {"question_types": padded}}) == POLICY


def test_the_default_wording_fits_the_tightest_limits_that_a_policy_may_set():
    assert POLICY.patched({"messages": {"max_words": 20, "max_subject_length": 40}}).messages.max_words == 20


def test_no_default_opening_or_question_is_ever_passed_over():
    templates, types = POLICY.messages.templates, POLICY.messages.question_types.values()
    openings = templates.nurture_openings + templates.reactivation_openings + templates.dormant_openings
    longest = max((question for type_ in types for question in type_.nurture + type_.reactivation), key=len)
    openings, longest = (
        openings + templates.pitch_openings + templates.follow_up_openings,
        fill(longest, PLAIN_VALUES),
    )
    for opening, (greeting, name) in product(openings, [("Oi", "Ana"), ("Olá", None), ("", "Ana")]):
        text = message(greeting, name, fill(opening, PLAIN_VALUES), longest)
        assert check_text(text, POLICY.messages.limits) == [], text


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
        assert said in draft(brief(touch), title, tags=("arquiteto", "steel-frame"), policy=OWN_WORDING).body


def test_the_same_touch_gives_the_same_text_and_others_differ(brief):
    assert draft(brief(7)) == draft(brief(7))
    assert len({draft(brief(touch)).body for touch in range(100)}) > 80  # of 14 openings, 4 questions


@pytest.mark.parametrize("title", ["Como curar o concreto", None])
def test_a_lead_meets_no_opening_or_question_twice_in_ten_messages(brief, title):
    texts = []
    for touch in range(10):
        texts.insert(0, draft(brief(touch, recent=texts, name=""), title).body)
    openings = {sentences(text)[0].split(", ", 1)[1].replace("conteúdo", "material") for text in texts}
    assert len(openings) == len({sentences(text)[1] for text in texts}) == 10


def test_a_policy_with_one_wording_says_nothing_rather_than_repeat_it(brief):
    only = {
        "project": {"reactivation": ["Tem obra nova?"]},
        "challenge": None,
        "timing": None,
        "next_step": None,
    }
    wording = {"greetings": ["Oi"], "reactivation_openings": ["lembrei de você."]}
    policy = POLICY.patched({"messages": {"question_types": only, "templates": wording}})
    text = "Oi, lembrei de você. Tem obra nova?"
    assert draft(brief(name=""), None, policy=policy).body == text
    with pytest.raises(NothingNewToSay):
        draft(brief(name="", recent=[text]), None, policy=policy)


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


def test_an_item_for_another_trade_is_not_presumed_to_be_the_leads_concern(brief):
    item = ("Giro de estoque", "Como separar o que vende do que só ocupa espaço.", ("estoque", "varejo"))
    asides = POLICY.messages.templates.off_topic_questions
    assert draft(brief(job_title="Arquiteta"), *item).body.endswith(asides)
    assert "estoque" in sentences(draft(brief(job_title="Lojista"), *item).body)[-1]


def test_a_message_says_why_the_item_matters_and_asks_about_its_subject(brief):
    summary = "Onde o material se perde, e como medir essa perda toda semana."
    for touch in range(10):
        opening, question = sentences(draft(brief(touch), "Como reduzir o desperdício", summary).body)
        assert opening.endswith("que mostra onde o material se perde, e como medir essa perda toda semana.")
        assert "desperdício" in question and opening.count("material") == 1


def test_a_pitch_that_someone_wrote_is_used_as_it_is(brief):
    pitch = Pitch("que ensina a curar lajes no calor", "Como vocês curam as lajes por aí?")
    choice = Choice(Content(1, "Cura", "https://example.com/a", "", (), (pitch,)), None)
    body = Writer(None, OWN_WORDING, pytest.fail).write(brief(organization="Grupo Alfa"), choice).body
    assert body.endswith(f"{pitch.why}. {pitch.question}")


def test_the_companys_own_questions_come_before_those_made_from_a_summary(brief):
    own = {"project": {"nurture": ["Tem obra nova?"]}, "challenge": None, "timing": None, "next_step": None}
    policy = POLICY.patched({"messages": {"question_types": own}})
    assert draft(brief(), "Cura do concreto", "Veja como evitar fissuras.", policy=policy).body.endswith(
        "Tem obra nova?"
    )


def test_the_templates_keep_to_the_voice_and_name_only_what_is_known(brief):
    voice = {"offer": "Esquadrias de alumínio", "never_say": ["parceria", "material"]}
    policy = POLICY.patched({"messages": {"voice": voice}})

    def said(policy, title=None, **known):
        return " ".join(
            draft(replace(brief(touch), **known), title, policy=policy).body for touch in range(40)
        )

    assert "de esquadrias de alumínio" in said(policy) and "parceria" not in said(policy)
    assert "material" not in said(policy, "Como curar o concreto")
    assert "em março de 2025" in said(POLICY, last_won_on=date(2025, 3, 9), is_dormant=True)
    assert not any(PLAIN_VALUES[name] in said(POLICY) for name in ("offer", "last_purchase"))


def test_whatsapp_has_no_subject_and_no_model_is_recorded(brief):
    made = draft(brief(channel=Channel.WHATSAPP))
    assert (made.subject, made.writer, made.model, made.fallback) == (None, "template", None, None)
    assert "Ana, " in made.body


def series(brief, count, title=None, **known):
    """Consecutive drafts to one lead."""
    made = []
    for touch in range(count):
        past = {
            "recent_texts": tuple(one.body for one in reversed(made)),
            "recent_subjects": tuple(one.subject for one in reversed(made)),
        }
        made.append(draft(replace(brief(touch, **known), **past), title))
    return made


def test_a_lead_reads_every_subject_before_one_comes_again(brief):
    assert len({one.subject for one in series(brief, 6)}) == 6


def test_the_leads_company_is_named_now_and_then_and_once_in_a_message(brief):
    made = series(brief, 12, organization="Construtora Alfa")
    naming = [n for n, one in enumerate(made) if "Alfa" in one.body]

    assert naming
    assert all(later - earlier > 3 for earlier, later in pairwise(naming))
    assert not any("Alfa" in made[n].subject for n in naming)


def test_the_first_item_for_a_dormant_customer_takes_up_the_contact_again(brief):
    own = POLICY.patched({"messages": {"templates": {"pitch_openings": ["veja este {pitch}."]}}})

    def reconnects(policy=POLICY, **known):
        body = draft(replace(brief(), **known), policy=policy).body
        return "retomar nosso contato" in body or "depois de um bom tempo" in body

    assert reconnects(is_dormant=True)
    assert not reconnects(is_dormant=False)
    assert not reconnects(is_dormant=True, recent_texts=("Oi, tudo bem?",))
    assert not reconnects(own, is_dormant=True)


def test_a_lead_who_is_negotiating_is_not_asked_whether_they_plan_to_buy(brief):
    def asks_about_the_deal(**known):
        bodies = [draft(replace(brief(touch), **known), None).body for touch in range(10)]
        return {body.endswith(POLICY.messages.templates.open_deal_questions) for body in bodies}

    assert asks_about_the_deal(has_open_deal=True) == {True}
    assert asks_about_the_deal(has_open_deal=False) == {False}
    assert asks_about_the_deal(has_open_deal=True, is_dormant=True) == {False}


def test_a_lead_is_asked_every_type_of_question_before_one_comes_again(brief):
    bodies = [one.body for one in series(brief, 4)]

    for type_ in POLICY.messages.question_types.values():
        assert sum(body.endswith(type_.reactivation) for body in bodies) == 1


def test_the_people_whom_a_title_would_win_are_not_asked_about_as_a_topic(brief):
    summary = "O que faz o profissional voltar à mesma loja e indicá-la a quem está construindo."
    questions = [sentences(draft(brief(n), "Como fidelizar pedreiros", summary).body)[-1] for n in range(20)]

    assert all("idelizar pedreiros" in question for question in questions if "pedreiros" in question)
