"""Whether a greeting, a menu or an away message wrote a reply. In doubt it is a person's."""

from infinito.sending.replies.phrases import Phrases

# Wording that only a machine has. One is enough.
_PROOF = Phrases(r"""
    ^(mensagem|resposta|email) automatic[ao](?= [,.])
    (esta|essa|este|isto) e (uma|um) (mensagem|resposta|email) automatic[ao](?![^.]* \?)
    (gerad|enviad)[ao] automaticamente|automatic reply|auto reply|autoreply|out of (the )?office
    ausencia temporaria|aviso de (ausencia|ferias)
    (favor|por favor) (, )?nao respond(a|er) (a )?(est[ea]|ess[ea])|nao e (necessario|preciso) responder
    (digite|tecle|responda com|envie|escolha|selecione|informe) (apenas |somente )?
        +(o numero (d[aeo]s? (uma das )?(opc|setor|depart)\w+|correspondente)|uma (das )?opc\w+|a opcao
        |\d (para|pra)|menu|o setor)
    (digite|tecle) \d|opcao invalida|menu (principal|inicial)
    1 (, )?\w+( \w+){0,4} [.,] 2 (, )?\w+( \w+){0,4} [.,] 3 (, )?(\w+ ){0,3}(atendente|financeiro|outros
        |suporte|compras)
    (sou|aqui e|falando com) (\w+ ){0,3}(, )?(o |a |sua |seu )?(assistente|atendente) (virtual|digital)
    atendimento (automatico|virtual|automatizado)
    (seu|numero d[eo]) (protocolo|ticket|chamado) (de atendimento )?(e |, |numero ){0,3}\d+
    (chamado|ticket|solicitacao|protocolo) (\w+ ){0,2}foi (abert|registrad|criad|gerad)[oa]
    (atendimento|conversa|sessao) (foi |sera |esta sendo )?(encerrad|finalizad)[oa]|por inatividade
    avalie (o )?nosso atendimento
    (voce e o|sua posicao|voce esta) .. fila
    (um de nossos|nossos) (atendentes|consultores|especialistas|vendedores)|por ordem de chegada
    (antispam|anti spam|boxtrapper) ... (clique|confirm*|verifica*|libera*)
    (aguardando|pendente de) (liberacao|verificacao) .. (antispam|remetente)|confirmar que voce (nao )?e um
    nao estamos disponiveis no momento
    fora d[oe] (nosso )?(horario de (atendimento|funcionamento)|expediente) ... \w+remos
    undeliverable|delivery (has failed|status notification)|nao foi possivel entregar (a |sua )mensagem
    (durante|na|em) minha ausencia|(acesso (limitado|restrito)|sem acesso) (a|ao|aos) (meus? )?emails?
    agradece (o |a )?(seu|sua) (contato|mensagem)( \.)?\Z
    de (0|1|zero) a (5|10|dez) ... (avalia*|nota|recomend*)|responda (apenas|somente) com
    nao responda (a )?(est[ea]|ess[ea])|protocolo (, )?(numero )?\d{5,}
    confirme que voce|para que (a )?sua mensagem seja entregue|foco ativado|modo nao perturbe
    nao (havera|teremos) expediente|atendimento (normal|sera retomado)
    (mensagem|resposta|email) e automatic[ao](?![^.]* \?)
    (caixa( postal)?|email|endereco|canal|numero) nao e monitorad[ao]
    digite \w+ (para|pra) (comecar|iniciar|ver|voltar|continuar|falar|acessar)
    (sua|seu) (mensagem|solicitacao|contato|email) (ja )?foi (registrad|recebid|encaminhad|direcionad)[ao]
    (finalizando|encerrando) (est[ae]|ess[ae]|o|a|seu) (conversa|atendimento|chamado)
    (chamou|escreveu|contatou|contato|mensagem) fora d[oe] (nosso )?(horario|expediente)
    tempo (medio )?de (resposta|espera)
    (respondera|responderemos|retornaremos|retornara|respondemos) .. em ate \d+
    aguarde (o |nosso |um )?(atendimento|atendente)
    (volta|retorno) previst[ao] (para|pra)|(reabrimos|reabriremos) (em|dia|no|na|amanha)
    fechad[oa]s? (para|pra) (balanco|reforma|ferias|manutencao)|faca (o )?seu pedido (pelo|no|aqui)
    (e um|este) aviso automatico|^resposta automatica$|(digite|informe) novamente|nao escreva abaixo
    (sua|seu) (solicitacao|chamado|ticket|curriculo) ... foi (recebid|incluid|registrad|cadastrad)[ao]
    sou (a|o|uma?) (inteligencia artificial|ia|robo|bot|chatbot)
    sua mensagem foi (lida|retida|bloqueada|excluida)|retida em quarentena
    nao sera (encaminhad|lid|redirecionad)[oa]
    fuera de la oficina|(currently|am) (on|away|out) ... (leave|vacation|holiday|access|return*|back)
    retomara (o expediente|as atividades)|nao (verei|lerei|acessarei|terei acesso)
    nao entendi (a )?sua (resposta|opcao)
    toque em uma (das )?opc\w+|transferindo (sua|seu|voce)|nao recebe respostas|somente numeros
    gerad[oa] pelo sistema|(re)?(direcionad|encaminhad)[oa]s? automaticamente|sua mensagem nao foi entregue
    fila de atendimento|\Afora do escritorio \.
""")

# Wording that a polite person might use too. It takes two kinds.
_HINTS = tuple(
    Phrases(kind)
    for kind in (
        r"""
        agradece(mos)? (o |a |pel[oa] )?(seu |sua )?(contato|mensagem|email|preferencia|compreensao)
        obrigado (por (entrar em contato|escrever|sua mensagem|nos contatar)|pel[oa] (seu |sua )(email
            |mensagem|contato))
        (recebemos|confirmamos o recebimento d\w+) (a |o )?(sua|seu)|confirmamos o recebimento
        (mensagem|email|solicitacao) (foi )?recebid[ao] com sucesso
        """,
        r"""
        bem vind[oa]s?|que bom ter voce|voce (ligou|entrou em contato|esta falando) (para|pra|com)
        (prezad|querid|car)[oa]s? (a )?(clientes?|fornecedor|parceiros?|pacientes?)
        (canal|central) de (atendimento|relacionamento|fornecedores|vendas)
        """,
        r"(como|em que|no que) (podemos|posso) (te |lhe )?(ajudar|ajuda l[oa]|ser util)",
        r"""
        (responderemos|retornaremos|atenderemos|responderei|retornarei|entraremos em contato|voltaremos
            |reabrimos|reabriremos|verei sua mensagem|retomaremos)
        (sera|serao) (atendid|respondid|analisad|retomad|tratad|lid)*
        (ira|vai|iremos|vamos) (te |lhe )?(atende|responde)*
        (equipe|time|atendente|consultor) .. (retorna|retornara|responde|respondera|entrara)
        (respondo|retorno|respondemos|retornamos) (assim que|em breve|o mais|em ate)
        com retorno|retorno previsto|reassumindo|sera restabelecido|prazo de resposta
        (retorno|retornamos|voltamos|voltam|retornando|volto|de volta)
            + (\w+ ){0,4}(dia \d+|\d+/[\d/]+|\d+o? de)
        will be back|returning
        """,
        r"""
        horarios? de (atendimento|funcionamento|almoco)|horario comercial
        nosso (expediente|horario|atendimento)|sem expediente
        (respostas?|retorno) (podera|poderao|pode|podem) (sofrer|demorar|atrasar)|volume de mensagens
        (de )?segunda a (sexta|sabado|quinta)|seg a sex|(atendemos|funcionamos) d[ae]s?
        das \d+h?\d* as \d+h?\d*
        """,
        r"""
        (estamos|estou|estarei|estaremos|encontro me|esta|estara) (\w+ )?
            +(ausentes?|indisponive(l|is)|fechad[oa]s?|fora d[oa] (escritorio|empresa)|afastad[oa]|offline)
        (estamos|estaremos|estarei|entraremos|esta|estara) (em|de) (recesso|ferias|licenca)
        nao estarei disponivel|atendimento esta suspenso|encontro me em gozo
        estou em (periodo de |gozo de )?(ferias|licenca|recesso|viagem)|ferias coletivas
        (equipe|time) (saiu|esta|entrou) (de|em) (ferias|recesso)
        no momento (nao (podemos|posso|estamos|conseguimos)|estamos (em|fora|sem atend\w+))|ja foi encerrado
        nao (podemos|posso) (atender|responder)
        """,
        r"""
        (deixe|envie|informe|digite|nos (diga|conte|informe)) (aqui |abaixo )?(a |o )?(sua|seu)
            + (mensagem|recado|nome|duvida|cpf|cnpj|pedido|solicitacao|cidade)
        aguarde|em instantes|(para|pra) (prosseguir|comecar|continuar|agilizar|iniciar)
        """,
        r"""
        (assuntos?|casos?|demandas?|questoes) (de )?(urgentes?|urgencia|emergencia)
        (urgencias?|emergencias?) (, )?(favor|ligue|ligar|contat\w+|entre|procur\w+|fal\w+|trat\w+)
        """,
        r"""
        (acesse|visite|confira|conheca|siga) (o |a |nos )?(noss[oa]s?|no instagram)
        nao (ouvimos|atendemos|aceitamos) (audios?|ligac\w+)|1 (, )?\w+( \w+){0,4} [.,] 2
        """,
    )
)
# A reply that speaks of our offer, or asks something of us, must reach a person.
_A_PERSON = Phrases(r"""
    (tenho|temos|sem|tem) interesse|interess(ad[oa]s?|a|ou)|gostei|gostamos|quero|queremos
    gostaria(mos)? de (ver|receber|um|uma|agendar|marcar|saber)
    me (liga|ligue|manda|mande|envia|envie|chama|chame|procura|procure|passa|passe|escreve|escreva|lembra)
    nos (procure|procurem)|(fala|fale) comigo
    (pede|pedimos|solicit(a|o|amos)|precis(o|amos)|aguard(o|amos)|mand(a|e)|(pode|podem|favor) (\w+ )?(mandar
        |enviar)) .. <quote>
    (seu|o|esse) (artigo|material|conteudo|texto)|(vou|vamos|iremos) (avaliar|analisar|ler|ver|olhar)|kkk
    nao (temos|ha) (demanda|obras?|necessidade)|ja (temos|possuimos) fornecedor*
    (retom(e|ar)|volte a) .. (contato|escrever|procurar|falar)
""")


def sounds_automatic(text: str) -> bool:
    """Return whether standardized text has a machine's wording, and none that only a person would use."""
    if _A_PERSON.found_in(text):
        return False
    return _PROOF.found_in(text) or sum(hint.found_in(text) for hint in _HINTS) >= 2
