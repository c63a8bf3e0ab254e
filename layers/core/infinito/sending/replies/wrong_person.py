"""How people say that we have not reached the lead. `phrases` explains the notation."""

from infinito.sending.replies.phrases import Phrases

# These use the same words of something else, and are blanked first.
NOT_ABOUT_THE_LEAD = Phrases(r"""
    (mandei|enviei|apertei|cliquei|liguei|respondi|digitei|apaguei) .. (errado|por engano|sem querer)
    (nota|nf|boleto|pedido|entrega|valor|cnpj|material|produto|cor|medida|link|preco|fatura|paletes?|carga)
        + ... (errad[oa]s?|por engano)
    nao (trabalho|trabalha|trabalhamos) (mais )?com \w+
    se nao me engano|salvo engano
    (ainda )?trabalha ai( ou saiu)?
    (fech(ou|amos|ei)) (com|o (pedido|contrato|negocio|orcamento)|a (compra|obra)|um|uma|tudo com|pra|para
        |cedo|mais cedo|hoje|o ano|o mes)
    nao (sou|e) (o responsavel|a responsavel|muito|de|contra|capaz|bem|tao)
    nao (conheco|conhecia) (<the> |<this> |su[ao] |seus? )?(produtos?|marca|sistema|material|tecnica|solucao
        |linha|norma)
    nao (sai|saiu|fechou|fechamos|morri|morreu|me aposentei|fui demitid[oa])( d[ao] <firm>)?
""")

WRONG_NUMBER = Phrases(r"""
    (numero|pessoa|contato|destinatari[oa]|email|whatsapp|telefone|celular) (esta |e |deve estar )?
        +(errad[oa]|incorret[oa]|trocad[oa]|equivocad[oa])
    (errou|erraram|enganou|enganaram|confundiu|confundiram|trocou) (de |o |a )(numero|pessoa|contato|email
        |destinatario|telefone|whatsapp)
    (foi|e|houve|deve ser|deve ter sido|ha|teve|deve haver) (um |algum )?engano|^engano
    (mandou|mandaram|enviou|enviaram|ligou|chamou) errado|wrong (number|person)
    (recebi|recebendo|mandou|enviou|mandaram|enviaram|veio|chegou) .. por engano
    <this> (<address>) (aqui )?(ja )?nao (e|pertence|esta) (mais )?(d[aeo]|del[ea]|a|ao|com|mais)
    (<address>) (ja )?nao (e mais|pertence)|nao e (mais )?(o |a )?(<address>) d*
    (<address>) (agora )?(e meu|mudou de dono|e de outra pessoa|pertence a outr[oa])
    nao (tem|usa|possui) mais (<this>) (<address>)
    (nao (tem|ha|existe|mora|trabalha|temos)|aqui nao tem) (ninguem|nenhum*) (aqui )?
        +(com (esse|este) nome|chamad[oa]|aqui)
    nao (conheco|conhecemos) (nenhum*|ninguem|(essa|esta|tal) pessoa|esse (senhor|rapaz|cara|nome|homem|tal)
        |essa (senhora|moca|mulher|tal))
    nao sei quem e (esse|essa|o|a) (tal|pessoa|senhor*)
    (eu |aqui )?nao sou (eu$|el[ea]|(o|a) (?!responsavel|pessoa (certa|responsavel|indicada|que)|dono|unic
        |melhor|mais|favor)\w+|(essa|esta) pessoa|quem)
    nao (e|eh) (el[ea]|del[ea])( nao)?$|aqui nao e (o |a |d[oa] )?\w+|desconheco .. (pessoa|tal|nome|senhor*)
    nao me chamo|meu nome nao e|homonim[oa]
    (comprei|peguei|adquiri) (<this>|o) (chip|numero|linha)
    (antig[oa]|ex) (don[oa]|titular|proprietari[oa]) d* (numero|chip|linha)
    (me )?confundi(u|ndo|ram) com (outr[oa]|alguem)
    (nao|nunca) (tem|ha|existe|mora|temos|houve|teve|trabalhou) (nenhum*|ninguem)
        + (\w+ ){1,2}(aqui|(nesse|neste|nesta|nessa|na) (<address>|<firm>))
    aqui nao (tem|mora|trabalha) (nenhum*|ninguem)
    nao sou a pessoa que .. (procura*|busca*)|nao e d[oa] \w+ <this> <address>
    me confund(e|em) com (outr[oa]|alguem)
    nunca (trabalhei|fui funcionari[oa]) (n?ess[ae]|nest[ae]|la|ai|del[ea])|ne el[ea] nao
""")

GONE = Phrases(r"""
    (nao|nem) (trabalh(o|a)|atu(o|a)|fa(co|z) parte|integr(o|a)|pertenc(o|e)|colabora|presta servicos?|compoe)
        + mais(?! com)
    nao (faz|faco) mais parte|(nao|ja nao) (mais )?(faz|faco) parte d* (\w+ )?(quadro|equipe|time|<firm>)
    (ja nao|nao mais) (trabalh(o|a)|integra|atua|pertence)(?! com)
    nao (estou|esta|se encontra|sou|e) mais (n[ao]|ness[ae]|nest[ae]|naquel[ae]|d[ao]|dess[ae]|la|aqui|conosco
        |com a gente|entre nos|(noss[oa] )?(funcionari|colaborador|soci)\w*)(?!
        + (obra|praia|ferias|hospital|reuniao|estrada))
    nao (respondo|responde) mais (por|pel[oa])
    (sai|saiu|desliguei|desligou|desligad[oa]|deixei|deixou|me afastei) (d?[ao]|dess[ae]|dest[ae]|daquel[ae]
        |de|do nosso|o nosso) (<firm>|quadro|la|equipe|cargo|ramo)
    (fui|foi) (demitid[oa]|desligad[oa]|dispensad[oa]|mandad[oa] embora)
    (me|se) (desliguei|desligou|aposentei|aposentou)|aposentou|aposentei|(estou|esta|sou) aposentad[oa]
    pedi(u)? (demissao|as contas|a conta)
    (mudei|mudou|troquei|trocou) de (empresa|emprego|ramo|area|profissao)|ex (funcionari|colaborador|soci)*
    falec(eu|id[oa]|imento)|(ele|ela|\w+ que) morreu|veio a obito|nos deixou(?! (na mao|esperando|sem))
    partiu (dessa|desta|para (a|o|junto))|in memoriam|passed away|no longer (with|works)
    <firm> (\w+ )?(ja )?(fechou|faliu|quebrou|acabou|encerrou|nao existe|foi (fechad|encerrad|extint|vendid
        |baixad|desativad|dissolvid)\w|esta (inativ|baixad|desativad|extint)\w|deixou de (existir|operar))
    (fechei|fechamos|vendi|vendemos|encerrei|encerramos) (a |o )?(<my> )?<firm>
    (fechou|fechamos|fechei) as portas|falimos|falencia
    (encerr(ou|amos|ei|aram|amento)) (d?as |d?e |suas |nossas |minhas |definitiv\w+ (d?as )?){0,2}(atividades
        |operacoes)
    baixa (n[oa]|d[oa]) (cnpj|empresa|firma)
    (caixa( postal)?|conta|email|endereco) (\w+ )?(foi|esta|sera) (desativad|descontinuad|encerrad)*
    (deixou|deixamos|deixei) de (operar|funcionar|existir|atuar)
    (passei|passamos|vendi|vendemos) (o ponto|o negocio)|nao (tenho|temos) mais (a|o) <firm>
    fechou (de vez|definitivamente|faz|ha|ano passado)
    (seu|dona|sr|sra|o|a) \w+ (ja )?morreu|(saiu|sai) (daqui|de la)(?! (agora|hoje|cedo|pra|para))
    pedi(u)? (as|a) contas?
    (tive|tivemos|teve) (que|de) (fechar|encerrar) (a |o |as )?(<my> )?(<firm>|portas|atividades)
    fech(ou|amos|ei) as porta|nao existe mais (<the>|<this>) <firm>|par(ou|amos) de (funcionar|operar)$
    (meu|seu) ultimo dia n[ao] <firm> foi|(ele|ela) nao trabalha (aqui|conosco)
    ja nao (estou|esta) n[ao] (\w+ )?<firm>|perdemos (o|a) \w+ .. (infarto|cancer|acidente|covid|avc)
""")

# A death or a departure may be somebody else's: "meu pai faleceu, me chama mês que vem".
STILL_THE_LEAD = Phrases(r"""
    me (<contact>)|(estou|estive|estava|estamos) de luto
""")

SIGN = Phrases(r"""
    engano|enganad[oa]|equivoc*|confund*|errou|erraram|errad[oa]|desconheco|morreu|morte|obito|luto|pesar
    viuv[oa]|saudos[oa]|descans(ou|e em paz)|partiu
    nao (sou|conheco|conhecemos)|nao sei (quem|de quem)|nunca (ouvi|trabalhei|atuei|fui|falei)|outra pessoa
    ninguem (com|aqui)|(esse|este|tal) nome|tal de|chip
    nao e (ele|ela|comigo|aqui|daqui|meu|pra mim)|ne daqui nao|quem e (\w+ )?(?!voce)\w+ \?
    aqui (e|quem fala e) (a|o) (filh|espos|mae|pai|irma|marido|mulher|net|viuv)*
    sou (a|o) (filh|espos|mae|pai|irma|marido|mulher|net|viuv)*
    (?<!so )(sai|saiu|saimos) (d[aeo]|daqui|faz|ha|tem|em|ano)|(ele|ela) saiu|desligad[oa]|desligamento
    demitid[oa]|aposent*|transferid[oa]|substitu(i|o|to|ta|indo)|assumi(u)?
    (nao|nem) (\w+ ){1,2}mais (aqui|la|conosco|n[ao]|ness[ae]|nest[ae]|nisso|d[ao]|disso)
    nao (existe|mora|cuido|cuida|mexo|atuo|atuamos|trabalho|trabalha) mais
    (mudei|mudou|troquei|trocou|mudamos) (de |o |meu )?(numero|email|telefone|cidade|setor|pais)
    (novo|outro|antigo) (numero|email|dono|emprego)|(numero|email) (novo|antigo|era)
    (outra|nova|antiga) empresa|outro ramo|fechou$|fechamos$|faliu|inativ[oa]|extint[oa]|desativad[oa]
    recuperacao judicial|(larguei|abandonei|deixei) (a|o)
    (<address>) (e |era )?(del[ea]|d[oa] (meu|minha))|(ele|ela) (nao|saiu|foi embora|mudou)
    nao (tenho|temos) mais|deixou de|definitivamente|residencia|outra area|fechou (de|em|faz|ha)|vendi(da|do)?
    (fechar|encerrar) (a|o) <firm>
    nao esta mais|ex \w+
    meu nome e|eu sou (?!cliente|o |a |muito|bem)\w+
""")
