"""Blank and yes-or-no cells, as spreadsheets and people spell them."""

from infinito.files.columns import plain
from infinito.runtime.translatable import _

_BLANKS = frozenset({"", "-", "–", "—", "null", "none", "nan", "nat", "na", "n/a", "n/d", "\\n"})
_YES = frozenset({"1", "true", "t", "yes", "y", "sim", "s", "verdadeiro", "v", "x"})
_NO = frozenset({"0", "false", "f", "no", "n", "nao", "falso"})


def is_blank(text: str) -> bool:
    """Tell whether a cell is empty, or holds a mark that exporters put for no value."""
    return text.lower() in _BLANKS


def yes_or_no(text: str) -> bool:
    if is_blank(text) or plain(text) in _NO:
        return False
    if plain(text) in _YES:
        return True
    raise ValueError(_("is neither yes nor no"))
