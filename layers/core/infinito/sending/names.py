"""Names as people record them, made fit to greet with. In doubt there is none: no name beats a wrong one."""

import re
from functools import cache, lru_cache
from importlib.resources import files

from infinito.sending.words import bare_words


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


TITLES = _words(
    """sr sra srta senhor senhora seu dona dr dra doutor doutora eng enga engo engenheiro engenheira arq arqa
    arquiteto arquiteta prof profa professor professora mestre tec adv pastor pastora padre pr pe
    frei dom d chef sgt sargento ten tenente cap capitao major cel coronel"""
)
# The census holds these too, as its takers wrote them down. In a CRM they begin a note, a place or a brand.
_NOT_A_NAME = _words(
    """sem nao da de do das dos os na la se sa el an ap di fa fc fo fr ho ia in ir jr ma ne og ra rn tel ver
    ele ela eles este seu teu vale mais bem nem ali alem cara mano mana marido esposa esposo filho filha neto
    neta irmao mae pai primo prima homem mulher menina crianca bebe morador recem deus anjo santa santo sao
    boa boas bela belo casa rua area auto alto alta alfa beta delta gesso pedra deposito fabrica firma banca
    olaria marca midia geral elite saude vida luz sol mar lua luar ouro cristal estrela esperanca liberdade
    patria brasil america italia franca amazonas ceara maranhao parana bahia lisboa roma atlas apolo olimpo
    horizonte oceano castelo branco preto raiz terra mata serra vila ilha cor lei alvara aberto analise coleta
    anuncia alerte manda marque demora segundo quinto decimo ultimo maio junho natal pascoa feliz
    gaucho baiano mineiro alemao indio nego negao japa careca gordo bispo almirante traficante ignorado
    anonimo fulano fulana desconhecido"""
)
_SURNAMES = _words(
    """silva santos oliveira souza sousa rodrigues ferreira alves pereira lima gomes costa ribeiro martins
    carvalho almeida lopes soares fernandes vieira barbosa rocha dias nascimento andrade moreira nunes marques
    machado mendes freitas cardoso ramos goncalves santana teixeira araujo barros batista bezerra braga campos
    castro chagas chaves cordeiro cruz cunha farias leal lemos matos melo mello moraes morais moura neves
    nogueira pinheiro reis borges correia correa medeiros monteiro cavalcante cavalcanti pinto fonseca tavares
    azevedo guimaraes pires siqueira queiroz macedo brito xavier viana aguiar amaral camargo prado peixoto
    coelho leite sales sampaio dantas magalhaes figueiredo vasconcelos menezes rezende garcia"""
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
_OTHER_BUSINESS = _words(
    """ltda eireli epp mei spe cia holding associados arquitetos engenheiros residencial edificio shopping
    tintas ferragens madeiras vidros pisos marmores granitos esquadrias telhas blocos acabamentos moveis
    transportes locacoes terraplenagem decoracoes interiores design center home premoldados solucoes
    representacoes distribuidor atacado mercado supermercado padaria restaurante clinica escola colegio igreja
    posto farmacia pousada fazenda sitio chacara tower park ville
    modas boutique salao oficina"""
)
_BUSINESS = FEMININE_BUSINESS | MASCULINE_BUSINESS | TRADES | _OTHER_BUSINESS
_KIN = frozenset({"irmã", "irmãs", "vó", "vô"})  # without their accents, these are names

ASIDE = re.compile(r" [-–—] |[(|,;]|/(?![Aa]\b)")
LEGAL_SUFFIX = re.compile(r"(?:[ ,–-]+(?:ltda|eireli|epp|mei?|spe|s[./]? ?a|[e&] cia)\.?)+$", re.IGNORECASE)
_GIVEN_NAME = re.compile(r"[^\W\d_]{2,20}(?:[-'’][^\W\d_]{2,20})?")
_MOST_WORDS_IN_A_NAME = 8
# Brazilians spell one name in many ways, and the census lists only the commoner ones.
_PLAINER_SPELLINGS = (("y", "i"), ("ph", "f"), (r"(?<![cln])(?<=.)h", ""), (r"([^rs])\1", r"\1"))

_DECEASED = re.compile(
    r"\b(?:falecid[oa]s?|faleceu|falecimento|falec|obito|morreu|finad[oa]|in memori[ao][mn]|espolio)\b"
)
_DO_NOT_CONTACT = re.compile(
    r"""\b(?:
        (?:nao|n|nunca|jamais|proibido|parar\ de|evitar)\ (?:mais\ |quer\ (?:mais\ )?(?:receber\ |ser\ )?)?
        (?: lig(?:ar|ue|acao|acoes) | conta[ct]{1,2}(?:ar|e|o|ad[oa]) | envi(?:ar|e) | mand(?:ar|e)
          | cham(?:ar|e) | perturb\w+ | incomod\w+ | abord\w+ | procur(?:ar|e) | us(?:ar|e) | utiliz(?:ar|e)
          | entr(?:ar|e)\ em\ contato | mensage[mn]s? | e\ ?mails? | whats\w*
          | atender | vender | prospectar )
      | pediu\ (?:para|pra|p)\ (?:sair|nao|parar|remover|excluir|tirar|ser\ \w+)
      | (?:remover|tirar|retirar|excluir)\ d[ao]\ (?:lista|base|mailing)
      | descadastr\w+ | bloquead[oa] | bloqueou | opt\ ?out | black\ ?list | lista\ negra | lgpd
      | do\ not\ (?:contact|call)
    )\b""",
    re.VERBOSE,
)


def warns_against_contact(name: str) -> bool:
    """Return whether a note in the name says that the person has died, or must not be contacted."""
    words = bare_words(name)
    return bool(_DECEASED.search(words) or _DO_NOT_CONTACT.search(words) or set(name) & set("†✝⚰"))


def without_asides(name: str) -> str:
    """Return a name without its remarks: both "Ana (obra)" and "Silva, Ana" give "Ana"."""
    head, *asides = ASIDE.split(name)
    is_inverted = asides and name[len(head)] == "," and bare_words(head).partition(" ")[0] in _SURNAMES
    return asides[0] if is_inverted else head


def first_name(name: str, organization: str = "") -> str | None:
    """Return the known first name that `name` begins with: "MARIA DA SILVA" gives "Maria", a note None."""
    head = without_asides(name[:300])
    if LEGAL_SUFFIX.search(head) or "&" in head or "@" in head or warns_against_contact(name):
        return None
    words = [word for word in head.replace(".", " ").split() if bare_words(word.strip("º°ª"))]
    bare = bare_words(head)
    has_surname = bool(_SURNAMES.intersection(bare.split()[1:]))
    if len(words) > _MOST_WORDS_IN_A_NAME or _names_a_business(bare.split()):
        return None
    # A sole trader is often their own organisation too, but has a surname.
    if bare == bare_words(organization) and not has_surname:
        return None
    given = next((word for word in words if bare_words(word.rstrip("º°ª")) not in TITLES), "")
    given = re.sub(r"^\W+|\W+$", "", given)
    if not _GIVEN_NAME.fullmatch(given) or given.lower() in _KIN:
        return None
    word = bare_words(given.partition("-")[0]).replace(" ", "")
    if not (is_first_name(word) or (has_surname and is_first_name(_plainer(word)))):
        return None
    return given if given[0].isupper() and given[1].islower() and given[-1].islower() else given.title()


@lru_cache(maxsize=1024)  # a few hundred names are most people's
def is_first_name(word: str) -> bool:
    """Whether the census knows this word, in lower case and without accents, as a first name."""
    return word not in _NOT_A_NAME and word not in _SURNAMES and f"\n{word}\n" in _census()


def _names_a_business(words: list[str]) -> bool:
    """Return whether it names one: "Vitória Materiais" does, "Ana da Construtora Alfa" does not."""
    place = next((place for place, word in enumerate(words) if word in _BUSINESS), None)
    return place is not None and not (place >= 2 and words[place - 1] in ("da", "do"))


def _plainer(word: str) -> str:
    for pattern, plain in _PLAINER_SPELLINGS:
        word = re.sub(pattern, plain, word)
    return word


@cache
def _census() -> str:
    """Return the first names, one a line. Searching costs less than building a set at each cold start."""
    return (files("infinito.sending") / "first_names.txt").read_text(encoding="ascii")
