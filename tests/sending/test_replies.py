import pytest
from hypothesis import given
from hypothesis import strategies as st

from infinito.sending.replies import is_automatic, is_stop_word

WORDS = ("sair", "parar", "pare", "stop", "cancelar", "descadastrar", "não quero")
decorations = st.lists(st.sampled_from([*" \n.,!?*_~\"'-…\u200e", "🙏🏽", "❤️", "™", "🤦‍♀️"])).map("".join)


@given(st.sampled_from(WORDS), st.sampled_from([str.lower, str.upper, str.title]), decorations, decorations)
def test_a_stop_word_counts_in_any_case_and_with_any_decoration(word, case, before, after):
    assert is_stop_word(before + case(word) + after, WORDS)


@pytest.mark.parametrize("text", ["Saír", "NAO  QUERO", "na\u0303o quero", "ＳＴＯＰ", "sa\u200bir"])
def test_accents_and_invisible_characters_do_not_matter(text):
    assert is_stop_word(text, WORDS)


@given(st.sampled_from(WORDS), st.sampled_from(["vou", "nunca", "agora", "2", "a obra"]), decorations)
def test_a_stop_word_inside_a_sentence_does_not_count(word, other, between):
    assert not is_stop_word(f"{other} {between}{word}", WORDS)
    assert not is_stop_word(f"{word}{between} {other}", WORDS)


@pytest.mark.parametrize("text", [None, "", "👍", "parece", "sairá"])
def test_nothing_else_is_a_stop_word_even_with_a_blank_one_in_the_list(text):
    assert not is_stop_word(text, (*WORDS, "", "!"))


@pytest.mark.parametrize(
    "text",
    [
        "Construtora Horizonte agradece seu contato. Como podemos ajudar?",
        "Agradecemos sua mensagem. Não estamos disponíveis no momento, mas responderemos assim que possível.",
        "Olá! Seja bem-vindo(a) à Teles Arquitetura 🏡 Em breve retornaremos.",
        "*Mensagem automática*\nEstou em obra até sexta.",
        "Esta é uma resposta automática. Volto dia 10.",
        "Nosso horário de atendimento é de 8h às 18h. Deixe sua mensagem!",
        "Estamos fora do horário de atendimento, voltaremos amanhã.",
        "Digite 1 para vendas ou 2 para financeiro",
    ],
)
def test_greetings_and_away_messages_are_automatic(text):
    assert is_automatic(text)


@pytest.mark.parametrize(
    "text",
    [
        None,
        "Bom dia!",
        "Obrigado pelo contato!",
        "Agradecemos, vamos avaliar.",
        "Como posso ajudar?",
        "Qual o horário de atendimento de vocês?",
        "Isso é mensagem automática?",
        "Essa é uma mensagem automática, né?",
        "Estou em reunião, retorno em seguida",
        "Agradecemos o contato, temos interesse e retornaremos amanhã.",
        "A Horizonte agradece seu contato, mas não me mande mais nada.",
        "Não estamos disponíveis no momento. Removam este número.",
    ],
)
def test_in_doubt_a_reply_is_a_persons(text):
    assert not is_automatic(text)
