"""How people ask not to be written to. `phrases` explains the notation."""

from infinito.sending.replies.phrases import Phrases

# These use a request's words and mean something else. They are blanked before any other rule here is tried.
NOT_A_REQUEST = Phrases(r"""
    nao (precisa |quero |queremos |vou |vai |va |e pra |e para |pedi pra |pedi para )?(que )?(me |nos )?
        +(<remove>|sair|descadastr*|cancel(a|e|ar|em))( <my> <address>)?( d\w+ <list>)?( nao)?
    nao (para|pare|parem|deix(a|e|em)|quero (parar|deixar)|(precisa|vai|va) parar) de (me |nos )?
        +(<send>|receber)( nao)?
    (pode|podem) (continuar|seguir) (me |nos )?(mandando|enviando)
    nao (posso|podemos|pode|consigo|consegui|da pra|deu pra) parar
    (vou|vai|vamos|acabei de|acabou de|acaba de|pra|para|de|deve|quando|assim que|ate|se|ao|preciso|tive que)
        + sair (de ferias|de viagem|de licenca|pra|para|hoje|amanha|agora|cedo|mais cedo|d[ao] (obra|reuniao
        |papel|escritorio|canteiro)|<the> \w+|por|em|quanto)
    (quanto|alvara|licenca|financiamento|pedido|verba|aprovacao|resultado|nota|entrega|projeto|obra|caminhao
        |carga) .. sair
    (cancel*|<remove>|suspend*|cort(a|e|ar)|parar) (<the> |<this> |<my> |aquel[ea] |com <the> |d[oa] )?(\w+ )?
        +(pedidos?|notas?|nf|nfe|boletos?|ite(m|ns)|compra|entregas?|visita|reuniao|protesto|medidas?|duvidas?
        |ferias|piso|obra|fornecedor|contrato|frete|orcamento|cobranca|foto|entulho|mercadoria|carga|pecas?
        |paletes?)
    nao (me )?(<send>) (ainda )?(<the> |<my> )?(boleto|nota|nf|pedido|xml|entrega|caminhao|carga|audio
        |<quote>)
    nao (me )?(mandou|mandaram|enviou|enviaram|recebi|recebemos|chegou|chegaram)( <the> <messages>)?
    (caiu|foi|estava|veio|parou|foi parar|caindo|indo) (n[oa]|pr[oa]|para [oa]) (minha |meu )?(caixa de )?
        +(spam|lixo eletronico|lixeira)
    desculp* .. (incomod*|insist*)
    nao (e |me )?incomod(a|o)( em nada| nao| nenhum)?
    (chega|chegam) (quando|hoje|amanha|ate|que dia|em|n[ao]|dia)
    (quando|dia|horas|pedido|material|entrega|carga) (que )?chega
    lista de (materia(l|is)|precos?|compras|itens|produtos|pecas|quantidades)
    sacos? (de|do) \w+|\d+ sacos?|(o|por|cada) saco(?= (esta|sai|custa))
    sair d[oe] (meu |nosso )?(atual )?(fornecedor|aluguel|papel)|(esperando|aguardando|falta) sair
    sair <the> (alvara|licenca|financiamento|verba|resultado|aprovacao)
    (obra|caminhao|producao|fabrica|chuva|motorista|carreta) .. parar|parar (pra|para|n[ao]|em frente) \w+
    (cancel(a|e|ar)|tir(a|e|ar)) .. d[oa] (meu |nosso )?(pedido|orcamento|nota|proposta)
    nao (pretendo|pretendemos|vamos|penso em|pensamos em) (sair|cancelar|parar)
    sair d[oa] (modo|tela|conta|aplicativo|app|sistema atual)
    estou fora d[oa] (escritorio|cidade|pais|empresa)
    (se|caso|ate|enquanto) (eu )?nao (receber|mandar|enviar)
    nao (consigo|consegui|estou conseguindo|conseguimos) (\w+ )?(receber|<send>|<contact>|abrir|ler|ver|baixar
        |acessar)( <the> <messages>)?
    nao (me )?incomodam|(adequ*|consultoria|curso|treinamento|sobre) .. lgpd
    nao (esquec(e|a)|deix(a|e)) de (me )?\w+|<remove> (o |a )?(usuario|acesso|senha|taxa|multa|juros)
    nao (vi|li|tinha visto|tinha lido|abri|entendi|achei|encontrei) (ainda )?
        +(<the> |su[ao]s? |seus? |<this> )?<messages>
    voces? (nao|nunca) (mais )?(me |nos )?(ligam|mandam|chamam|procuram|visitam)( mais)?
    <remove> .. (serasa|spc|protesto|cartorio)|bloquear (a|o|na|minha) (agenda|horario|data|dia)
    nao (mand|envi)(a|e|em) mais (<this>|<the>|aquel[ea]) (motorista|entregador|produto|material|marca
        |transportadora|tecnico)
    chega (que horas|a que horas|ainda|essa semana)
    (sujeit|passive|acarret|ensej)* ... (medidas|providencias|acao) \w+( \w+)?
    nao (me )?<send> <messages>( nao)?(?= , (me )?<send> (o |a )?<quote>)
""")

REQUEST = Phrases(r"""
    descadastr*|desinscr*|unsubscribe|opt out|optout|remove me|stop (sending|emailing|messaging)|take me off
    (me|nos) (<remove>|desliga|desligue|desliguem|bloqueia|bloqueie)(?! (uma|umas|essa duvida|so uma
        |do serio))
    <remove> (me|nos|eu|a gente)( d\w+|$)
    <remove> (ai |logo |ja |aqui |por favor |imediata |definitiva )?(d?[oa]s? |de )?(<my>|d?<this>) (\w+ )?
        +(<address>|emails|contatos|dados|enderecos)
    <remove> .. (d[aeo]s?|dess[ae]s?|dest[ae]s?) (su[ao]s? |seus? |tua |voss[ao] )?(<list>|<messages>)
    (<address>|dados) (sejam?|fossem?) (\w+ )?<remove>
    (ser|seja|sermos) (removid|excluid|retirad|tirad)*
    (<want>|pode|posso|favor|prefiro|vou|como|pra|para|solicito|pedi|deixa eu|me deixa)
        + (\w+ )?sair( (daqui|disso|fora)|$)
    (sair|saida|saio|fora) (d[aeo]s?|dess[ae]s?|dest[ae]s?) (su[ao]s? |seus? )?(<list>|<messages>)
    (respondi|mandei|digitei|escrevi|pedi|falei|enviei|coloquei) .. (sair|parar|pararem|stop)
    (<cease>|para|parou|chega|basta|deix(e|em|ar)) de (ficar )?(me |nos )?
        +(<send>|<contact>|<pester>|receber|lotar|entupir|tentar|oferecer)
    (<cease>|chega|basta) (de |com |d[oa]s? )?(<the> |d?<this> |tod[oa]s? (<the> )?
        |tant[oa]s? |qualquer |\w+mente (<the> )?|imediat[oa] d\w+ )?(<messages>|recebimento|contato)
    (para|pare|parem|parar) (com|ai com) (<this>|<the> <messages>|<messages>)
    (<cease>) (<the> |d[ao] )?(<my> )?(inscricao|assinatura|cadastro|subscricao)
    <messages> ... (pode|podem|favor) (<cease>|<remove>)
    (nao|nunca) (mais )?(me |nos )?(mand(e|em|a|ar)|envi(e|em|a|ar)|escrev(a|am|e|er)|encaminh(e|em|ar))
        + (me |nos |pra mim |pra ca )?(mais|nada|novamente|de novo|nenhum*|<this>|<messages>)
    (nao|nunca) (mais )?(me|nos) (mand(e|em)|envi(e|em)|escrev(a|am)|procur(e|em)|conta[ct]+(e|em)|<pester>)
    nem (me|nos) (manda|mande|envie) <messages>|(mande|manda|mandem|envie|ligue|chame) mais nao
    (nao|nunca) (me |nos )?(<contact>|fal(e|em|a) comigo) (comigo |conosco )?(mais|novamente|de novo)
    (nao|nunca) (entre|entrem|faca|facam|entrar|fazer) (mais )?(em )?contato
    nunca mais (me |nos )?(<send>|<contact>|fal*)
    nao (precisa|precisam|e necessario|ha necessidade de|tem necessidade de|carece) (de )?(mais )?
        +(ficar |continuar |seguir )?(me |nos )?(<send>|<contact>) (mais|nada|(<the> |<this> )?<messages>
        |<this>)
    nao (precisa|precisam) (mais (ficar )?|ficar |continuar )(me |nos )?(<send>|<contact>)
    nao (fica|fique|fiquem|ficar|volte|voltem|voltar|continue|continuem|torne|tornem) (a )?(me |nos )?
        +(<send>|<contact>|<pester>)
    nao (<want>|vou querer|preciso|aceito|(tenho|temos|ha) (mais )?interesse (em|de)|me interessa
        |estou a ?fim de) (mais )?(de )?(continuar |ficar |seguir )?(a )?(receb(er?|endo)|ser (mais )?
        +(conta[ct]+ad|incomodad|procurad|abordad|perturbad|importunad)*)(?! (<the> )?
        +(visita|<quote>|representante|vendedor))
    nao (<want>|aceito|preciso) (mais )?(de )?(nenhum* |d?<this> |d?<the> |su[ao]s |seus )?(tipo de )?
        +(<messages>|contato)
    nao (<want>) (mais )?que (\w+ )?(me |nos )?(<send>|<contact>)
    nao (<want>) mais (fazer parte|participar|estar|ficar|constar) .. (<list>|disso)
    (prefiro|preferimos|preferia|favor|peco que|peco para|peco pra|gentileza|pedi pra|pedi para|como|pra|para)
        + (\w+ )?nao (mais )?(me |nos )?(receber|<send>|<contact>|ser conta*)
    nao (autorizo|autorizei|autorizamos|permito|permiti|consinto|dei (meu |minha )?(autorizacao|permissao
        |consentimento))
    (revog*|retiro) .. (consentimento|autorizacao|permissao)
    (me|nos) (deix(a|e|em|ar)) (em pa[sz]|quiet[oa]|sossegad[oa]|(de )?fora)
    (me|nos) (esquec(e|a|am|er)|erra|erre|larga|largue|poupe|poupem)
    (esquec(e|a|am|er)|perde|perca|percam) (o |a )?(<my>|<this>) <address>
    (larga|largue|larguem|sai|saia) do meu pe
    dispenso (<the> |<this> |novos |futuros )?(<messages>|recebimento)
    (dar|de|da|deem) baixa (n[oa] |em )(<my>|<this>) <address>
    sem mais <messages>
    (vou|irei|vamos|estou|vou ter que) (te |lhe )?(bloquear|bloqueando)
    (some|suma|sumam|desaparece) (daqui|da minha)
    nao (insista|insistam|insistir|perturb(e|em|a|ar)|incomod(e|em|ar)|ench(e|a|am)|amol(e|a))
    (vai|va|vao) (<pester>|se (foder|fuder|ferrar|lascar|catar|danar)|tomar no|(pra|para|a) (merda|puta|pqp)
        |pro inferno)
    vsf|vtnc
    (dispenso|dispensamos|abro mao d\w+|recuso) .. (<messages>|recebimento)
    esquec(e|a|am) (que eu existo|de mim|a gente|(<my>|<this>) <address>)
    ultima (vez que .. (<send>|<contact>)|mensagem que)
    (por que|porque) .. (continu(a|am|o)|ainda|insistem?) .. (mandando|enviando|recebendo|mandar|enviar)
    nao (use|usem|utilize|utilizem|usar|utilizar) .. (<address>|(pra|para) (oferecer|vender|divulgar
        |<messages>))
    (<want>|como|prefiro|pedi|era pra|solicito) .. (parad?[or]+|deixar) de receber
    nao (me |nos )?(inclua|incluam|coloque|coloquem|adicione|mantenha|mantenham) .. (<list>|<messages>)
    (me|nos) (deix(a|e|em)|mantenha) (longe|de lado)
    (<messages>) (\w+ ){0,3}(sejam?|fossem?) (\w+ )?(suspens|interrompid|cancelad|encerrad|cessad)*
    <messages> ... (nao (quero|precisa|mande) mais$|cessem|parem)
    nao (aguento|suporto) mais .. (<messages>|receber|voces)|cansei de receber
    (estou|ja estou) (cansad[oa]|de saco cheio|fart[oa]) d* .. (<messages>|receber)
    nao (<want>) (mais )?(saber|nada|papo|conversa) (de |com |d[oa] )?(voces?|sua empresa)
    nao (<want>) mais (nada|isso)$
    (bloquear|bloqueie|bloqueia|bloqueiem) (o )?<my> <address>
    (sem|nada de|nenhum*) (nov[oa]s?|mais) <messages>|nao (ser|sermos) mais (conta[ct]+ad|procurad|incomodad)*
    (ess[ae]|est[ae]) (for|seja|sera|foi) (a|o) ultim[ao] (<messages>|contato|vez)
    (sai|saia|saiam|some|suma|sumam|vaza) d[oa] <my> (<address>|caixa|vida)
    nao (<want>) (mais )?saber d* .. <messages>
    (nunca|nao) (pedi|solicitei|me cadastrei|me inscrevi|assinei) .. (receber|<messages>|<list>|nisso)
    (nao|nem) (precisa )?(me |nos )?(mandar|enviar|escrever) mais nada
    <messages> ... (corta|cancela|tira|suspende|para) (pra mim|ai|isso|tudo|por favor)
    ^(chega|ja deu|ja chega|basta|parem|pare|para com isso|nunca mais)$
    ^(ja deu|ja chega|chega disso|chega ne|pode parar|podem parar|para com isso)$|^bloque(ando|ei|ad[oa]s?)
    nao (ha|tem|vejo|faz) (mais )?(por que|porque|motivo|sentido|razao) .. (<send>|receber|recebendo|continuar
        |manter)
    (pode|podem) (me )?(poupar|economizar) .. (<messages>|tempo)
    (nao|nunca) (me |nos )?(ofereca|oferecam|aborde|abordem|adicione|adicionem)
    (dar|de|deem) .. contato (por|como) encerrado|(guarde|guardem|guarda) (su[ao]s|seus|<this>) <messages>
    nao (\w+ ){0,3}(continuar|seguir|ficar|continuem?|sigam?|fiquem?) (a )?(me |nos )?
        +(<send>|<contact>|recebendo)
    nao (mais )?receber (mais|<this>|<messages>|nada|nenhum*)
    nao (me|nos) \w+[ae]m? (mais|de novo|novamente|nunca mais)$
    (nao|nenhum*) .. (seja|sejam|ser) (mais )?(abordad|conta[ct]+ad|procurad|incomodad|enviad|incluid)*
    nenhum* ... (seja|sejam) (abordad|conta[ct]+ad|procurad)*|absten(ha|ham|cao)|abster|absterem
    (bloque(ar|ei|io|ando|amos)|barrar) .. (dominio|remetente|voces?|(seu|esse|este) (numero|contato|email))
    (marquei|marcar|marcando|reportei|reportar|jogar|joguei|mandar|sinalizar) .. (como|no|pro|para o)
        + (spam|lixo)
    (desconsider*|ignor(e|em|ar)|suprim*|congel(e|ar)) (o |a )?(<my>|<this>) <address>
    (deslig(a|ue|ar|uem)|desativ*|desabilit*|paus(a|e|ar|em)) (<the> |<this> |su[ao]s? |seus? )?
        +(robo|bot|sequencia|<messages>)
    (nao|nem) (perca|percam|perde|gaste|gastem|gasta) .. (tempo|mensagem|saliva) (comigo|conosco|<send>)
    (lotando|entupindo|enchendo|poluindo|lotar|entupir|encher) (a |o )?(<my> (caixa|<address>|saco|paciencia)
        |saco)
    (evit(e|em|ar)|poup(e|em)) (de )?(me |nos )?(<send>|<contact>|(novos? |novas? |<this> )?<messages>)
    (suspend*|cancel*|encerr*|interromp*|cess*) .. (envios?|disparos?|recebimento|comunicac(ao|oes)|newsletter
        |inscricao)
    nao (tenho|temos|ha) (mais )?interesse (n\w+|em) (su[ao]s |seus )?<messages>
    nao (me|nos) interessa(m)? (mais )?(receber|(<this> |<the> )?<messages>)
    (quero|queria|gostaria de|prefiro|desejo) (ficar|estar) (de )?fora
    (quero|so quero) (paz|sossego|distancia)|nao (conte|contem) mais comigo
    (solto|libera|libere|livra|livre) (me|eu)|me (libera|libere|livra|livre|dispensa|dispense) d*
    nao (e|eh) (pra|para) (me |ficar ){0,2}(<send>|<contact>)
    (falei|disse|avisei|pedi) (que |pra |para )?(voces )?nao (quero|<send>|me)
    quantas vezes .. (pedir|falar|dizer|repetir)|proib(o|ido|idos) .. (<send>|<contact>|contato)
    (gostaria|quero|exijo|peco|pedimos|solicito) ... que ((acabassem|cess(e|em|assem)|parem|parassem)
        +( imediatamente)?$|nao cheguem? mais <messages>)
    (consider(e|em|a)|que seja) .. ultim[ao] (<messages>|contato)
    (solicit(o|ei|amos)|pedi|peco) (a |o )?(<my> )?(exclusao|remocao|bloqueio)(?! d[oa] (pedido|nota|item))
    <remove> (a mim|(a |o )?<my> <firm>|tudo .. (sobre mim|meu))
    nenhum* ... receba mais|(pode|podem) parar .. com (<the> |<this> )?<messages>
    (do not|dont|don t) (contact|email|message|write|send)|no me (envie|escriba|mande)*|dar(me)? de baja
""")

# One of these is a request when it is all that a reply says, courtesies apart.
BARE_REQUEST = Phrases(r"""
    (pode |podem |quero |e pra |so )?(sair|saia|sai|para|pare|parem|parar|stop|cancel(a|e|ar|em|amento)
        |<remove>|chega|basta|bloquear|bloqueado|spam|suspender|encerrar|nao quero mais( nada| isso)?|nao
        + (mand|envi)(e|em|ar|a)|nao receber( mais)?)( sair| parar| chega| tudo| ja| contato| email| cadastro|
        + inscricao){0,3}
""")

FOR_A_WHILE = Phrases(r"ate|antes d[eoa]")

THREAT = Phrases(r"""
    procon|anpd|reclame aqui|reclameaqui|anatel|pequenas causas|juizado|danos morais|ministerio publico
    boletim de ocorrencia|(fazer|abrir|registrar) um (b \. o|bo)|consumidor gov
    (vou|vamos|irei|iremos|terei que|vou ter que|ou) .. (denunci*|process(ar|o voces)|reportar|expor voces)
    denunci(ei|ad[oa]s?|ando|o)
    (medidas|providencias|vias|acao|notificacao) (\w+ )?(legais|judicia(l|is)|cabiveis|extrajudicia(l|is))
    (acion*|entr(ar|o|arei)|procurar*|encaminhad*|levar*) .. (advogad[oa]s?|justica|juridico)
    (meu|nosso) (advogado|juridico) (vai|ira|entra*)|proxima ... (advogad[oa]|juridico|justica)
""")

DATA_REQUEST = Phrases(r"""
    (<remove>|eliminacao|anonimiz*|apagamento|acesso|copia|portabilidade) .. <my> (dados|informacoes)
    <my> (dados|informacoes) .. <remove>
    (quais|que) (sao )?(os )?(meus )?(dados|informacoes) .. (meus|minhas|sobre mim|a meu respeito|possuem)
    (base|termos|conforme|acordo|amparo|fundamento|pela|art \d+) .. (lgpd|lei geral de protecao) ...
        + (solicito|exijo|requeiro|quero|peco|informem)
    (solicito|exijo|requeiro|quero|peco) ... (lgpd|lei geral de protecao)
    (viola*|fere|contra|infring*|desrespeit*|descumpr*) .. lgpd
    (origem|tratamento) d[eo]s? meus dados|(compr|vend|vaz)(ou|aram) <my> (dados|informac*)
    (direito ao|direito de) (esquecimento|oposicao)
""")

# Too weak to opt anyone out, and too strong to go on writing.
SIGN = Phrases(r"""
    sair|parar|pare|parem|stop|chega|basta|cancel(a|e|ar|em)|<remove>|<pester>|bloque*|block|spam|lgpd
    privacidade
    <cease>|paus(a|e|ar|em)|silenci*|dispens(o|amos) ... <messages>|desist(a|e|am)|esquec(e|a|am)
    poup(e|em|ar)
    denunci*|advogad[oa]|justica|policia|processar|golpe|golpistas?|consentimento|autoriz(ou|acao|ei)
    permissao
    mailing|mala direta|(ess[ae]|dess[ae]|sua|da|na|nessa|dest[ae]) (lista|base)|<my> dados|propagandas?
    publicidade|disparos?
    ((nao|nunca|nem|evit*|nenhum*)( \w+){0,8}|sem|menos) (?!agenda)(<send>|<contact>|receb(er?|endo|o)
        |<messages>|<list>)
    (nao|nunca) (<want>|preciso|precisa|vou querer) (mais|saber|nada|isso|papo|conversa)
    (nao|nunca|nem) (me )?(pedi|solicitei|cadastrei|inscrevi|assinei|aguento|suporto|leio|abro)
    (quem|onde|como) .. (deu|passou|pegou|pegaram|conseguiu|conseguiram|arrumou|arrumaram|achou|acharam|obteve
        |obtiveram|tem) .. <my> <address>
    (muit[oa]s?|tant[oa]s?|excesso de|monte de|cheio de|lotad[oa] de|quantidade de|volume de|frequencia d\w+)
        + <messages>
    <messages> (demais|tod[oa] (dia|hora|semana))|(diminu*|reduz*|maneir(a|ar)) .. (<messages>|frequencia)
    (todo (santo )?dia|toda (hora|semana)|de novo|outra vez) (isso|ess[ae]|voces|a mesma)|de novo$
    (continu(a|am|o)|fica|ficam) (chegando|recebendo|mandando|enviando)
    ja (deu|chega|pedi|falei|disse|avisei)|deu ne|cansei|cansad[oa] d*|saco|chat[oa]s?|chatice|insuportavel
    irrit*|inconvenien*|invasiv*|abus*|indesejad*|paciencia|lotad[oa]|lotando
    em paz|sossego|ultima vez|ultimo aviso|^estou fora$|me (deixa|deixe|deixem)$|da um tempo|perca* .. tempo
    perder .. tempo|vaza|some|suma|cai fora|tchau|adeus
    vsf|vtnc|tnc|fdp|pqp|krl|porra|caralho|merda|bosta|cacete|foder|fuder|foda se|inferno|diabo|lixo|idiotas?
    otarios?|cu|vai (se|te|catar|tomar|pastar|plantar|trabalhar)
    (se|quando|caso) .. (precis*|quiser|interesse|necessidade) ... (procuro|chamo|ligo|entro em contato|falo
        |vou atras)
    (deixa que|pode deixar que) eu
    (so|somente|apenas) (por|pelo|no|via) (email|whatsapp|telefone)|prefiro .. (email|whatsapp|nao)
    (numero|whatsapp|email|celular|telefone) (e )?(pessoal|particular)|por aqui nao
    nao quero$|nunca mais|ultim[ao] (<messages>|contato)|persegui*|ladainha|palhacada|desrespeit*|absurdo
    respeit(e|em)|parad[oa] de|deix(ar|e|em) de
    <messages> ... (nao|nunca|nem) (leio|abro|quero|gosto|preciso|interessa*|serve*|uso)|nao gosto|odeio
    detesto|(excesso|exagero)
    ilegal|crime|deslig(a|ue|ar|uem)|desconsider*|desabilit*|opt|quem (autorizou|mandou)|caixa de entrada
    nao (me|nos) (?!interess|atend|serv|lembr|record|convem|_)\w+[ae]m?|nem (agora )?nem
""")

HOSTILE_EMOJI = frozenset("🖕🚫⛔🛑✋😡🤬😠👎❌🙅🔇🔕🤫🤐😤🙄💩")


def objects(words: str) -> bool:
    """Return whether standardized text asks to stop, threatens, or asks about the person's data."""
    rest = NOT_A_REQUEST.blanked(words)
    return any(phrases.found_in(rest) for phrases in (REQUEST, THREAT, DATA_REQUEST))
