"""The wording that the policy starts with.

Any opening must read well before any question of its kind, whatever the content's subject, to and from a
man or a woman, at any hour. None may claim that the content is new or ours, or name what the company sells.
"""

GREETINGS = ("Oi", "Olá")

NURTURE_OPENINGS = (
    "separei {material} para você.",
    "separei {material} pensando no seu dia a dia.",
    "lembrei de você quando vi {material}.",
    "acho que {material} pode ser útil {at_company}.",
    "deixo aqui {material}, que pode render boas ideias {at_company}.",
    "queria compartilhar com você {material}.",
    "quando tiver uns minutos, vale conferir {material}.",
    "tenho indicado {material} para {audience}.",
    "{material} costuma interessar a {audience}.",
    "achei que você ia gostar de ver {material}.",
    "estou passando para indicar {material}.",
    "fica aqui uma sugestão: {material}.",
    "vi {material} e achei que valia compartilhar.",
    "{material} pode render uma boa conversa {at_company}.",
    "{material} é uma boa pedida para {audience}.",
    "estou mandando {material} para você ver com calma.",
    "se sobrar um tempinho, recomendo {material}.",
    "imagino que a rotina esteja corrida, mas {material} vale a pausa.",
)

REACTIVATION_OPENINGS = (
    "estou passando para saber como andam as coisas {at_company}.",
    "lembrei de você e quis saber das novidades {at_company}.",
    "estou organizando as próximas semanas e lembrei de você.",
    "gosto de acompanhar de perto quem já trabalhou com a gente.",
    "queria entender o momento de vocês para ajudar na hora certa.",
    "espero que esteja tudo correndo bem {at_company}.",
    "seria muito bom trabalhar com vocês outra vez.",
    "sei que a rotina é corrida, então vou direto ao ponto.",
    "queria saber se podemos dar uma força em algo {at_company}.",
    "tenho uma pergunta rápida para você.",
)

DORMANT_OPENINGS = (
    "já faz um tempo desde o nosso último trabalho juntos.",
    "faz tempo que não trabalhamos juntos, e lembrei de você.",
    "muita coisa deve ter mudado {at_company} desde o nosso último negócio.",
    "estava revendo nosso histórico e quis retomar o contato.",
    "queria retomar nossa parceria, que ficou um tempo parada.",
    "faz um bom tempo que não tenho notícias de vocês.",
)

NURTURE_SUBJECTS = (
    "{title}",
    "Separei para você: {title}",
    "Uma sugestão: {title}",
    "Vale conferir: {title}",
    "Um material que separei para você",
    "Uma sugestão para a sua semana",
    "Achei que isto podia interessar a você",
)

REACTIVATION_SUBJECTS = (
    "Como andam as coisas {at_company}?",
    "Uma pergunta rápida",
    "Seus próximos projetos",
    "Novidades {at_company}?",
    "Lembrei de você",
    "Planos para os próximos meses",
    "Podemos ajudar em algo?",
)

QUESTION_TYPES = {
    "project": {
        "goal": "Descobrir se há uma obra ou um projeto em andamento ou a caminho.",
        "cues": ("obra", "projeto", "empreendimento", "lançamento", "canteiro", "reforma", "demanda"),
        "nurture": (
            "Tem a ver com alguma obra de vocês?",
            "Faz sentido para algum projeto seu?",
            "Esse tema aparece em algum projeto atual?",
            "Por falar nisso, em que projeto você está agora?",
            "Aproveitando, vocês estão com alguma obra em andamento?",
            "Dá para aproveitar algo no seu próximo projeto?",
        ),
        "reactivation": (
            "Tem alguma obra nova a caminho?",
            "Em que projetos vocês estão trabalhando agora?",
            "Há algum projeto em que possamos ajudar?",
            "Surgiu alguma demanda nova nos últimos meses?",
            "Qual é a próxima obra no radar?",
        ),
    },
    "challenge": {
        "goal": "Descobrir qual dificuldade ou prioridade pesa mais para o lead hoje.",
        "cues": ("desafio", "dificuldade", "difícil", "problema", "gargalo", "prioridade", "dor de cabeça",
                 "preocupa", "pesa", "trava", "atrapalha", "lidam", "lida com", "dúvida", "melhorar"),
        "nurture": (
            "Qual é o seu maior desafio nessa área?",
            "Esse assunto pesa no dia a dia de vocês?",
            "Esse assunto está entre as suas prioridades?",
            "Aproveitando, o que mais tem dado dor de cabeça nas obras?",
            "Tem algo nessa área que vocês queiram melhorar?",
            "Na prática, qual é a maior dificuldade nesse tema?",
        ),
        "reactivation": (
            "Qual é o maior desafio de vocês hoje?",
            "Tem algum gargalo que possamos ajudar a resolver?",
            "O que mais tem pesado nas suas obras ultimamente?",
            "Qual é a sua prioridade neste momento?",
            "O que você gostaria de melhorar na próxima obra?",
        ),
    },
    "timing": {
        "goal": "Descobrir quando o lead vai decidir, cotar ou começar a próxima etapa.",
        "cues": ("quando", "prazo", "previs", "cronograma", "plano", "planeja", "meses", "semestre",
                 "trimestre", "data", "este ano", "em breve"),
        "nurture": (
            "Isso entra nos seus planos para os próximos meses?",
            "Aproveitando, quando começa a sua próxima obra?",
            "Vocês têm algo nessa linha previsto para este ano?",
            "Esse assunto está no seu radar para os próximos meses?",
            "Aliás, seu próximo projeto já tem data para começar?",
        ),
        "reactivation": (
            "Quando vocês pretendem começar a próxima obra?",
            "Tem alguma cotação prevista para os próximos meses?",
            "Como está o seu cronograma para os próximos meses?",
            "Já existe previsão para o próximo projeto?",
            "Quais são os planos para o próximo semestre?",
        ),
    },
    "next_step": {
        "goal": "Propor um próximo passo pequeno: uma conversa rápida, uma ligação ou um orçamento.",
        "cues": ("convers", "papo", "ligar", "ligação", "ligue", "reunião", "orçamento", "orçar", "proposta",
                 "agendar", "marcar", "falar", "trocar"),
        "nurture": (
            "Se fizer sentido, vamos conversar a respeito?",
            "Topa uma conversa rápida sobre o tema?",
            "Quer trocar uma ideia sobre o seu caso?",
            "Posso ligar depois para saber o que você achou?",
            "Que tal marcarmos dez minutos para falar disso?",
        ),
        "reactivation": (
            "Podemos marcar uma conversa rápida nos próximos dias?",
            "Tem algo que a gente possa orçar para você?",
            "Qual é o melhor dia para eu ligar?",
            "Topa colocar a conversa em dia?",
            "Quer que eu prepare um orçamento para a próxima obra?",
        ),
    },
}  # fmt: skip

LEAD_TYPES = {
    "incorporador": {
        "keywords": ("incorpora", "empreendimento", "urbanizadora", "loteador", "loteamento"),
        "interests": ("viabilidade", "lançamento", "terreno", "vendas", "financiamento", "imobiliári"),
        "audience": "quem trabalha com incorporação",
    },
    "construtor": {
        "keywords": ("construtor", "construções", "empreiteir", "edificações", "mestre de obra"),
        "interests": ("canteiro", "obra", "orçamento", "cronograma", "produtividade", "custo", "segurança"),
        "audience": "quem toca obra",
    },
    "arquiteto": {
        "keywords": ("arquitet", "urbanista", "interiores", "paisagis"),
        "interests": ("projeto", "bim", "design", "fachada", "acabamento", "conforto", "sustentab"),
        "audience": "quem trabalha com arquitetura",
    },
    "engenheiro": {
        "keywords": ("engenh", "calculista", "projetista"),
        "interests": ("estrutur", "norma", "nbr", "fundaç", "concreto", "desempenho", "patologia", "bim"),
        "audience": "quem trabalha com engenharia",
    },
    "comprador": {
        "keywords": ("comprador", "compras", "suprimento"),
        "interests": ("custo", "fornecedor", "cotação", "materiais", "logística", "orçamento"),
        "audience": "quem cuida de compras",
    },
    "revendedor": {
        "keywords": ("revend", "lojista", "distribuidor", "materiais de construção", "home center"),
        "interests": ("vendas", "varejo", "estoque", "tendência", "atendimento"),
        "audience": "quem vende para a construção",
    },
}  # fmt: skip
