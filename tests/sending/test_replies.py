from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from infinito.sending.replies.opinion import with_opinion
from infinito.sending.replies.reader import is_stop_word, read_reply
from infinito.sending.replies.reading import Finding, Intent

WORDS = ("sair", "parar", "pare", "stop", "cancelar", "descadastrar", "não quero")
decorations = st.lists(st.sampled_from([*" \n.,!?*_~\"'-…\u200e", "🙏🏽", "❤️", "™", "🤦‍♀️"])).map("".join)
TODAY = date(2027, 1, 4)  # a Monday


def read(text, **options):
    return read_reply(text, today=TODAY, **options)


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
    assert read(text).intent is Intent.AWAY


@pytest.mark.parametrize(
    "text",
    [
        "",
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
        "Já abri protocolo 1234567 no Procon contra vocês",
        "Mensagem automática, que saco. Vou denunciar no Procon",
        "Mensagem automática. SAIR",
    ],
)
def test_in_doubt_a_reply_is_a_persons(text):
    assert read(text).intent is not Intent.AWAY


@pytest.mark.parametrize(
    ("text", "intent", "findings"),
    [
        ("SAIR", "stop", ""),
        ("`Mensagem editada:`\n\nSair", "stop", ""),
        ("Sari", "stop", "beyond_stop_word"),
        ("Sair por favor", "stop", "beyond_stop_word"),
        ("Parar promoções", "stop", "beyond_stop_word"),
        ("Oi Ana, quero sair", "stop", "beyond_stop_word"),
        ("n qro mais receber essas msg", "stop", "beyond_stop_word"),
        ("Tenho interesse, mas não me mande mais mensagens", "stop", "beyond_stop_word"),
        ("Mais uma e eu vou no Procon", "stop", "beyond_stop_word threat"),
        ("Apaguem os meus dados", "stop", "beyond_stop_word data_request"),
        ("Número errado, parem de mandar", "stop", "beyond_stop_word wrong_number"),
        ("Número errado", "wrong_person", "wrong_number"),
        ("Ele faleceu em outubro", "wrong_person", "gone"),
        ("A diretoria agradece o seu contato e pede uma proposta até amanhã", "interested", ""),
        ("Não para de mandar não! Preciso de um orçamento", "interested", ""),
        ("Me liga em março", "later", ""),
        ("Já temos fornecedor", "not_interested", ""),
        ("Obrigado!", "other", ""),
        ("👍", "other", ""),
        ("Tem que cancelar essa nota", "other", ""),
        ("Recebido.\n\nSe você recebeu esta mensagem por engano, apague-a.", "other", ""),
        ("Obrigado pelo envio.\nAtt,\nRui\nSolicite seu orçamento", "other", ""),
        ("Obrigado.\nAtt,\nRui\nme tirem da lista", "other", "may_be_stop"),
        (
            "Bom dia.\nEste e-mail é de uso exclusivo para notas. Favor remover da lista.",
            "other",
            "may_be_stop",
        ),
        ("Bom dia. Nossa empresa respeita a LGPD. Removam nosso e-mail.", "other", "may_be_stop"),
        ("Obrigado.\n-- \nRui\nme tirem da lista", "other", "may_be_stop"),
        ("Obrigado.\n-- \nRui\nSolicite seu orçamento", "other", ""),
        (
            "Ok.\n\nEsta mensagem é confidencial, e seu uso está sujeito às medidas legais cabíveis.",
            "other",
            "",
        ),
        ("Não manda artigo não, manda preço", "interested", ""),
        ("NAO MANDA MAS MENSAGEM", "stop", "beyond_stop_word"),
        ("Infelizmente tivemos que fechar o escritório", "wrong_person", "gone"),
        ("Gosto dos artigos, mas já deu", "other", "may_be_stop"),
        ("Vou ao Procon se o pedido não chegar", "other", "may_be_stop"),
        ("🖕", "other", "may_be_stop"),
        ("Meu pai faleceu, me chama mês que vem", "later", "may_be_wrong_person"),
        ("Xablau zum zum", "other", "unknown_words"),
        ("", "other", "no_words"),
        ("Para não receber mais mensagens, responda SAIR.", "other", "no_words"),
    ],
)
def test_the_first_intent_that_fits_wins_and_a_mere_sign_is_only_a_finding(text, intent, findings):
    reading = read(text)
    assert (reading.intent, sorted(reading.findings)) == (intent, findings.split())


def test_the_policys_own_stop_words_opt_out():
    assert read("Basta já!", stop_words=["basta já"]).findings == frozenset()
    assert read("Basta já!", stop_words=["basta já"]).intent is Intent.STOP


def test_a_reply_too_long_to_read_whole_is_never_sure():
    assert not read("Quero um orçamento. " * 300).sure


def test_a_machines_mail_never_opts_out_but_its_request_goes_to_a_person():
    reading = read("Para sair, responda SAIR. Remova meu e-mail.", automatic=True)
    assert (reading.intent, reading.suspect) == (Intent.OTHER, True)
    assert read("Volto na segunda.", automatic=True).intent is Intent.AWAY


@pytest.mark.parametrize(
    ("when", "day"),
    [
        ("amanhã", "2027-01-05"),
        ("na sexta", "2027-01-08"),
        ("semana que vem", "2027-01-11"),
        ("quarta da semana que vem", "2027-01-13"),
        ("depois do dia 20", "2027-01-20"),
        ("dia 2", "2027-02-02"),
        ("a partir de 25/01", "2027-01-25"),
        ("em 25.01.27", "2027-01-25"),
        ("no fim do mês", "2027-01-25"),
        ("daqui a dois meses", "2027-03-04"),
        ("mês que vem", "2027-02-01"),
        ("depois do carnaval", "2027-02-11"),
        ("dia 20 de fevereiro", "2027-02-20"),
        ("em meados de março", "2027-03-15"),
        ("no segundo semestre", "2027-07-01"),
        ("ano que vem", "2028-01-01"),
    ],
)
def test_a_later_day_is_read_as_brazilians_write_it(when, day):
    reading = read(f"Me chama {when}")
    assert (reading.intent, str(reading.day)) == ("later", day)


@pytest.mark.parametrize(
    "text", ["Me manda a segunda via", "Fala com o Marco", "Me liga 31/02", "Pago em dez vezes"]
)
def test_what_only_looks_like_a_date_is_none(text):
    assert read(text).day is None


def test_an_away_message_names_the_day_of_return():
    assert read("Estamos em férias coletivas de 21/12 a 08/01. Retornamos em 11/01.").day == date(2027, 1, 11)


def test_the_model_settles_unknown_words_but_can_only_confirm_a_sign():
    unknown, suspect = read("Xablau zum zum"), read("Gosto dos artigos, mas já deu")
    assert not with_opinion(unknown, Intent.INTERESTED, None).needs_decision
    assert with_opinion(unknown, Intent.AWAY, None) == unknown
    assert with_opinion(suspect, Intent.OTHER, None) == suspect
    assert with_opinion(suspect, Intent.STOP, None).findings == {Finding.BEYOND_STOP_WORD}
    assert with_opinion(read("Obrigado!"), Intent.STOP, None).intent is Intent.OTHER


@given(st.text(max_size=60))
def test_any_text_is_read_and_a_stop_word_on_a_line_of_its_own_is_never_harmless(text):
    read(text)
    reading = read(f"Sair\n{text}")
    assert reading.intent is Intent.STOP or reading.needs_decision
