"""Cutting from a reply what the person did not write: quotes, notices, taglines and the signature."""

import re

from infinito.sending.replies import stop, wrong_person
from infinito.sending.replies.spelling import standardize

MAX_ASIDE_LENGTH = 2000

_I = re.IGNORECASE
# "Em 4 de jan., Ana <ana@x.com> escreveu:", which clients wrap over up to three lines.
_OPENS = r"[ \t>*_-]*(?:(?:Em|On|El|No dia|Às|Le|Am)\b|\d{1,4}[/.-]\d)"
# A person's "Em todo caso, me tirem" begins alike, so it crosses neither a blank line nor another opening.
_ATTRIBUTION = re.compile(
    rf"^{_OPENS}(?=.*\d)(?:.*\n(?!{_OPENS}|[ \t>]*$)){{0,2}}?.{{0,300}}"
    r"\b(?:escreveu|wrote|escribió|a écrit|schrieb)\b[^\n:]{0,80}:?[ \t*_-]*$"
    r"|^.{0,200}@.{0,100}\b(?:escreveu|wrote)\b.{0,80}:[ \t]*$"
    r"|^\d{4}[/-]\d\d?[/-]\d\d? .{0,200}<.{1,100}@.{1,100}>:?[ \t]*$",
    re.MULTILINE,
)
_SIGNATURE_MARK = re.compile(r"^[ \t]*--$", re.MULTILINE)
_QUOTE_MARK = re.compile(r"\s*>")
_DIVIDER = re.compile(
    r"\W*--\s*(?:mensagem (?:original|encaminhada|reencaminhada)|original message|forwarded message"
    r"|mensaje original|reply message)\s*--.*"
    r"|(?:início da mensagem encaminhada|begin forwarded message):",
    _I,
)
_HEADER = re.compile(
    r"[\s*>]*(de|para|assunto|data|enviad[oa](?: em| el)?|cc|from|to|subject|date|sent|asunto|fecha)\s?\*?:",
    _I,
)
_TAGLINE = re.compile(
    r"\W*(?:(?:enviad[oa]|sent) (?:d[oe]|pelo|a partir d[oe]|via|com|from|with|using) (?:o |meu |my )?.{0,25}"
    r"(?:iphone|ipad|android|galaxy|samsung|outlook|mail|smartphone|celular|telefone|windows|xiaomi|motorola"
    r"|blackberry|dispositivo)|(?:obter|baixe|baixar|get) (?:o )?outlook (?:para|for)|yahoo mail:).{0,80}",
    _I,
)
_OUR_FOOTER = re.compile(
    r"(?:Enviado\s+por\s[^\n]{1,120}\s+)?Não\s+quer\s+mais\s+receber\s+estes\s+e-mails\?"
    r"(?:\s*Cancelar\s+inscrição:?)?(?:\s*[<\[]?https?://\S+)?"
    r"|Para\s+não\s+receber\s+(?:mais\s+mensagens|noss[oa]s\s+[\w-]+),\s+responda\s+\w+\.",
    _I,
)
# From one of these to the end of its paragraph is a company's notice.
_NOTICE = re.compile(
    r"(?:^|(?<=[.!] ))\W{0,5}+(?:aviso (?:legal|de (?:confidencialidade|privacidade))|disclaimer"
    r"|confidentiality not|(?:nota de )?confidencialidade:"
    r"|(?:[^.\n]{0,60}\b[dn]?es[st][ae] (?:mensagem|e-?mail|comunicação)|this (?:e-?mail|message))"
    r"[^.?]{0,160}(?:confiden[ct]ia|sigilos|privilegi|exclusivamente|uso exclusivo|destina-se|verificad[oa] p"
    r"|escanead|intended)"
    r"|(?:se|caso) (?:você )?(?:não (?:for|seja|é) o destinat"
    r"|(?:a |o )?(?:tenha |tiver )?receb\w+ [^.]{0,40}por "
    r"(?:engano|erro|equívoco))|if you (?:are not the intended|have received this)"
    r"|antes de imprimir|pense (?:no meio ambiente|antes de imprimir)|(?:livre|não contém) (?:de )?vírus"
    r"|[^.\n]{0,80}\b(?:trata(?:mos)?|protege(?:mos)?|respeita(?:mos)?) [^.\n]{0,60}(?:dados pessoais|LGPD))"
    r"(?:.|\n(?![ \t]*\n))*",
    _I | re.MULTILINE,
)
_EDIT_HEADING = re.compile(r"\A\W*(?:mensagem editada|edited message):?[`*_\s]*", _I)
_SIGN_OFF = re.compile(
    r"\W*(?:at+e?|at\.te|atenciosamente|cordialmente|respeitosamente|sds|saudações|abs?"
    r"|(?:um |forte |grande )*abraços?|beijos?|bjs|(?:best |kind )?regards"
    r"|(?P<thanks>(?:muito )?(?:obrigad|grat)[oa]))\W*",
    _I,
)
_POSTSCRIPT = re.compile(r"\W*(?:p\.? ?s|obs|em tempo)\b", _I)
_NAME = re.compile(r"(?:[A-ZÀ-Ý][a-zà-ÿ]*\.?(?: d[aeo]s?| e)? ?){1,5}")


def without_quotes(text: str) -> str:
    """Return what the sender wrote in this message, above a quote or below it. The sign-off stays.

    So does a notice or a marked signature that asks us to stop, or says that someone has left, under `--`:
    it may be the person's own.
    """
    text = _EDIT_HEADING.sub("", "\n".join(line.rstrip() for line in text.replace("\xa0", " ").splitlines()))
    for found in _ATTRIBUTION.finditer(text):
        if not (_QUOTE_MARK.match(found[0]) or _QUOTE_MARK.match(text, found.end())):
            text = text[: found.start()]  # nothing marks where this quote ends
            break
    text = _ATTRIBUTION.sub("", text)
    lines = [line for line in text.split("\n") if not line.lstrip().startswith(">")]
    end = next((n for n in range(len(lines)) if _begins_a_quote(lines, n)), len(lines))
    text = "\n".join(line for line in lines[:end] if not _TAGLINE.fullmatch(line))
    text, *asides = _SIGNATURE_MARK.split(_OUR_FOOTER.sub("", text))
    asides = [*_NOTICE.findall(text), *asides]
    kept = [aside.strip() for aside in asides if _may_be_the_persons(aside)]
    text = "\n--\n".join((_NOTICE.sub("", text).strip(), *kept))
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)^[_=*-]{5,}$", "", text)).strip()


def split_signature(text: str) -> tuple[str, str]:
    """Return the message with its postscripts, and the lines under its sign-off."""
    text, *asides = _SIGNATURE_MARK.split(text)
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    for n, line in enumerate(lines[1:-1], start=1):
        sign_off = _SIGN_OFF.fullmatch(line)
        if sign_off and (not sign_off["thanks"] or _NAME.fullmatch(lines[n + 1])):
            below = lines[n + 1 :]
            end = next((at for at, rest in enumerate(below) if _POSTSCRIPT.match(rest)), len(below))
            return "\n".join((*lines[: n + 1], *below[end:])), "\n".join((*below[:end], *asides))
    return text, "\n".join(asides)


def _may_be_the_persons(aside: str) -> bool:
    words = standardize(aside[:MAX_ASIDE_LENGTH])
    return bool(stop.objects(words) or wrong_person.GONE.found_in(words))


def _begins_a_quote(lines: list[str], at: int) -> bool:
    if _DIVIDER.fullmatch(lines[at].strip()):
        return True
    if not _HEADER.match(lines[at]):
        return False
    return len({found[1].lower() for line in lines[at : at + 8] if (found := _HEADER.match(line))}) >= 3
