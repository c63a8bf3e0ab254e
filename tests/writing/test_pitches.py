import pytest

from infinito.nurture.rules.content import Content
from infinito.nurture.rules.message_policy import MessagePolicy
from infinito.nurture.writing.pitches import pitches_of, written_pitch
from infinito.nurture.writing.topics import topic

POLICY = MessagePolicy()


def item(title, summary=""):
    return Content(1, title, "https://example.com/a", summary or title, ())


@pytest.mark.parametrize(
    ("title", "summary", "why"),
    [
        (
            "Cura do concreto",
            "Veja como a cura evita fissuras no concreto.",
            "que mostra como a cura evita fissuras no concreto",
        ),
        (
            "Fluxo de caixa",
            "Neste artigo, você vai entender por que o caixa aperta.",
            "que explica por que o caixa aperta",
        ),
        (
            "Cronograma",
            "Um passo a passo para montar o cronograma.",
            "com um passo a passo para montar o cronograma",
        ),
        (
            "Fachadas",
            "Brises e vidros para gastar menos energia.",
            "sobre fachadas: brises e vidros para gastar menos energia",
        ),
        (
            "Telhados",
            "Como chove muito, a obra para em janeiro.",
            "sobre telhados: como chove muito, a obra para em janeiro",
        ),
        (
            "Time de vendas",
            "Veja como achar o gargalo.",
            "sobre time de vendas que mostra como achar o gargalo",
        ),
        (
            "LGPD no RH",
            "Usamos cookies para melhorar o site. A LGPD prevê multas para quem guarda currículos.",
            "que vai direto ao ponto: a LGPD prevê multas para quem guarda currículos",
        ),
        (
            "Custo da obra",
            "Veja abaixo como manter o custo da obra abaixo do orçamento.",
            "que mostra como manter o custo da obra abaixo do orçamento",
        ),
        (
            "Norma de desempenho",
            "Saiba como a equipe aprende a seguir a norma aqui.",
            "que mostra como a equipe aprende a seguir a norma",
        ),
        ("Como Escolher o ERP da Sua Empresa", "", "que mostra como escolher o ERP da sua empresa"),
        ("COMO REDUZIR O ICMS", "Saiba mais.", "que mostra como reduzir o ICMS"),
        ("5 erros na concretagem", "", "que aponta 5 erros na concretagem"),
        (
            "Reforma tributária: o que muda",
            "Fale com a gente em www.alfa.com",
            "sobre reforma tributária, que explica o que muda",
        ),
        ("Feliz Natal", "Desejamos a você um feliz Natal.", None),
        ("Chegou a hora do BIM!", "", None),
    ],
)
def test_a_pitch_joins_the_items_words_to_ours_only_where_they_fit(title, summary, why):
    assert next((pitch.why for pitch in pitches_of(item(title, summary), POLICY)), None) == why


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Giro de estoque na loja", "giro de estoque"),
        ("Cinco erros que estouram o orçamento da obra", "orçamento da obra"),
        ("Energia solar cresce no país", "energia solar"),
        ("[Webinar] Guia completo de manutenção de empilhadeiras", "manutenção de empilhadeiras"),
        ("Vale a pena?", None),
    ],
)
def test_the_topic_is_a_noun_phrase_or_nothing(title, expected):
    assert topic(item(title), POLICY) == expected


@pytest.mark.parametrize(
    "typed",
    [
        "que mostra como curar",
        "Mostra como curar.",
        "Separei um material que mostra como curar",
        "Como curar",
    ],
)
def test_a_pitch_may_be_typed_in_several_ways(typed):
    pitch = written_pitch(typed, " vocês curam ")
    assert (pitch.why, pitch.question) == ("que mostra como curar", "Vocês curam?")
