"""Bringing what people type to one spelling, so that each rule is written once."""

import re
from difflib import get_close_matches
from functools import lru_cache

from infinito.sending.words import bare_words


def swaps_of(word: str) -> set[str]:
    """Return the word as it reads with each pair of neighbouring letters swapped."""
    return {word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1)}


_SHORT_FORMS = {
    "nao": "n nn naum num nau nam nop nope naoo",
    "voce": "vc ce oce vce",
    "voces": "vcs ces oces",
    "que": "q ke",
    "quem": "qm qem",
    "quero": "qro kero qero qr",
    "quanto": "qto qnto qnt",
    "quando": "qdo qndo qnd",
    "qualquer": "qq qlq qlqr",
    "porque": "pq",
    "por favor": "pf pfv pfvr pff porfavor porfa plz pls please favo",
    "mensagem": "msg msgm mensg menssagem mensage mensajem msn sms",
    "mensagens": "msgs msgns mensagems menssagens mensajens",
    "whatsapp": "zap zapzap whats wpp watsap whatsap wats whts zapp",
    "numero": "nr nro nmr numro",
    "contato": "ctt ctto cntt",
    "contatos": "ctts",
    "telefone": "tel fone",
    "celular": "cel",
    "obrigado": "obrigada obg obgd obgda obgdo brigado brigada brigadao obrigadao grato "
    "grata vlw valeu agradecido",
    "beleza": "blz blza",
    "tambem": "tb tbm tmb",
    "tudo": "td tdo",
    "muito": "mt mto mta",
    "hoje": "hj",
    "amanha": "amnh amh",
    "depois": "dps dpois",
    "agora": "agr",
    "comigo": "cmg",
    "mesmo": "msm",
    "nada": "nd",
    "ninguem": "ngm",
    "aqui": "aki aq aqi",
    "e": "eh",
    "estou": "to tou",
    "esta": "ta tah",
    "estamos": "tamo tamos",
    "estava": "tava",
    "estao": "tao",
    "pra": "p",
    "com": "c",
    "de": "d",
    "pode": "pd",
    "mais": "ms",
    "orcamento": "orc orcam orcamto",
    "semana": "smn",
    "proxima": "prox",
    "trabalho": "trampo",
    "trabalha": "trampa trab",
    "tenho": "tnh tnho",
    "favor": "fvr fv",
    "me": "mi",
    "fevereiro": "fev",
    "hora": "hr",
    "verba": "budget",
    "preco": "presso pricing",
    "preciso": "presiso precizo",
    "cotacao": "cotassao",
    "chega": "xega",
    "interesse": "interece enteresse",
    "incomodar": "encomodar",
    "incomode": "encomode",
    "fechamos": "fechamo",
}
_IN_FULL = {short: word for word, shorts in _SHORT_FORMS.items() for short in shorts.split()}
_OFTEN_SWAPPED = (
    "email", "lista", "numero", "tirar", "retirar", "mandar", "mande", "manda", "enviar", "envie", "quero",
    "mais", "contato",
)  # fmt: skip
_SWAPPED = {slip: word for word in _OFTEN_SWAPPED for slip in swaps_of(word)}
# Long enough that a word one slip away is seldom another word.
_OFTEN_MISTYPED = (
    "descadastrar", "descadastre", "descadastra", "desinscrever", "unsubscribe", "mensagem", "mensagens",
    "orcamento", "interesse", "interessado", "receber", "remover", "excluir", "cancelar", "propaganda",
    "cotacao", "proposta", "fornecedor", "obrigado", "numero", "trabalha", "faleceu", "conheco", "engano",
    "errado", "preciso",
)  # fmt: skip
_REAL_WORDS = re.compile(
    r"receb[aeio]\w*|remov\w+|exclu\w+|cancel\w+|interes\w*s\w+|\w+s|trabalh\w+|falec\w+|conhec\w+|engan\w+"
    r"|errad\w+|precis\w+|propost\w+|fornec\w+|obrig\w+|descadastr\w+|perceber|rotacao|lotacao|votacao|cerrado"
    r"|ferrado|precioso|cadastr\w+|inscrever|inumero|renovar|faleu|exclui"
)

_PIECES = re.compile(r"\d{1,4}(?:[/.-]\d{1,4}){1,2}|[.!?\n]+|[,;:()]|\s[-–—]\s|[^\s.!?,;:()]+")
_LINK = re.compile(r"(?:https?://|www\.)\S+|(?<!\S)[^\s@]+@\w\S*", re.IGNORECASE)


def standardize(text: str) -> str:
    """Return bare words in their usual spelling, with `,` between clauses and `.` or `?` after sentences."""
    text = _LINK.sub(lambda link: " email " if "@" in link[0] else " link ", text)
    text = re.sub(r"(?i)\be[- ]mail", "email", text)
    text = re.sub(r"(?i)\b(sra?|dra?|eng|arq|prof|art)\.", r"\1", text)
    text = re.sub(r"(?i)\bn[º°]", "numero ", text).replace(" + ", " mais ")
    text = re.sub(r"(?i)\b(mand|envi)(a|e|em|ar) mas\b(?= (?:m|e-?mail|nada|isso))", r"\1\2 mais", text)
    pieces = (_piece(piece) for piece in _PIECES.findall(text))
    joined = " ".join(filter(None, pieces))
    return re.sub(r"(?: [,.?])+ ([,.?])", _strongest_mark, joined).lstrip(" ,.?")


def _piece(piece: str) -> str:
    if re.fullmatch(r"\d+(?:[/.-]\d+)+", piece):
        return re.sub(r"[.-]", "/", piece)
    if piece[0] in ".!?\n":
        return "?" if "?" in piece else "."
    if piece.strip() in ",;:()-–—":
        return ","
    return " ".join(map(_word, bare_words(piece).split()))


def _strongest_mark(marks: re.Match[str]) -> str:
    return " " + next(mark for mark in "?.," if mark in marks[0])


@lru_cache(maxsize=4096)
def _word(word: str) -> str:
    if re.fullmatch(r"k{2,}|(?:rs){1,}r?|(?:ha|he|hua){2,}h?", word):
        return "kkk"
    word = re.sub(r"([a-z])\1{2,}|([aeiourm])\2$", r"\1\2", word)
    if known := _IN_FULL.get(word) or _SWAPPED.get(word):
        return known
    if len(word) < 6 or len(word) > 16 or _REAL_WORDS.fullmatch(word):
        return word
    return next(iter(get_close_matches(word, _OFTEN_MISTYPED, n=1, cutoff=0.85)), word)
