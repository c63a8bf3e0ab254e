"""What an item is about, in a few words that a question can take up. In doubt, nothing."""

import re
from collections.abc import Iterator
from functools import lru_cache

from infinito.nurture.rules.content import Content
from infinito.nurture.rules.message_policy import MessagePolicy
from infinito.nurture.rules.text_checks import check_phrase
from infinito.nurture.rules.words import fold, one_line
from infinito.nurture.writing.casing import mid_sentence
from infinito.nurture.writing.shortlist import names_a_lead_type
from infinito.nurture.writing.titles import clean_title, title_parts


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Nouns for what an item holds or is, which say nothing of its subject.
CONTAINERS = _words(
    """dicas erros passos passo motivos razoes formas maneiras jeitos cuidados sinais ideias licoes perguntas
    respostas mitos tendencias vantagens beneficios desvantagens diferencas diferenca tipos exemplos etapas
    estrategias praticas criterios indicadores pontos fatores causas regras tecnicas ferramentas contas
    guia manual checklist roteiro lista planilha modelo comparativo panorama resumo rotina mapa metodo
    analise orientacoes recomendacoes solucoes opcoes alternativas segredos duvidas"""
)
_VAGUE = CONTAINERS | _words(
    """webinar live ebook e-book artigo post video podcast episodio case caso estudo novidade novidades
    noticia noticias blog geral destaque destaques conteudo material importancia papel futuro impacto hora
    momento vez dia ano mes semana empresa empresas negocio cliente mercado setor brasil mundo tudo coisas
    pena pratica obra obras projeto custo inicio home pagina feliz boas convite parte edicao uso fim vendas"""
)
_ARTICLES = _words("o a os as um uma seu sua seus suas")
_LINKS = _words("de da do das dos em")
PREPOSITIONS = _LINKS | _words(
    "no na nos nas para com sem por pelo pela sobre entre ate antes depois alem apos"
)
_FUNCTION_WORDS = (
    _ARTICLES
    | PREPOSITIONS
    | _words(
        """e ou x que como quando onde qual quais quanto quantos quantas quem porque se nao mais menos muito
        ao aos voce nosso nossa nossos nossas este esta esse essa isso ja ainda vale sao foi tem vai pode deve
        todo toda todos todas cada novo nova novos novas melhor melhores principais maior maiores grande bom
        boa dois duas tres quatro cinco seis sete oito nove dez veja saiba entenda descubra conheca confira
        aprenda baixe evite reduza aumente faca chegou pare quer aqui"""
    )
)
_ADJECTIVE = re.compile(
    r"\w{2,}(?:al|ais|ic[oa]s?|iv[oa]s?|[ai]d[oa]s?|[ao]ri[oa]s?|vel|veis|[ae]ntes?|os[oa]s?|eir[oa]s?"
    r"|ern[oa]s?|ist[ao]s?|il)$|(?:solar|escolar|modular|hospitalar|alimentar|frame|verde|remoto|seco)$"
)
_INFINITIVE = re.compile(r"\w+(?:ar|er|ir|or)$")
_NOUNS_LIKE_VERBS = re.compile(
    r"\w*(?:[dts]or|valor|over|calor|lider|lugar|celular|container|software|poder)$"
)
_GOALS = _words(
    """reduzir diminuir evitar prevenir aumentar melhorar economizar controlar organizar acelerar ganhar
    otimizar atrair reter fidelizar proteger planejar cortar agilizar garantir manter eliminar"""
)
_MOST_WORDS = 4
_MOST_WORDS_IN_A_GOAL = 6


@lru_cache(maxsize=512)
def topic(content: Content, policy: MessagePolicy) -> str | None:
    """Return a noun phrase with no article: "giro de estoque"."""
    candidates = (*_in_title(content), *_in_tags(content, policy))
    return next((text for text in candidates if fold(text) not in _VAGUE and not check_phrase(text)), None)


def goal(content: Content) -> str | None:
    """Return what a title such as "Como reduzir o desperdício" helps to achieve: "reduzir o desperdício"."""
    for part in title_parts(content):
        if found := re.search(r"\b(?:como|para) (\w+ [\w -]+)$", part):
            words = re.split(r" (?:sem|com|e|em \d+|antes|que) ", found[1])[0].split()
            is_about_the_reader = {"seu", "sua", "seus", "suas", "se"} & set(words)
            if words[0] in _GOALS and 1 < len(words) <= _MOST_WORDS_IN_A_GOAL and not is_about_the_reader:
                return " ".join(words)
    return None


def leading_noun_phrase(words: list[str]) -> list[str]:
    """Return the noun that `words` begin with, its adjective, and one complement: "giro de estoque"."""
    phrase = _noun(words)
    rest = words[len(phrase) :]
    if phrase and rest[:1] == ["ou"] and len(rest) == 2:  # "laje treliçada ou maciça"
        return words
    if phrase and rest and rest[0] in _LINKS - {"em"} and (complement := _noun(rest[1:])):
        longer = [*phrase, rest[0], *complement]
        return longer if len(longer) <= _MOST_WORDS else phrase
    return phrase


def _noun(words: list[str]) -> list[str]:
    if not words or not words[0][0].isalpha() or fold(words[0]) in _FUNCTION_WORDS or _is_verb(words[0]):
        return []
    following = words[1] if len(words) > 1 else ""
    is_name = following[:1].isupper() or (words[0].isupper() and following[:1].isdigit())
    if is_name or (_ADJECTIVE.search(fold(following)) and fold(following) not in _FUNCTION_WORDS):
        return words[:2]
    # Any other word may be a verb that follows its subject, or the second half of a foreign name.
    return words[:1] if not following or fold(following) in _FUNCTION_WORDS or len(words) > 2 else words[:2]


def _is_verb(word: str) -> bool:
    return bool(_INFINITIVE.fullmatch(word)) and not _NOUNS_LIKE_VERBS.fullmatch(fold(word))


def _in_title(content: Content) -> Iterator[str]:
    """Yield the phrase that opens the title, and then those that follow an article, a verb or "dicas de"."""
    for part in title_parts(content):
        words = re.findall(r"[\w'’.-]+|[^\w\s]", part)
        for place, before in enumerate(("o", *words[:-1])):
            after_container = before in _LINKS | {"para", "sobre"} and _VAGUE & {
                *map(fold, words[:place][-3:])
            }
            if before in _ARTICLES or _is_verb(before) or after_container:
                phrase = leading_noun_phrase(words[place:])
                is_whole = _ends_there(phrase, words[place + len(phrase) :])
                if phrase and is_whole and fold(phrase[0]) not in _VAGUE - {"estudo", "custo"}:
                    yield " ".join(phrase)


def _ends_there(phrase: list[str], rest: list[str]) -> bool:
    """Return whether the phrase ends at this point.

    An article next means that the phrase's last word was a verb, as in "Chegou a hora".
    """
    if not rest or not rest[0][0].isalnum():
        return True
    is_closed = bool(phrase) and (
        phrase[-1].isupper() or (len(phrase) == 2 and _ADJECTIVE.search(fold(phrase[1])))
    )
    return rest[0] not in _ARTICLES and bool(is_closed or fold(rest[0]) in _FUNCTION_WORDS)


def _in_tags(content: Content, policy: MessagePolicy) -> Iterator[str]:
    """Yield the tags that the item's words use, fullest first, as spelt there and not "gestao-de-obras"."""
    tags = [fold(tag).split() for tag in content.tags if not names_a_lead_type(tag, policy)]
    for text in (mid_sentence(clean_title(content), content.summary), mid_sentence(content.summary)):
        words = re.findall(r"\w+|[^\w\s]", one_line(text))
        folded = [fold(word) for word in words]
        for tag in sorted((tag for tag in tags if 0 < len(tag) <= _MOST_WORDS), key=len, reverse=True):
            start = next((n for n in range(len(words)) if folded[n : n + len(tag)] == tag), None)
            if start is not None:
                yield mid_sentence(" ".join(words[start : start + len(tag)]), content.summary)
