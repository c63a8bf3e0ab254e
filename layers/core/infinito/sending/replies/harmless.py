"""How people say everything that lets us go on writing. `phrases` explains the notation."""

from infinito.sending.replies.phrases import Phrases

DECLINE = Phrases(r"""
    (nao|nem) (tenho|temos|ha|tem|teria|teriamos|teremos|existe|vejo|vemos|possuo|possuimos)
        + (\w+ ){0,2}(interesse|necessidade|demandas?|obras?|projetos?|verba|previsao|planos?|orcamento
        |aplicacao|uso|nada (previsto|em vista|no radar))
    sem (\w+ )?(interesse|demandas?|obras?|projetos?|verba|previsao|necessidade|chance|condicoes|grana
        |dinheiro)
    nao (me |nos )?(interessa|interessou|atende|atendeu|serve|compensa|convem|rola|vai rolar|vai dar|se aplica
        |se encaixa|faz sentido|cabe|vale a pena)
    nao (estou|estamos) (\w+ )?(interessad*|precisando|comprando|buscando|procurando|cotando|construindo
        |a ?fim|querendo|contratando|homologando|cadastrando|investindo|abert*|com (obra|projeto|demanda)s?)
    nao (vou|vamos|iremos|irei|pretendo|pretendemos) (\w+ )?(querer|precisar|comprar|fechar|seguir|trocar
        |mudar|contratar|investir|avancar|prosseguir|dar (andamento|continuidade|sequencia)|construir|usar)
    nao (quero|queremos|preciso|precisamos|necessito|necessitamos)( de)?( (<the> )?<quote>)?
        +(?! (sair|parar|perder|atrasar|ficar|deixar|esperar))
    nao (trabalho|trabalhamos|usamos|uso|utilizamos|utilizo|compramos|compro|mexo|mexemos|atuamos|fazemos
        |especifico)( mais)?( com)?
    nao e (d?[oa] )?(<my> |de (meu|nosso) )?(foco|perfil|area|ramo|caso|praia|interesse|prioridade|necessario
        |viavel|pra (nos|gente)|o que (procur|busc|precis)\w+)
    ja (tenho|temos|possuo|possuimos|trabalh(o|amos) com|somos atendidos|estamos (bem )?(atendidos|servidos))
        + .. (fornecedor*|parceir*|parceria|contrato|outr[oa]s?|quem|empresa|equipe)
    ja (compr(ei|amos|ou)|fech(ei|amos|ou)|contrat(ei|amos|ou)|resolv(i|emos)|adquiri(mos)?|termin(ei|amos|ou)
        |foi (comprad|contratad|fechad)\w)
    (fech(ei|amos|ou)|compr(ei|amos)|opt(ei|amos|ou)|segui(r|mos)|ficar) (com|de|por|n[oa]|em) (<the> )?
        +(outr[oa]|concorren*|atual)
    (estou|estamos|somos) (muito |bem |super ){0,2}(servid|atendid|satisfeit|abastecid)\w+
    contrato de exclusividade|fornecedor* (fixo|proprio|exclusivo|homologado)s?
    (equipe|producao|fabricacao) propria
    declin*|dispenso|dispensamos|(eu|vez|vou) (passo|passar a vez)|^passo|fica pra proxima
    deixa (pra la|pra proxima|quieto)|desisti(mos)?
    (no momento|por enquanto|por ora|por hora|agora|hoje|dessa vez|desta vez|infelizmente|acho que|ainda)
        + (, )?(nao|nada)$
    ^nao (, )?(muito )?obrigado|^nada (no momento|por enquanto|por ora|por agora)
    ^nao (no momento|por enquanto)|obrigado (, )?(mas )?nao$
    (muito|esta|ficou|achei) caro|fora d[oe] (nosso |meu )?(orcamento|escopo|perfil|foco)|inviavel
    <work> (ja )?(foi |esta |estao |foram )?(cancelad|suspens|concluid|finalizad|entregue|parad|acabou
        |terminou)*
    (quero|preciso|tenho|temos|precisa|interessa) nao$|estoque (esta )?(cheio|lotado|completo)
    (hoje|agora|momento|enquanto|vez) nao (muito )?obrigado|comprar nao vou
    (estou|estamos) (tranquil[oa]s?|de boa|suave)
    mais barato|^negativo|\Anao( nao)?( \.)?\Z|nao e mais necessario
    (compr(o|amos)|pego|pegamos) (direto|so|tudo|sempre|somente|apenas)
    (so|somente) (podemos |posso )?(compr(o|amos|ar)|trabalh(o|amos)|us(o|amos)) (d*|com)
    (pedido|compra|contrato|negocio) com outr[oa]
    nao (vou|vamos) (pedir|repor|pegar|renovar|aderir|investir)|nao (falta|esta faltando) nada
    nao (gostei|gostamos|gostaram) d[ao] (marca|produto|preco|qualidade)
    (gente|nos) mesmos? (produz*|faz*|fabrica*)
    (movimento|mercado|vendas?) (esta |estao )?(fraco|fracas|parado|ruim)
    (cortando|corte de|contencao de) (custos?|gastos|despesas)
    internamente|nao foi aprovad[oa]
    (decid*|opt*|prefer*|resolv*) (por )?(nao \w+|manter|continuar com|ficar com|seguir com)
    ja (usamos|uso|utilizamos|utilizo|temos|tenho) (outr[oa]|um|uma|isso)
    (estou|estamos) (contentes?|felizes|bem assim)
    nao (vejo|vemos|tem|ha) (fit|aderencia|sinergia|vantagem)|(renov*|assin*) (com|contrato)
    com (o|a|um) concorren*|no thanks|not interested|(resolve|atende) bem|ja (me|nos) atende
    nada previsto|^vou passar$|tem (obra|nada|projeto)( nenhum*)? nao|inviabiliza
    gente nao (usa|utiliza|compra|trabalha com)|(seguiremos|continuaremos|continuar comprando) (com|em|n[oa])
    nao (e|sera) (possivel|o caso|necessari[oa])|nao (estou|estamos) no momento
""")

INTEREST = Phrases(r"""
    (tenho|temos|tem|ha|teria|teriamos|fiquei|ficamos|estou|estamos|com)
        + (sim |muito |bastante |total |grande )?(interesse|interessad*)
    (me|nos) interess(a|ou|ei)|^interess(a|ei|ad[oa])|interessa sim
    (<send>|pass(a|e|ar|em)|faz|faca|fazer|faria|<want>|precis*|solicit*|aguard*|pede|pedir|inform(a|e|ar|em)
        |atualiz*|reenvi*|refaz*|receber|ver|ve|saber|prepar*|mont(a|e|ar)|tem|teria|consegue*|cade|qual|quais
        |revis*|melhor(a|ar)|traz*) .. <quote>
    ^(<the> )?(orcamento|cotacao|precos?|valor(es)?|catalogo|tabela)( por favor)?$
    (orcamento|cotacao|preco|valor) (de|do|da|pra|para|pro) \d+|orc(ar|a|e|ando)|cot(ar|a|e|ando|aria)
    quanto (e|que|custa*|fica*|sai*|esta|vai|seria|cobra*|voces?|da|o|a|por)|^quanto$
    me (liga|ligue|ligar|telefona)|(pode|podem|poderia|consegue|favor) (me |nos )?(ligar|telefonar)|^liga
    (me|nos) (chama|chame|procura|procure) (aqui|no|agora|hoje)
    (marc(ar|a|amos)|agend(ar|a|e|amos)|combinar|fazer|faz|<want>|aceito|topo|precis*|solicit*|agenda|horario
        |disponibilidade) .. (visita|reuniao|call|conversa|ligacao|apresentacao|cafe|demonstracao|papo|horario
        |videochamada)
    (?<!so )(vamos|podemos|bora|quero|queremos|gostaria de|gostariamos de|preciso|topo|posso) (sim )?
        +(conversar|falar|fechar|negociar|marcar|agendar|comprar|conhecer|contratar|testar|encomendar
        |saber mais|entender melhor)
    (vir|vem|venha|passar|passa|passe|dar um pulo|da um pulo|aparece|cola) (aqui|ca|la|n[ao] (obra|escritorio
        |canteiro|loja|empresa))
    (<send>|pede|falar com) .. (representante|vendedor|tecnico|consultor)
    (tenho|temos|estou com|estamos com|pintou|surgiu|apareceu|peguei|pegamos|ganhamos|vencemos|fechamos|fechei
        |tem|teremos) (sim )?(<the> |\d+ |duas |dois |tres |mais uma? |algumas |alguns |outr[oa] )?(nov[oa]s?
        + )?<work>
    (comec*|inici*|lanc(ar|ando|amos|aremos)|tocando|executando) (<the> |\d+ |duas |outra )?(nov[oa] )?<work>
    <work> (nov[oa]|comec*|inici*|saindo|em andamento|a caminho|pra comecar|vai comecar)
    (vou|vamos|estou|estamos|quero|pretendo|pretendemos) (construir|construindo|reformar|reformando|ampliar
        |ampliando|precisar|precisando|especificando|levantar)
    precis(o|amos|ando|aria) (de |d[oa]s? )?(\d+|uns|umas|mais|material|materiais|fornecedor*|comprar|fechar
        |urgente|disso|desse)
    (atras|procura) (disso|de um fornecedor)|procurando .. fornecedor*
    (fazer|fechar|faco|novo|repetir|outro) (um |o |aquele )?pedido
    como (eu )?(compro|contrato|faco (pra|para) (comprar|contratar|pedir))|onde (eu )?(compro|encontro)
    pode (faturar|fechar|separar)|(proposta|orcamento) (foi )?aprovad[oa]
    pronta entrega|em estoque|prazo de entrega|formas? de pagamento|pedido minimo|parcelam|parcela em|faturam
    desconto|(voces? )?(entregam|atendem|vendem|fornecem|instalam|fabricam)
    voces? (tem(?! vaga)|fazem|faz|trabalham? com|entrega|atende|vende)
    (mais|maiores) (informacoes|detalhes)|ficha tecnica|(na|em) (boa hora|hora certa)
    \d+ ?(m2|m3|metros|toneladas|milheiros)|^(sim )?(quero|bora|topo)( sim)?$
    precis(o|amos) de (?!(um |mais )?(tempo|ajuda)|(\w+ )?(segunda|2a|nota|boleto|xml|nf|comprovante
        |laudo))\w+
    repet(e|ir|a) .. pedido|<quote> .. (valendo|de pe|vale|valid[oa])|(cliente|diretoria|socio) aprovou
    (cobrir|cobre|cobrem) (o |a )?(preco|oferta|orcamento)
    (consegue*|da pra|pode*) (me )?(entregar|fornecer|atender|fazer) (\d+|hoje|amanha|ate|pra|um)
    (<send>|segue*|anexo) .. (planta|memorial|medidas|quantitativo|lista de materia\w+)|calcul(ar|a|e)
    ^(<the> )?(orcamento|cotacao|precos?|valor(es)?|tabela) (de|do|da|dos|das) (?!(nota|fatura|boleto))\w+
    (faz|sai|esta|fica|custa|cobra) (por |a )?quanto|<quote> ... me (manda|envia|passa)
    (manda|mande|separa|separe|reserva|reserve|traz|traga|quero|queremos|ve|envia|coloca|bota)
        + (pra mim |ai |mais |uns |umas )?(\d+|dois|duas|tres|quatro|cinco|dez|meia duzia)\w* \w+
    (eu|sim) quero$
    (quero|queremos|vou|vamos) (aproveitar|voltar a comprar|pedir|experimentar|provar|repor|aderir|assinar
        |renovar)
    montando (o|um) pedido|como funciona|(me )?(explica|conta|fala) (mais|melhor)
    (receber|conhecer|ver) .. (consultor|representante|vendedor|tecnico|funcionando|demo)
    (avaliando|buscando|cotando|selecionando|homologando|trocar de|mudar de) (novos )?fornecedor*|concorrencia
    termo de referencia|rfp|edital
    qual (seria |e )?o (investimento|custo)|(periodo de|fazer um|um) teste|experimentar|sua agenda
    (pode|podem) ligar|precis(aremos|arei|amos sim|o sim) d*
    (venha|venham|vem|vir) (medir|ver|visitar|conhecer|apresentar)|cotam
    como (contratamos|compramos|fechamos|comecamos)
    (pediu|pediram|envio de|levantando|pesquisando|coletando) .. <quote>
    (vamos|vou) (abrir|inaugurar|expandir|mudar de sede|montar|implantar|comprar|cotar)
    (pode|podem) (vir|agendar|marcar|passar)|estou dentro|^fechado$
    \A(\w+ (, )?)?((tem|tenho|temos) sim|sim , (tem|tenho|temos|ha))|(me|nos) da uma ligada
    (possivel|fazer|marcar) uma (apresentacao|chamada|videoconferencia|demonstracao)
    (para|pra) (cotacao|orcar)
    (estou|estamos) sem fornecedor|insatisfeit* com .. fornecedor|aprov(ei|amos) a (compra|proposta)
    solicito .. (consultor|representante|vendedor)|conseguem? (melhorar|cobrir)|(vai|vamos) construir
""")

# With a later day, or a vague time, these make a reply `later`.
CONTACT_REQUEST = Phrases(r"""
    <contact>|(me|nos) (<send>|lembr*|aciona|acione|pinga|cobra|cobre|avisa|retorn*|cutuca|fala|pergunt*)
    (fal(a|e|ar|amos)|convers(a|e|ar|amos)) (comigo|conosco|com a gente|de novo|novamente)
    retom(a|e|ar|amos|em)|retorn(a|e|ar|em)|volt(a|e|ar|amos|em) a|volt(a|e)|tent(a|e|ar)
    (da|de|dar|manda|mande) um (toque|alo|oi|grito|salve)|o grito|(novo|o) contato
    pergunt(a|e) de novo|pode ser|(passa|manda) um whatsapp|^la (pra|para|pro|por|pelo)
    (a gente|nos) (se |senta e )?(fala|conversa|ve|falamos|retoma)|conversamos|falamos|vemos
    (consigo|posso) (falar|ver|conversar|atender)|(deix(a|e|ar|amos)|fica|ficar) (isso )?(pra|para|pro)
    (vamos|podemos) (conversar|falar|ver)
    (manda|mande) (mensagem|de novo)|^(so|somente|apenas|talvez|quem sabe)
    (so|somente|apenas|talvez) (\w+ ){0,3}(em|(?<!nem )depois|apos|n[oa]|pra|para|pro|la|a partir|ano|mes
        |semana|daqui)
    (agend(e|ar)|marque) um retorno|falarmos|nova conversa|conversa (pra|para)|que tal|fica melhor|eu vejo
    (pode|podem) (me )?telefonar
    follow up|stand by|insista|adiad[oa]|adiamos|reavali*
""")
ONLY_THEN = Phrases(r"<contact> (so|somente|apenas)|(so|somente|apenas|mas) (me |nos )?<contact>")
# Without a day, these ask for contact now.
CALL_ME = Phrases(r"""
    (me|nos) <contact>|(entre|entrar|entra|entrem) em contato|aguardo (seu |o |um )?(contato|ligacao)
""")
VAGUE_TIME = Phrases(r"""
    mais (pra|para|a) frente|mais (adiante|tarde|pra la|pro (fim|final|meio))|futuramente|no futuro
    (numa |em )?(outra|proxima) (hora|ocasiao|oportunidade|epoca|semana)|(outro|num outro) (dia|momento|mes)
    (daqui|dentro de|em) (a |ha )?(uns|umas|alguns|algumas|(um|algum) tempo|um tempinho|poucos)|depois|apos
    oportunamente|posteriormente|momento oportuno
    daqui (a )?(um tempo|pouco)
    (quando|assim que) (\w+ ){0,3}(passar|acabar|terminar|voltar|sair|comecar|tiver|estiver|for|\w+arem)
    primeiro e ai|ai (voce )?(me|volta)
""")
NOT_NOW = Phrases(r"""
    (agora|hoje|momento|semana|mes) (eu )?nao (posso|da|consigo|e (o|um bom|a) (momento|hora))
    nao (e|seria) (o|um bom|a|uma boa) (momento|hora)|ainda (e|esta) (muito )?cedo
    (estou|estamos) (de|em) (ferias|viagem|recesso|licenca)|viajando
""")

# These want something before any later day that the reply names.
WANTED_NOW = Phrases(r"""
    (<send>|pass(a|e|ar)|faz|preciso|precisamos|quero|pede|solicito) (me |ja |ai |logo |pra mim )?(de )?
        +(<the> )?<quote>
    urgente|quanto (custa|fica|sai|esta)
    (marcar|agendar) .. (visita|reuniao|call)
""")

# Business under way: orders, invoices and deliveries.
TRADE = Phrases(r"""
    notas? fisca(l|is)|nf|nfe|xml|danfe|boletos?|faturas?|segunda via|2a via|pagamento|paguei|pix|comprovante
    protesto|cobranca|cobrad[oa]|reembolso|estorno|financeiro|(a|essa|da|na) nota
    (meu|nosso|o|do|no|ultimo) pedido|entregas?|motorista|transportadora|rastreio|cobrados|duplicidade
    contrato|suporte|chamado|tecnico|senha|minha conta|pagamentos|entregador|devendo|divida|vencid[oa]
    validade|trocar|razao social|atendimento|caminhao|paletes?|frete|garantia|assistencia|defeito|quebrad*
    trincad*|avariad*|faltando|faltou|faltaram|devolucao|troca|atrasad[oa]|laudo|certificado
""")
# What else people write about.
TOPIC = Phrases(r"""
    (bom|boa|otim[oa]|excelente|bel[oa]|baita|gostei|gostamos|adorei|amei|curti|li|lendo|interessante|parabens
        |legal|bacana|util|obrigado|agradeco|show|top|gosto) .. (artigos?|materias?|conteudos?|textos?|leitura
        |material|dicas?|videos?|posts?|envio|informac\w+|compartilhar|ler|lembranca|trabalho)
    (artigo|materia|conteudo|texto|material|dica|video) .. (bom|boa|otim[oa]|excelente|interessante|legal
        |bacana|util|show|top|ajudou|fala|diz|cita)
    (vou|vamos|irei|iremos|ja) (\w+ )?(ler|ver|olhar|olhada|avaliar|analisar|conferir|verificar|assistir
        |repassar|encaminhar|compartilhar|mostrar|pensar|perguntar|consultar|falar com|passar
        + pr[oa]|estudar|salvar|guardar)
    compartilhei|repassei|encaminhei|salvei|(depois|logo|ja) (eu )?(leio|vejo|olho)
    nao (consegui|tive tempo de|deu tempo de|pude) (\w+ ){0,2}(ler|ver|abrir|olhar|acessar|responder)
    ainda nao (li|vi|olhei)
    (link|site|pagina|video|arquivo|pdf|foto|imagem|anexo) .. (abre|abriu|abrindo|funciona*|quebrado|erro
        |carrega*|fora do ar)
    norma|nbr|fonte|autor|discordo|concordo
    quem (e|fala|esta falando|seria)( voce)?$|(qual|que) (e )?(a |sua )?empresa|de onde (e|voce|fala|sao)
    (do|sobre o|sobre) que (se trata|e|seria)|qual (e )?(o )?(seu nome|assunto)
    (e|sou|com) (um |uma )?(robo|bot|ia|inteligencia artificial|mensagem automatica)|nao entendi
    nao (tenho|esta) salvo|como assim
    vagas?|curriculo|contratando|estagio|(qual|onde) .. (endereco|horario|site|instagram|fica)
    sou eu( mesm[oa])?|sem querer|(um|meu) abraco (pr[oa]|pra|para|a|ao)|como foi|ferias|chuva|chov\w+
    (abrem|abre|funcionam)|ainda trabalha|calor|futebol|familia|saudades?
    (feliz|otimo|bom|prospero|excelente|abencoado) (ano|natal|20\d\d)|boas festas
    desejo .. (ano|20\d\d|sucesso)|(estou|estamos) (em|numa|na|no) (reuniao|obra|transito|estrada)|dirigindo
    (ja|logo) (te )?(respondo|retorno)
    (continu(a|e|em|ar)|pode|podem) (sim )?(me )?(mandando|enviando|mandar|enviar)
    (ja )?(somos|sou) clientes?|boa pergunta|copiando|em copia|encaminh(o|ando) (a|ao|para|pra|pro)
    acuso o recebimento|(vou|vamos) levar|nao sei( te)?( dizer| ainda)?$|(quem cuida|responsavel) .. e
    (fala|fale|falar|tratar) com (o|a)
    (apresentar|oferecer) (noss[oa]s?|meus?|minhas?)|parceria|patrocin*|evento|feira|palestra|aniversario
    viagem|praia|festas|ainda (estou|estamos) (vendo|avaliando|analisando)|em analise
    qualquer coisa (eu )?(te )?(aviso|chamo|falo)
""")

# A question is harmless unless it is about our writing to them.
ABOUT_OUR_MESSAGES = Phrases(r"""
    <messages>|<send>|<contact>|receb*|<list>|<my> <address>|isso|disso|nisso|(ate )?quando|por que|porque
    de novo
""")

# These say nothing by themselves, and so explain nothing but themselves.
COURTESY = Phrases(r"""
    (bom|boa|otim[oa]|excelente) (dia|tarde|noite|semana|trabalho|fim de semana|final de semana)
    tudo (bem|bom|certo|otimo|joia|tranquilo|em ordem|beleza)|como (vai|esta|estao|vao)
    por (favor|gentileza|aqui|enquanto|ora)
    (obrigado|agradeco|agradecemos) (\w+ )?(pel[oa]|por|[oa]) (seu |sua )?
        +(contato|atencao|mensagem|email|retorno|lembrar|enviar|oferta|carinho|compreensao)
    de nada|desde ja|no momento|gracas a deus|fica com deus|deus (te )?abencoe|pode deixar|a disposicao
    com certeza|(estou|estamos|vou) bem
    oi|oie|ola|opa|ei|eai|alo|salve|fala|prezad[oa]s?|car[oa]s?|obrigado|agradeco|agradecemos|gratidao|ok|okay
    okk|oks|certo|beleza|show|top|legal|bacana|joia|otim[oa]|perfeito|excelente|maravilha|massa|combinado
    entendi|entendido|ciente|anotado
    hum|hm|aham|uhum|sei la|depende|talvez|pois e|nossa|uau|lido|recebido|recebi|visto|sim|claro|tranquilo
    verdade|exato|exatamente|interessante|parabens|gostei|adorei|amei|amem|igualmente|tmj|kkk|abracos?|abs|att
    atenciosamente|cordialmente|sds|saudacoes|beijos?|bjs?|sucesso|desculp(a|e)|favor|gentileza|bom|boa|bem
    demais
""")
FILLER = frozenset({
    "a", "o", "as", "os", "e", "de", "da", "do", "em", "na", "no", "um", "uma", "pra", "para", "pro", "por",
    "com", "que", "eu", "voce", "voces", "te", "lhe", "ai", "la", "aqui", "ja", "so", "muito", "mesmo",
    "tambem", "entao", "mas", "esta", "isso", "ne", "viu", "hein", "ah", "oh", "eita", "uai", "bah", "tche",
    "oxe", "visse", "po", "pois", "meu", "minha", "amigo", "amiga", "querido", "querida", "cara", "mano",
    "moca", "moco", "rapaz", "irmao", "chefe", "senhor", "senhora", "sr", "sra", "dr", "dra", "eng", "arq",
    "pessoal", "gente", "todos", "equipe", "tudo", "contigo", "agora", "_",
})  # fmt: skip
FRIENDLY_EMOJI = frozenset("👍🙏👏👌🤝😊🙂😀😃😄😁😉😍🥰❤💙💚🧡💛💪🙌🎉🥂✅✔☺😂🤣😅🤗👊🔝✨😘🤙🎊🍾👋")
