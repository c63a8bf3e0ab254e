"""Made-up leads and items. The set is fixed, so that two models' figures can be compared."""

from dataclasses import dataclass
from datetime import date
from uuid import NAMESPACE_URL, uuid5

from infinito.nurture.rules.content import Content
from infinito.nurture.writing.brief import Brief
from infinito.sending.channels import Channel

# Used when the policy names no company.
COMPANY = {
    "company": "Alicerce Pré-Moldados",
    "voice": {
        "about": "Fábrica de pré-moldados que atende construtoras e lojas de Minas Gerais.",
        "offer": "blocos e lajes",
        "tone": "Próximo e direto, de quem conhece obra.",
        "never_say": ["imperdível", "promoção"],
    },
}

# First name, job title, organisation and last reply.
_LEADS = (
    ("Marcos", "Engenheiro civil", "Construtora Pedra Alta", ""),
    ("Juliana", "Arquiteta", "Studio Traço", ""),
    (None, "Compras", "Horizonte Engenharia", ""),
    ("Sebastião", "Mestre de obras", "", "Agora não, a obra só começa depois das chuvas."),
    ("Patrícia", "Diretora", "Incorporadora Vale Verde", ""),
    ("Kenji", "", "", ""),
    ("Denise", "Compradora", "Grupo Serra Azul", "Fechamos com outro fornecedor por causa do prazo."),
    ("Wanderley", "Proprietário", "Depósito São Bento", ""),
    (None, "", "", ""),
    ("Tainá", "Coordenadora de projetos", "Lima & Prado Arquitetos", ""),
    ("Everton", "Gerente de suprimentos", "RCM Construções", "Obrigado, vou repassar para a engenharia."),
)
# Summaries as a person writes them, as a page gives them, and as they are when nobody wrote one.
_ITEMS = (
    ("Como evitar trincas na alvenaria",
     "Vergas, juntas e encunhamento: os três pontos em que a parede costuma falhar, e como executar "
     "cada um."),
    ("Laje treliçada ou maciça?",
     "Comparamos as duas soluções em peso, consumo de fôrma e prazo de execução para vãos de até 6 metros."),
    ("7 erros no recebimento de materiais",
     "Conferir só a nota fiscal deixa passar quebras e trocas. Veja o que checar antes de liberar o "
     "caminhão."),
    ("Chuva no cronograma", "Chuva no cronograma"),
    ("[E-book] Alvenaria estrutural | Blog da Obra",
     "Baixe grátis! Neste e-book você vai entender quando a alvenaria estrutural sai mais barata que o "
     "concreto armado."),
    ("NBR 15575: o que muda para as vedações",
     "A norma de desempenho fixa níveis mínimos de isolamento acústico. Paredes fora do padrão geram ações "
     "na Justiça anos depois da entrega."),
    ("Piso intertravado em condomínios",
     "Você já pensou em trocar o asfalto? O piso intertravado drena a chuva e pode ser reaproveitado depois "
     "de um reparo na rede."),
    ("COMO NEGOCIAR PRAZO COM FORNECEDORES",
     "Um roteiro de conversa para casar os pagamentos com as medições da obra."),
    ("Falta de mão de obra pressiona os canteiros",
     "Sete em cada dez construtoras relatam dificuldade para contratar. Sistemas industrializados reduzem a "
     "dependência de equipes grandes."),
    ("Webinar: fluxo de caixa da obra",
     "Aprenda a prever os meses em que o caixa aperta e a negociar antes que falte dinheiro."),
    ("Impermeabilização de lajes expostas",
     "Infiltração é a maior causa de chamados depois da entrega. O artigo explica onde a manta falha e como "
     "testar antes de revestir."),
    ("Vitrine e exposição na loja de materiais",
     "Como organizar os corredores para o cliente levar a solução completa, e não só o item que "
     "veio buscar."),
    ("Quanto custa o retrabalho?",
     "Refazer serviço consome horas que ninguém mede. Uma ficha simples de verificação revela onde estão as "
     "perdas."),
)  # fmt: skip
_REACTIVATIONS = (2, 5, 8)  # of every ten


@dataclass(frozen=True, slots=True)
class Case:
    brief: Brief
    content: Content | None  # a reactivation has none


def case(number: int) -> Case:
    """Return the set's case of this number, from 0. Leads and items meet in a new pair each time."""
    name, job_title, organization, last_reply = _LEADS[number % len(_LEADS)]
    title, summary = _ITEMS[number % len(_ITEMS)]
    reactivates = number % 10 in _REACTIVATIONS
    is_dormant = reactivates and number % 3 == 0
    brief = Brief(
        touch_id=uuid5(NAMESPACE_URL, str(number)),
        channel=Channel.WHATSAPP if number % 4 in (1, 2) else Channel.EMAIL,
        first_name=name,
        job_title=job_title,
        organization=organization,
        lead_type=None,
        is_customer=reactivates or number % 3 == 1,
        has_open_deal=number % 7 == 6,
        is_dormant=is_dormant,
        recent_texts=(),
        last_reply=last_reply,
        last_won_on=date(2023, 1 + number % 12, 10) if is_dormant else None,
    )
    content = Content(number, title, f"https://blog.example.com/{number}", summary, ())
    return Case(brief, None if reactivates else content)
