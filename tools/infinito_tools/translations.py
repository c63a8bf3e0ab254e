"""`make translations`: brings the console's catalogue up to date with the code, and compiles it."""

import io
import sys
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

import infinito
from infinito.console.language import CATALOGUE
from infinito.nurture.operating import audit
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.text_checks import Fault

CORE = Path(infinito.__file__).parent
COMPILED = CORE / "console" / CATALOGUE
SOURCE = COMPILED.with_suffix(".po")
METHODS = [("**.py", "python"), ("console/**.html", "jinja2")]
KEYWORDS = {"_": None, "say": None, "ngettext": (1, 2)}


def updated() -> Catalog:
    """Return the texts that the code has now, with the translations that the catalogue already has."""
    with SOURCE.open("rb") as source:
        catalogue = pofile.read_po(source)
    template = Catalog(creation_date=catalogue.creation_date)
    for found in extract.extract_from_dir(CORE, METHODS, {"console/**.html": {"silent": "false"}}, KEYWORDS):
        template.add(found[2])
    for member in (*Reason, *Fault):
        template.add(member.explanation)
    for _promise, explanation in audit.RULES.values():
        template.add(explanation)
    catalogue.update(template, no_fuzzy_matching=True)
    return catalogue


def untranslated(catalogue: Catalog) -> list[object]:
    return [m.id for m in catalogue if not (m.string and (isinstance(m.string, str) or all(m.string)))]


def as_compiled(catalogue: Catalog) -> bytes:
    written = io.BytesIO()
    mofile.write_mo(written, catalogue)
    return written.getvalue()


def main() -> int:
    catalogue = updated()
    with SOURCE.open("wb") as source:
        pofile.write_po(source, catalogue, width=0, no_location=True, sort_output=True, ignore_obsolete=True)
    COMPILED.write_bytes(as_compiled(catalogue))
    for text in (missing := untranslated(catalogue)):
        print(f"To translate in {SOURCE.name}: {text!r}")
    return int(bool(missing))


if __name__ == "__main__":
    sys.exit(main())
