"""Names from the CRM, made fit to say to their owners. In doubt there is none: no name beats a wrong one."""

import re

from infinito.nurture.rules.text_checks import check_phrase
from infinito.nurture.rules.words import fold


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_TITLES = _words(
    """sr sra srta senhor senhora seu dona dr dra doutor doutora eng enga engo engenheiro engenheira arq arqa
    arquiteto arquiteta prof profa professor professora mestre tec adv pastor padre"""
)
_PROFESSIONS = {"eng": "Engenharia", "arq": "Arquitetura"}
_NOT_A_NAME = _words(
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
_FEMININE_BUSINESS = _words(
    """construtora incorporadora empreiteira imobiliaria urbanizadora loteadora distribuidora metalurgica
    madeireira marmoraria serralheria vidracaria concreteira prefeitura cooperativa associacao loja companhia
    empresa industria universidade"""
)
_MASCULINE_BUSINESS = _words(
    "grupo escritorio studio estudio atelie atelier condominio consorcio instituto deposito hospital hotel"
)
# A firm called "Alfa Engenharia" is "a Alfa Engenharia".
_TRADES = _words(
    """engenharia arquitetura construcoes construcao incorporacoes incorporacao empreendimentos edificacoes
    urbanismo projetos imoveis reformas estruturas materiais comercio servicos consultoria participacoes"""
)
_LEGAL_FORMS = _words(
    "ltda eireli epp mei spe cia holding associados arquitetos engenheiros residencial edificio"
)
_BUSINESS = _FEMININE_BUSINESS | _MASCULINE_BUSINESS | _TRADES | _LEGAL_FORMS
_PARTICLES = _words("de da do das dos e em para")

_ASIDE = re.compile(r" [-–—] |[(|,;]|/(?![Aa]\b)")
_LEGAL_SUFFIX = re.compile(r"(?:[ ,–-]+(?:ltda|eireli|epp|mei?|spe|s[./]? ?a|[e&] cia)\.?)+$", re.IGNORECASE)
_GIVEN_NAME = re.compile(r"[^\W\d_]{2,20}(?:[-'’][^\W\d_]{2,20})?")
_SAYABLE_ORGANIZATION = re.compile(r"[\w&'’ -]{2,45}")
_MOST_WORDS_IN_A_NAME = 8


def first_name(name: str, organization: str = "") -> str | None:
    """The name to greet with: "MARIA DA SILVA" gives "Maria" and a company or a note None."""
    head, *asides = _ASIDE.split(name)
    if fold(head) in _SURNAMES and asides and name[len(head)] == ",":
        head = asides[0]
    if check_phrase(head.replace(".", ". ")) or _LEGAL_SUFFIX.search(head) or "&" in head:
        return None
    words = [word for word in head.replace(".", " ").split() if fold(word.strip("º°ª"))]
    if len(words) > _MOST_WORDS_IN_A_NAME or _BUSINESS.intersection(fold(head).split()):
        return None
    # A sole trader is often their own organisation too, but has a surname.
    if fold(head) == fold(organization) and not _SURNAMES.intersection(fold(head).split()):
        return None
    given = next((word for word in words if fold(word.rstrip("º°ª")) not in _TITLES), "")
    given = re.sub(r"^\W+|\W+$", "", given)
    if not _GIVEN_NAME.fullmatch(given) or not _could_be_a_name(fold(given)):
        return None
    return given if given[0].isupper() and given[1].islower() and given[-1].islower() else given.title()


def _could_be_a_name(word: str) -> bool:
    is_pronounceable = re.search("[aeiouy]", word) and not re.search(r"(.)\1\1|^asd|^qwe", word)
    return bool(is_pronounceable) and word not in _NOT_A_NAME and word not in _SURNAMES


def profession(name: str) -> str:
    """What a title such as "Arq." says about the person, if anything."""
    title = next(iter(fold(name).split()), "")
    return _PROFESSIONS.get(title[:3], "") if title in _TITLES else ""


def at_company(organization: str) -> str | None:
    """As in "na Construtora Alfa". None unless the name shows which article it takes."""
    name = _LEGAL_SUFFIX.sub("", _ASIDE.split(organization)[0].strip())
    words = fold(name).split()
    if not _SAYABLE_ORGANIZATION.fullmatch(name) or not 2 <= len(words) <= 5 or check_phrase(name):
        return None
    if words[0] in _NOT_A_NAME - {"nova", "novo"}:
        return None
    if name.isupper() or name.islower():
        name = " ".join(map(_recased, name.split()))
    if words[0] in _MASCULINE_BUSINESS:
        return f"no {name}"
    if words[0] in _FEMININE_BUSINESS or words[-1] in _FEMININE_BUSINESS | _TRADES:
        return f"na {name}"
    return None


def _recased(word: str) -> str:
    folded = fold(word)
    if folded in _PARTICLES:
        return word.lower()
    is_acronym = len(folded) <= 2 or (len(folded) <= 4 and re.search("^[^aeiou]+$|[^aeiou]{2}$|\\d", folded))
    return word.upper() if is_acronym else word.title()
