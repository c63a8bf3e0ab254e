"""`make translations`: brings the console's catalogue up to date with the code, and compiles it."""

import ast
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

import infinito
from infinito.console.language import CATALOGUE, PLAIN_ENGLISH, REFUSAL
from infinito.files.csv_sheets import NOT_A_TABLE
from infinito.files.table import TOO_MANY_CELLS
from infinito.files.xlsx_sheets import DAMAGED
from infinito.nurture.ignition.job import NO_SUCH_FILTER
from infinito.nurture.operating import audit, results
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.text_checks import Fault

CORE = Path(infinito.__file__).parent
COMPILED = CORE / "console" / CATALOGUE
SOURCE = COMPILED.with_suffix(".po")

# Whatever these raise may reach a page.
REFUSING = (
    "console/**/*.py",
    "files/*.py",
    "nurture/content/*.py",
    "nurture/crm/reconciliation.py",
    "nurture/operating/*.py",
    "nurture/rules/*policy.py",
    "nurture/rules/senders.py",
    "nurture/rules/templates.py",
    "runtime/given.py",
    "runtime/http.py",
)
NEVER_SHOWN = ("RuntimeError", "TypeError", "LookupError", "AssertionError")
# Pydantic's own messages, and ours that are put together before they are raised.
OTHER_REFUSALS = (
    *PLAIN_ENGLISH,
    "Input should be greater than {0}",
    "Input should be less than {0}",
    "item {0} ({1}) already has it",
    "line {0}",
    "line {0}, column {1}",
    "the templates give “{0}”: {1}",
    "the templates give the subject “{0}”: {1}",
    "Something failed on our side, and it was logged.",
    "The database did not answer. Try again.",
    "A number or date is out of range.",
    "is wrong or revoked, or is not a tenant's key that may read its data",
    "No content has the id {0}.",
    "No feed has the id {0}.",
    "{0} saved the policy while you were editing. Your changes are kept on top: check them.",
    "this column is missing",
    TOO_MANY_CELLS,
    NOT_A_TABLE,
    DAMAGED,
    NO_SUCH_FILTER,
)


def updated() -> Catalog:
    """The texts that the code has now, with the translations that the catalogue already has."""
    with SOURCE.open("rb") as source:
        known = pofile.read_po(source)
    catalogue = Catalog(
        "pt_BR",
        project="infinito",
        version="0",
        msgid_bugs_address="none",
        last_translator="infinito",
        language_team="infinito",
        header_comment="# The console in Brazilian Portuguese. Run `make translations` after a change.",
        creation_date=known.creation_date,
        revision_date=known.revision_date,
        fuzzy=False,
    )
    catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    for context, texts in ((None, _texts()), (REFUSAL, _refusals())):
        for text in texts:
            translated = known.get(text, context)
            catalogue.add(text, translated.string if translated else None, context=context)
    return catalogue


def untranslated(catalogue: Catalog) -> list[object]:
    return [m.id for m in catalogue if not (m.string and (isinstance(m.string, str) or all(m.string)))]


def as_source(catalogue: Catalog) -> bytes:
    written = io.BytesIO()
    pofile.write_po(written, catalogue, width=0, no_location=True, sort_output=True)
    return written.getvalue()


def as_compiled(catalogue: Catalog) -> bytes:
    written = io.BytesIO()
    mofile.write_mo(written, catalogue)
    return written.getvalue()


def _texts() -> Iterator[str | tuple[str, ...]]:
    methods = [("**.py", "python"), ("**.html", "jinja2")]
    options = {"**.html": {"silent": "false"}}
    keywords = {"_": None, "say": None, "ngettext": (1, 2)}
    for _, _, text, _, _ in extract.extract_from_dir(CORE / "console", methods, options, keywords):
        yield text
    yield from (member.explanation for member in (*Reason, *Fault))
    yield from (explanation for _, explanation in audit.RULES.values())
    yield from (*results.HEADINGS, "Total", "Cluster", "Channel", "Kind", "Content")
    for node in ast.walk(ast.parse((CORE / "nurture/forecast/snapshot.py").read_bytes())):
        if isinstance(node, ast.Yield) and isinstance(node.value, ast.Constant):
            yield str(node.value.value)  # a forecast's remarks


def _refusals() -> Iterator[str]:
    yield from OTHER_REFUSALS
    for path in sorted(path for pattern in REFUSING for path in CORE.glob(pattern)):
        for node in ast.walk(ast.parse(path.read_bytes())):
            call = node.exc if isinstance(node, ast.Raise) else None
            if isinstance(call, ast.Call) and ast.unparse(call.func) not in NEVER_SHOWN:
                # Where fields are named, a form shows their messages and not the summary.
                fields = [keyword.value for keyword in call.keywords if keyword.arg == "fields"]
                said = getattr(fields[0], "values", []) if fields else call.args
                yield from (
                    text for text in map(_pattern, said) if sum(map(str.isalpha, text)) > 5 and " " in text
                )


def _pattern(node: ast.expr) -> str:
    """A string as it is written, with {0} and {1} for the values in it."""
    parts, values = node.values if isinstance(node, ast.JoinedStr) else [node], iter(range(10))
    return "".join(
        str(part.value) if isinstance(part, ast.Constant) else f"{{{next(values)}}}" for part in parts
    )


def main() -> int:
    catalogue = updated()
    SOURCE.write_bytes(as_source(catalogue))
    COMPILED.write_bytes(as_compiled(catalogue))
    for text in (missing := untranslated(catalogue)):
        print(f"To translate in {SOURCE.name}: {text!r}")
    return int(bool(missing))


if __name__ == "__main__":
    sys.exit(main())
