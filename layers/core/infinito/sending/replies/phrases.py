"""The notation in which the reader's rules are written.

A phrase is a regular expression over the output of `spelling.standardize`, matched on whole words, with:

    word*     any ending, also after a group
    a .. b    up to four words between the two, within one clause
    a ... b   anything between the two, within one sentence
    <name>    a term of `TERMS`
    ^ and $   the start and the end of a clause

A line that starts with `|` or `+` goes on from the one above; the `+` is dropped.
"""

import re
from functools import cached_property

TERMS = {
    "send": r"mand(a|e|ar|em|am|ando|asse|assem|arem|ado|ados|adas?|ou|aram)"
    r"|envi(a|e|ar|em|am|ando|asse|assem|arem|ado|ados|adas?|ou|aram)"
    r"|escrev(a|e|er|am|em|endo|erem|esse|essem)|dispar(a|e|ar|em|ando)"
    r"|encaminh(e|ar|em|ando)|oferec(a|am|er|endo)|abord(e|em|ar|ando)",
    "contact": r"cham(a|e|ar|em|ando|arem)|lig(a|ue|ar|uem|ando|arem)|procur(a|e|ar|em|ando|arem)"
    r"|conta[ct]+(a|e|ar|em|ando|arem|ad[oa]s?)"
    r"|(entr(a|e|ar|em|ando|arem)|f(az|aca|azer|acam)) (mais )?(em )?contato",
    "pester": r"p[ei]r?tu[rb]+\w+|incomod\w+|importun\w+|amol\w+|ench\w+|aperre\w+|azucrin\w+|atorment\w+"
    r"|insist\w+|chate(ar|ie|iem|ando)|aborrec\w+|infern\w+|atazan\w+|assedi\w+",
    "messages": r"mensage(m|ns)|emails?|propagandas?|publicidades?|spams?|envios?|disparos?|newsletters?|news"
    r"|informativos?|comunicac(ao|oes)|comunicados?|promoc(ao|oes)|ofertas?|divulgac(ao|oes)|notificac(ao|oes)"
    r"|marketing|anuncios?|conteudos?|artigos?|materias?|textos?|textao|boleti(m|ns)|campanhas?|links|dicas"
    r"|whatsapps|automacao|prospeccao|cold mail"
    r"|correspondencias?|novidades|abordage(m|ns)|contatos|mala direta",
    "list": r"listas?|listagem|mailings?|mailling|maillist|cadastros?|bases?|banco de dados|transmissao|grupo"
    r"|sistemas?|agenda|registros?|relacao|crm|regua|fluxo|funil|automacao|destinatarios",
    "address": r"numero|contato|email|nome|telefone|celular|whatsapp|endereco|cadastro|inscricao|chip|linha",
    "remove": r"(re)?tir(a|e|ar|em|asse|assem|arem|ad[oa]s?|ou|aram)|remov\w+|remocao|exclu(a|i|ir|am|em|isse"
    r"|issem|id[oa]s?|sao|irem)|apag(a|ue|ar|uem|ad[oa]s?|asse)|delet\w+|risc(a|ar)|risquem?|elimin\w+"
    r"|desvincul\w+|descart(a|e|ar|em)|arranc(a|ar)|suprim\w+|inativ(e|ar|em)|desativ(a|e|ar|em)",
    "cease": r"par(e|ar|em|arem|asse|assem)|cess(e|ar|em|acao)|suspend(a|e|er|am|essem?)|suspensao"
    r"|interromp(a|e|er|am|essem?)|interrupcao|cancel(a|e|ar|em|amento|assem?)|encerr(a|e|ar|em|amento)"
    r"|cort(a|e|ar|em)|desativ(a|e|ar|em)|descontinu(e|ar|em)|bloque(ie|iem|ar|ia)",
    "want": r"quero|queremos|quer|desejo|desejamos|gostaria|gostariamos|queria|pretendo|pretendemos",
    "this": r"ess[ea]s?|est[ea]s?|isso|isto",
    "my": r"meus?|minhas?|noss[oa]s?",
    "the": r"[oa]s?|um|uma|uns|umas",
    "you": r"voces?|senhora?|senhores|tu",
    "firm": r"empresa|construtora|incorporadora|firma|escritorio|loja|companhia|grupo|engenharia|sociedade"
    r"|empreiteira|organizacao|instituicao|negocio|cnpj|filial|deposito"
    r"|restaurante|mercado|padaria|lanchonete|hotel|pousada|clinica|consultorio|oficina|fabrica|industria|comercio"
    r"|startup|farmacia|escola|academia|salao|bar|estabelecimento|unidade|agencia|distribuidora|transportadora|fazenda",
    "quote": r"orcamentos?|cotac(ao|oes)|propostas?|precos?|valor(es)?|tabela|catalogos?|amostras?|condicoes"
    r"|portfolio|mostruario|estimativa",
    "work": r"obras?|projetos?|reformas?|demandas?|empreendimentos?|construcao|predios?|casas?|galp(ao|oes)"
    r"|condominio|loteamento|licitacao|lancamentos?|ampliacao|sobrados?|torres?|lajes?|servicos?|edificio",
    "month": r"janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro",
}


def _expression(phrase: str) -> str:
    phrase = re.sub(r"<(\w+)>", lambda term: f"({TERMS[term[1]]})", phrase)
    phrase = re.sub(r"(?<=[a-z)])(?<!\\[wd])\*", r"\\w*", phrase)
    phrase = phrase.replace(" ... ", r"(?: [\w,/]+){0,25}? ").replace(" .. ", r"(?: [\w/]+){0,4}? ")
    phrase = re.sub(r"(?<!\[)\^", r"(?:^|(?<=[,.?] ))", phrase).replace("$", r"(?= [,.?]|$)")
    return re.sub(r"\((?!\?)", "(?:", phrase)


class Phrases:
    """Any of some phrases, given one to a line. They are compiled when first used."""

    def __init__(self, lines: str) -> None:
        self._lines = lines

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        lines = re.sub(r"\n *(?:\+|(?=\|))", "", self._lines).strip().splitlines()
        phrases = "|".join(_expression(line.strip()) for line in lines)
        return re.compile(rf"(?<!\S)(?=\w)(?:{phrases})(?!\S)")

    def found_in(self, text: str) -> bool:
        return self._pattern.search(text) is not None

    def blanked(self, text: str) -> str:
        """Return the text with `_` in place of each phrase, so that no other rule reads those words."""
        return self._pattern.sub("_", text)
