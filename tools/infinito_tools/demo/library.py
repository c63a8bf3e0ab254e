"""Made-up articles for the content pool. Their links are under example.com and are never fetched."""

from typing import Any

# The link's last part, the title, the summary and the tags.
_ARTICLES = (
    ("desperdicio-no-canteiro", "Como reduzir o desperdício no canteiro",
     "Onde o material se perde entre o recebimento e a aplicação, e como medir essa perda toda semana.",
     "canteiro, custo, produtividade"),
    ("orcamento-de-obra", "Cinco erros que estouram o orçamento da obra",
     "Quantitativos antigos, frete esquecido e outros descuidos que só aparecem na última medição.",
     "orçamento, obra, custo"),
    ("cronograma-fisico-financeiro", "Cronograma físico-financeiro na prática",
     "Um passo a passo para ligar o avanço da obra ao desembolso e enxergar atrasos mais cedo.",
     "cronograma, obra, planejamento"),
    ("estudo-de-viabilidade", "Estudo de viabilidade antes de comprar o terreno",
     "As contas que mostram se um terreno fecha: potencial construtivo, permuta e velocidade de vendas.",
     "viabilidade, terreno, incorporação"),
    ("vendas-no-lancamento", "O que acelera as vendas no lançamento",
     "Como preparar tabela, corretores e estande nas semanas que antecedem um lançamento.",
     "lançamento, vendas, incorporação"),
    ("financiamento-da-producao", "Financiamento da produção sem surpresas",
     "O que o banco analisa, quando libera cada parcela e como proteger o caixa nos primeiros meses.",
     "financiamento, viabilidade, caixa"),
    ("bim-em-escritorios-pequenos", "BIM em escritórios pequenos",
     "Por onde começar a modelar com uma equipe enxuta, sem parar os projetos em andamento.",
     "bim, projeto, arquitetura"),
    ("fachadas-e-conforto", "Fachadas que melhoram o conforto térmico",
     "Brises, ventilação e escolha de vidros para gastar menos com climatização.",
     "fachada, conforto, sustentabilidade"),
    ("compatibilizacao", "Compatibilização de projetos sem retrabalho",
     "Uma rotina de revisão entre arquitetura, estrutura e instalações antes que o conflito chegue à obra.",
     "projeto, bim, estrutura"),
    ("norma-de-desempenho", "Norma de desempenho no dia a dia",
     "Quais decisões de projeto e de compra pesam mais na acústica e na durabilidade do edifício.",
     "norma, desempenho, engenharia"),
    ("fissuras-no-concreto", "Como ler as fissuras do concreto",
     "O que a forma e a posição de uma fissura dizem sobre a causa, e quando chamar o calculista.",
     "concreto, patologia, estrutura"),
    ("escolha-da-fundacao", "Sondagem e escolha da fundação",
     "Como o perfil do solo muda o custo e o prazo de sapatas, estacas e radiers.",
     "fundação, estrutura, custo"),
    ("cotacao-de-materiais", "Cotação de materiais além do menor preço",
     "Um mapa de cotação que compara prazo, frete, perdas e histórico de cada fornecedor.",
     "cotação, fornecedor, materiais"),
    ("giro-de-estoque", "Giro de estoque na loja de materiais",
     "Como separar o que vende todo dia do que só ocupa espaço, e repor cada grupo no ritmo certo.",
     "estoque, varejo, lojista"),
    ("venda-no-balcao", "Atendimento no balcão que completa o pedido",
     "Como orientar o cliente a levar tudo o que o serviço pede, sem empurrar o que ele não vai usar.",
     "atendimento, varejo, lojista"),
    ("entregas-da-loja", "Entregas da loja com menos viagens",
     "Como agrupar pedidos por bairro e por peso para gastar menos com frete e cumprir o horário.",
     "frete, varejo, lojista"),
    ("armazenagem-no-patio", "Armazenagem no pátio com menos quebra",
     "Como empilhar, cobrir e movimentar blocos e sacarias para perder menos mercadoria.",
     "estoque, varejo, lojista"),
    ("pedreiros-fieis", "Como fidelizar pedreiros e empreiteiros",
     "O que faz o profissional voltar à mesma loja e indicá-la a quem está construindo.",
     "atendimento, varejo, lojista"),
    ("seguranca-em-altura", "Segurança em altura sem perder produtividade",
     "Proteções coletivas planejadas junto com a estrutura, para a equipe não esperar nem improvisar.",
     "segurança, canteiro, produtividade"),
    ("entrega-das-chaves", "Entrega das chaves com menos chamados",
     "A vistoria interna e o manual do proprietário que evitam boa parte da assistência técnica.",
     "obra, canteiro, vistoria"),
)  # fmt: skip


def articles() -> list[dict[str, Any]]:
    """Bodies for `POST /api/content`."""
    return [
        {"title": title, "url": f"https://blog.example.com/{slug}", "summary": text, "tags": tags.split(", ")}
        for slug, title, text, tags in _ARTICLES
    ]
