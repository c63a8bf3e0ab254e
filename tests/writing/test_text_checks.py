import pytest
from hypothesis import given
from hypothesis import strategies as st

from infinito.nurture.rules.contact_details import without_contact_details
from infinito.nurture.rules.message_policy import MessagePolicy
from infinito.nurture.rules.text_checks import Fault, check_subject, check_text, sentences, word_count

LIMITS = MessagePolicy().limits
ASK = "Faz sentido para a sua obra?"


@pytest.mark.parametrize(
    "opening",
    [
        "Oi, Sr. Almeida, o Eng. Paulo e a Dra. Rita gostaram do guia.",
        "Olá, Eng.ª Carla, o guia fala de lajes de 12.5 cm e vãos de 4,20 m.",
        "A NBR 15575-1:2021, a NBR 6118 2023 e a Lei 14.133/2021 mudaram muita coisa.",
        "O guia compara 2025-2026 com 2026/2027 e cobre 12.500.000 m² de obras.",
        "Nosso encontro ficou para 15.03.2027, às 14h30, na Av. Paulista, nº 1000.",
        "Separei o artigo “Steel frame vale a pena?” para você.",
        "O guia cobre lajes, vigas etc. e traz 5 casos reais, p.ex. em Recife.",
        "A Alfa S.A. e a Beta Ltda. reduziram perdas em 30%.",
        "Oi, João P. Lima, pensei... talvez o guia ajude.",
        "Por aqui, o assunto é a Indústria 4.0.",
        "Oi, Ana, deixo aqui o guia, e o ponto aqui é o prazo.",
        "Ana, estou aqui, caso queira me apresentar o projeto.",
        "Sou suspeita para falar, mas o guia ficou ótimo!",
        "Oi, Ana,\n\nseparei um guia sobre caixa-d'água 👷‍♀️.",
        "Aqui está o guia sobre preço e orçamento de que falei.",
        "Oi, Ana, aqui na Alfa temos visto muita procura por isso.",
    ],
)
def test_ordinary_portuguese_passes(opening):
    assert check_text(f"{opening} {ASK}", LIMITS) == []


@pytest.mark.parametrize(
    "question", ["Vocês usam fôrma de alumínio?", "Posso te enviar o catálogo?", "Como vai a obra?"]
)
def test_an_operator_asks_in_their_own_words(question):
    assert check_text(f"Oi, Ana, separei um guia. {question}", LIMITS) == []


@pytest.mark.parametrize(
    ("opening", "fault"),
    [
        *[
            (text, Fault.SELF_INTRODUCTION)
            for text in (
                "Oi, Ana, aqui é o Thiago.",
                "Oi Ana aqui é Thiago e separei um guia.",
                "oi ana, aqui é o thiago.",
                "Oi, Ana, sou o Thiago e separei um guia.",
                "Oi, Ana, sou Thiago.",
                "Olá, meu nome é Thiago.",
                "Me chamo Thiago e separei um guia.",
                "Oi, Ana, Thiago aqui, com um guia.",
                "Thiago da Alfa aqui.",
                "Oi, Ana, Thiago falando.",
                "Oi, Ana, é o Thiago, da Alfa.",
                "Quem fala é o Thiago.",
                "Oi, Ana, sou da equipe comercial.",
                "Oi, Ana, sou consultor na Alfa.",
                "Somos a Alfa Engenharia.",
            )
        ],
        ("Segue o guia, um abraço.", Fault.SIGNATURE),
        *[
            (f"Veja em {link} o guia.", Fault.LINK)
            for link in ("https://a.example/x", "www.alfa", "alfa.com.br", "ALFA.COM", "bit.ly/x", "a@alfa")
        ],
        *[
            (f"Ligue para {phone} hoje.", Fault.PHONE)
            for phone in (
                "(11) 91234-5678",
                "+55 11 91234 5678",
                "11912345678",
                "3456-7890",
                "0800 123 4567",
                "(11) 2020-2021",
                "11.91234.5678",
            )
        ],
        *[
            (f"Sai por {price} hoje.", Fault.PRICE)
            for price in ("R$ 90", "US$5", "90 reais", "dois mil reais", "10% de desconto", "12x sem juros")
        ],
        *[
            (f"Oi, {markup}, veja o guia.", Fault.MARKUP)
            for markup in (
                "{{nome}}",
                "{% raw %}",
                "[Nome]",
                "<b>Ana</b>",
                "`Ana`",
                "**Ana**",
                "%NOME%",
                "\0",
            )
        ],
        ("Oi, Ana! Separei um guia.", Fault.TOO_MANY_SENTENCES),
        ("oi, ana. separei um guia.", Fault.TOO_MANY_SENTENCES),
        ("Veja o guia.Ele é curto.", Fault.TOO_MANY_SENTENCES),
        ("Leia “Lajes.” Ele é curto.", Fault.TOO_MANY_SENTENCES),
        ("Temos um plano B. Ele é curto.", Fault.TOO_MANY_SENTENCES),
    ],
)
def test_each_fault_is_named(opening, fault):
    assert check_text(f"{opening} {ASK}", LIMITS) == [fault]
    assert fault.explanation


def test_thirty_five_words_pass_and_thirty_six_do_not():
    assert check_text("obra " * 34 + "— certo?", LIMITS) == []
    assert check_text("obra " * 35 + "certo?", LIMITS) == [Fault.TOO_MANY_WORDS]
    assert word_count("Guarda-corpo — 2,5 m") == 3


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        (" \n?", [Fault.EMPTY]),
        ("a" * 100_000 + "?", [Fault.TOO_LONG]),
        ("Separei um guia.", [Fault.NO_QUESTION]),
        ("Separei um guia. Tudo bem com você?", [Fault.NO_SALES_QUESTION]),
        ("Separei um guia. O que achou?", [Fault.NO_SALES_QUESTION]),
        ("Oi, Ana, tudo bem?", [Fault.NO_SALES_QUESTION]),
        (f"{ASK}\n— Thiago Lima", [Fault.NO_QUESTION, Fault.SIGNATURE]),
    ],
    ids=range(7),
)
def test_a_message_ends_in_a_question_that_is_more_than_courtesy(text, faults):
    assert check_text(text, LIMITS) == faults


def test_a_machine_is_held_to_its_facts_and_to_something_new(brief):
    text = "Oi, Ana, o Thiago reduziu perdas em 30%. Tem 15 minutos para conversar?"
    assert check_text(text, LIMITS, given="Ana, Thiago, 30%") == []
    assert check_text(text, LIMITS, given="Ana 30%") == [Fault.INVENTED]
    assert check_text(text, LIMITS, given="Ana Thiago") == [Fault.INVENTED]
    assert brief(recent=[text.upper()]).has_had(text)
    assert not brief().has_had(text)


@pytest.mark.parametrize(
    ("subject", "faults"),
    [
        ("NBR 15575: o que muda? Veja!", []),
        ("", [Fault.EMPTY]),
        ("a" * 81, [Fault.TOO_LONG]),
        ("Lajes\r\nBcc: todos", [Fault.MARKUP]),
        ("Lajes\n", [Fault.MARKUP]),
        ("RE: nossa conversa", [Fault.FALSE_REPLY]),
        ("Lajes por R$ 90", [Fault.PRICE]),
    ],
)
def test_subjects(subject, faults):
    assert check_subject(subject, LIMITS) == faults


@pytest.mark.parametrize("unit", ["!", ".", "?!", "…”", "Sr. ", "1 ", "a.", "Ana "])
def test_a_long_run_of_one_mark_is_read_once_and_not_from_each_place(unit):
    """Read from each place, it would outlast any test run."""
    assert len(sentences(unit * 100_000)) <= 1


def test_words_never_to_say_are_whole_words_in_any_case_or_number():
    def said(text):
        return check_text(
            f"{text}. {ASK}", LIMITS._replace(never_say=("promoção", "barato", "sem compromisso"))
        )

    assert said("Tem PROMOCAO") == said("São baratos") == said("É sem compromisso") == [Fault.NEVER_SAY]
    assert said("O desbarato de material") == []


def test_removing_contact_details_keeps_standards_and_years():
    text = "A NBR 15575-1 de 2013-2021, por ana@alfa.com ou (11) 91234-5678 em www.alfa.com hoje"
    assert without_contact_details(text) == "A NBR 15575-1 de 2013-2021, por ou em hoje"


PLAIN_WORDS = st.lists(st.sampled_from(["obra", "laje", "prazo", "guia", "sobre", "fôrma"]), max_size=8)
FORBIDDEN = {
    "https://alfa.example/x": Fault.LINK,
    "ana@alfa.com": Fault.LINK,
    "(11) 91234-5678": Fault.PHONE,
    "R$ 90": Fault.PRICE,
    "{{nome}}": Fault.MARKUP,
    "meu nome é Thiago": Fault.SELF_INTRODUCTION,
}


@given(PLAIN_WORDS, st.sampled_from(list(FORBIDDEN)), PLAIN_WORDS, st.sampled_from([" ", "  ", "\n", "\xa0"]))
def test_a_forbidden_phrase_is_found_wherever_it_stands(before, phrase, after, space):
    assert check_text(space.join(["Veja", *before, *after]) + f". {ASK}", LIMITS) == []
    text = space.join(["Veja", *before, *phrase.split(), *after]) + f". {ASK}"
    assert FORBIDDEN[phrase] in check_text(text, LIMITS)


@given(st.text(max_size=120), st.sampled_from(["", "?", f". {ASK}"]))
def test_any_text_gets_a_verdict_and_one_that_passes_is_a_plain_question(start, end):
    text = start + end
    if not check_text(text, LIMITS):
        assert text.rstrip().endswith("?") and not set(text) & set("{}<>\0")
        assert 1 <= word_count(text) <= LIMITS.max_words
