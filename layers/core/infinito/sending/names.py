"""Names as people record them, made fit to greet with. In doubt there is none: no name beats a wrong one."""

import re

from infinito.sending.words import bare_words


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


TITLES = _words(
    """sr sra srta senhor senhora seu dona dr dra doutor doutora eng enga engo engenheiro engenheira arq arqa
    arquiteto arquiteta prof profa professor professora mestre tec adv pastor padre"""
)
NOT_A_NAME = _words(
    """sem nome nao desconhecido desconhecida anonimo informado cliente contato lead leads novo nova teste
    test testes null none nan undefined unknown name first nenhum usuario user admin visitante pessoa
    fulano fulana
    compras comprador compradora financeiro comercial vendas vendedor atendimento recepcao administrativo adm
    diretoria diretor diretora gerente gerencia suprimentos setor departamento depto equipe sac rh ti
    marketing obra obras sindico sindica proprietario proprietaria responsavel secretaria whatsapp zap
    facebook instagram google site formulario email duplicado excluir ignore ignorar esqueca system sistema
    whats oi ola eu deus o a os as de da do dos das e em um uma me meu minha civil particular autonomo
    autonoma pedreiro pintor eletricista corretor corretora orcamento indicacao"""
)
_SURNAMES = _words(
    """silva santos oliveira souza sousa rodrigues ferreira alves pereira lima gomes costa ribeiro martins
    carvalho almeida lopes soares fernandes vieira barbosa rocha dias nascimento andrade moreira nunes marques
    machado mendes freitas cardoso ramos goncalves santana teixeira araujo"""
)
FEMININE_BUSINESS = _words(
    """construtora incorporadora empreiteira imobiliaria urbanizadora loteadora distribuidora metalurgica
    madeireira marmoraria serralheria vidracaria concreteira prefeitura cooperativa associacao loja companhia
    empresa industria universidade"""
)
MASCULINE_BUSINESS = _words(
    "grupo escritorio studio estudio atelie atelier condominio consorcio instituto deposito hospital hotel"
)
# A firm called "Alfa Engenharia" is "a Alfa Engenharia".
TRADES = _words(
    """engenharia arquitetura construcoes construcao incorporacoes incorporacao empreendimentos edificacoes
    urbanismo projetos imoveis reformas estruturas materiais comercio servicos consultoria participacoes"""
)
_LEGAL_FORMS = _words(
    "ltda eireli epp mei spe cia holding associados arquitetos engenheiros residencial edificio"
)
_BUSINESS = FEMININE_BUSINESS | MASCULINE_BUSINESS | TRADES | _LEGAL_FORMS

ASIDE = re.compile(r" [-–—] |[(|,;]|/(?![Aa]\b)")
LEGAL_SUFFIX = re.compile(r"(?:[ ,–-]+(?:ltda|eireli|epp|mei?|spe|s[./]? ?a|[e&] cia)\.?)+$", re.IGNORECASE)
_GIVEN_NAME = re.compile(r"[^\W\d_]{2,20}(?:[-'’][^\W\d_]{2,20})?")
_MOST_WORDS_IN_A_NAME = 8


def without_asides(name: str) -> str:
    """Both "Ana (obra)" and "Silva, Ana" give "Ana"."""
    head, *asides = ASIDE.split(name)
    return asides[0] if asides and name[len(head)] == "," and bare_words(head) in _SURNAMES else head


def first_name(name: str, organization: str = "") -> str | None:
    """The name to greet with: "MARIA DA SILVA" gives "Maria" and a company or a note None."""
    head = without_asides(name)
    if LEGAL_SUFFIX.search(head) or "&" in head:
        return None
    words = [word for word in head.replace(".", " ").split() if bare_words(word.strip("º°ª"))]
    bare = bare_words(head)
    if len(words) > _MOST_WORDS_IN_A_NAME or _BUSINESS.intersection(bare.split()):
        return None
    # A sole trader is often their own organisation too, but has a surname.
    if bare == bare_words(organization) and not _SURNAMES.intersection(bare.split()):
        return None
    given = next((word for word in words if bare_words(word.rstrip("º°ª")) not in TITLES), "")
    given = re.sub(r"^\W+|\W+$", "", given)
    if not _GIVEN_NAME.fullmatch(given) or not _could_be_a_name(bare_words(given)):
        return None
    return given if given[0].isupper() and given[1].islower() and given[-1].islower() else given.title()


def _could_be_a_name(word: str) -> bool:
    is_pronounceable = re.search("[aeiouy]", word) and not re.search(r"(.)\1\1|^asd|^qwe", word)
    return bool(is_pronounceable) and word not in NOT_A_NAME and word not in _SURNAMES
