"""The wording that the policy starts with.

Any opening must read well before any question of its kind, whatever the content's subject, to and from a
man or a woman, at any hour. None may claim that the content is new or ours, or assume the company's trade.
"""

GREETINGS = ("Oi", "Olá")

PITCH_OPENINGS = (
    "separei para você um {pitch}.",
    "achei útil este {pitch}.",
    "queria te indicar um {pitch}.",
    "acho que você vai gostar deste {pitch}.",
    "vale conferir este {pitch}.",
    "fica a dica deste {pitch}.",
    "estou te mandando um {pitch}.",
    "quando puder, dê uma olhada neste {pitch}.",
    "trouxe um {pitch}.",
    "queria dividir com você um {pitch}.",
    "recomendo este {pitch}.",
    "vim te sugerir um {pitch}.",
    "segue um {pitch}.",
)

DORMANT_PITCH_OPENINGS = (
    "para retomar nosso contato, escolhi um {pitch}.",
    "depois de um bom tempo, volto com um {pitch}.",
)

SUBJECT_QUESTIONS = (
    "O que vocês já fazem hoje para {goal}?",
    "{goal} está entre as prioridades de vocês agora?",
    "Quando o assunto é {topic}, o que mais preocupa vocês?",
    "Como anda a parte de {topic} por aí?",
)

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
    "espero que esteja tudo correndo bem {at_company}.",
    "queria me antecipar ao que vocês vão precisar daqui para a frente.",
    "queria entender o momento de vocês para ajudar na hora certa.",
    "estou organizando a agenda das próximas semanas e lembrei de vocês.",
    "quero garantir que não falte nada para vocês da nossa parte.",
    "espero que a semana esteja sendo boa.",
    "queria ter notícias de vocês.",
    "tomara que os negócios estejam indo bem {at_company}.",
    "imagino que a rotina esteja puxada, então prometo ser breve.",
    "é sempre bom contar com vocês, e quero continuar ajudando no que puder.",
    "se houver compra de {offer} pela frente, posso ajudar a planejar.",
    "pode contar com a gente sempre que precisar de {offer}.",
    "queria deixar tudo encaminhado para quando vocês precisarem de {offer}.",
)

DORMANT_OPENINGS = (
    "faz tempo desde o último negócio, e seria ótimo voltar a atender vocês.",
    "nosso último negócio foi {last_purchase}, e queria saber como vocês estão.",
    "muita coisa deve ter mudado {at_company} desde o nosso último negócio.",
    "estava revendo nosso histórico e vi que faz tempo que não atendemos vocês.",
    "gostaria muito de reativar nossa parceria, que ficou um tempo parada.",
    "faz um bom tempo que não tenho notícias de vocês.",
)

FOLLOW_UP_OPENINGS = (
    "te escrevi recentemente e, como a rotina é corrida, resolvi tentar também por aqui.",
    "não sei se você viu minha última mensagem, então deixo um recado por aqui também.",
    "já tinha te mandado uma mensagem, mas talvez por aqui fique mais fácil para você.",
)

OPEN_DEAL_OPENINGS = (
    "estou passando para acompanhar o negócio que temos em aberto.",
    "queria saber como a nossa negociação está caminhando do lado de vocês.",
    "não queria deixar o nosso negócio parado por falta de alguma informação.",
    "sigo à disposição para o que for preciso na nossa negociação.",
)

OPEN_DEAL_QUESTIONS = (
    "Ficou alguma dúvida que eu possa esclarecer?",
    "Tem algo que eu possa fazer para ajudar na decisão?",
    "Mudou alguma coisa nos planos que eu deva saber?",
    "Podemos conversar dez minutos sobre os próximos passos?",
    "Falta algo da nossa parte para avançarmos?",
)

# The lead's trade is only a guess, so these claim neither that the subject is theirs nor that it is not.
OFF_TOPIC_QUESTIONS = (
    "Acha que isso pode ser útil para alguém da sua equipe?",
    "Esse assunto te interessa, ou prefere outros temas?",
    "Isso tem a ver com algo que vocês estejam tocando agora?",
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
    "Próximos passos",
    "Tem um minuto?",
    "Como estão os planos?",
    "Um contato rápido",
    "Podemos ajudar em algo?",
)

QUESTION_TYPES = {
    "project": {
        "goal": "Descobrir se há um projeto ou uma demanda em andamento ou a caminho.",
        "cues": ("obra", "projeto", "empreendimento", "lançamento", "canteiro", "reforma", "demanda"),
        "nurture": (
            "Isso se aplica a algum projeto de vocês hoje?",
            "Vocês têm algum projeto em andamento em que isso ajudaria?",
            "Isso pode ser útil no trabalho de vocês agora?",
        ),
        "reactivation": (
            "Tem algum projeto ou pedido a caminho por aí?",
            "Vocês têm alguma demanda nova para as próximas semanas?",
            "Surgiu alguma demanda de {offer} por aí?",
            "Apareceu alguma demanda nova em que a gente possa ajudar?",
        ),
    },
    "challenge": {
        "goal": "Descobrir qual dificuldade ou prioridade pesa mais para o lead hoje.",
        "cues": ("desafio", "dificuldade", "difícil", "problema", "gargalo", "prioridade", "dor de cabeça",
                 "preocupa", "pesa", "trava", "atrapalha", "lidam", "lida com", "dúvida", "melhorar"),
        "nurture": (
            "Como vocês lidam com isso hoje?",
            "Qual é a maior dificuldade de vocês nessa parte?",
            "O que mais pesa para vocês nesse assunto?",
            "Isso já foi um desafio para vocês?",
            "Esse assunto está entre as prioridades de vocês agora?",
        ),
        "reactivation": (
            "O que mais tem dado trabalho na compra de {offer}?",
            "Qual compra é prioridade para vocês agora?",
            "Tem algo que a gente possa fazer para atender vocês melhor?",
        ),
    },
    "timing": {
        "goal": "Descobrir quando o lead vai decidir, cotar ou começar a próxima etapa.",
        "cues": ("quando", "prazo", "previs", "cronograma", "plano", "planeja", "meses", "semestre",
                 "trimestre", "data", "este ano", "em breve"),
        "nurture": (
            "Vocês têm algo previsto para este ano em que isso ajude?",
            "Tem algo nos planos de vocês em que isso possa ajudar?",
        ),
        "reactivation": (
            "Vocês vão precisar de {offer} nos próximos meses?",
            "Tem alguma cotação prevista para os próximos meses?",
            "Existe previsão de compra de {offer} para este semestre?",
            "Tem alguma compra em vista?",
            "O que está nos planos para os próximos meses?",
        ),
    },
    "next_step": {
        "goal": "Propor um próximo passo pequeno: uma conversa rápida, uma ligação ou um orçamento.",
        "cues": ("convers", "papo", "ligar", "ligação", "ligue", "reunião", "orçamento", "orçar", "proposta",
                 "agendar", "marcar", "falar", "trocar"),
        "nurture": (
            "Posso te ligar para ouvir a sua opinião sobre o assunto?",
            "Quer trocar uma ideia depois de dar uma olhada?",
            "Depois me conta se isso ajudou no seu dia a dia?",
        ),
        "reactivation": (
            "Podemos conversar dez minutos sobre as próximas compras?",
            "Tem algo que a gente possa orçar para vocês?",
            "Posso te ligar para entender o que está nos planos?",
            "Se surgir necessidade de {offer}, posso preparar um orçamento?",
        ),
    },
}  # fmt: skip

# A stored policy holds the defaults of its day. This is the CRC-32 of the first release's nurture questions.
EARLIER_NURTURE_QUESTIONS = 1154791778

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
