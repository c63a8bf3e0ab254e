"""The look of the recipient's pages, which need no script and load nothing else."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from types import MappingProxyType

from jinja2 import Environment, StrictUndefined, Template

_STYLE = """
:root { color-scheme: light dark; --page: #f4f3ef; --card: #fff; --ink: #1d2321; --soft: #56605c;
  --line: #c9cdc8; --accent: #16624f; --on-accent: #fff; }
@media (prefers-color-scheme: dark) { :root { --page: #141817; --card: #1e2422; --ink: #eef1ef;
  --soft: #aab4af; --line: #46504c; --accent: #7ed3b8; --on-accent: #0d1f19; } }
* { box-sizing: border-box; }
body { margin: 0; padding: 12vh 1rem 2rem; background: var(--page); color: var(--ink);
  font: 1.0625rem/1.55 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif; }
main { max-width: 28rem; margin: auto; padding: 2rem 1.5rem; border-radius: 1rem; background: var(--card);
  box-shadow: 0 1px 2px #0001, 0 8px 28px #0001; overflow-wrap: anywhere; }
header { margin-bottom: .75rem; color: var(--accent); font-size: .875rem; font-weight: 600; }
h1 { margin: 0; font-size: 1.5rem; line-height: 1.25; letter-spacing: -.01em; }
p { margin: .75rem 0 0; color: var(--soft); }
h2 { margin: 0; font-size: 1.125rem; }
form { margin-top: 1.5rem; }
form + form { padding-top: 1.5rem; border-top: 1px solid var(--line); }
form p { margin: .25rem 0 .5rem; }
label { display: flex; gap: .75rem; align-items: center; min-height: 2.75rem; cursor: pointer; }
label + label { margin-top: .4rem; }
input { flex: none; width: 1.25rem; height: 1.25rem; margin: 0; accent-color: var(--accent); }
button { width: 100%; min-height: 3rem; padding: .625rem 1rem; border: 1px solid var(--accent);
  border-radius: .625rem; background: var(--accent); color: var(--on-accent); font: inherit; font-weight: 600;
  cursor: pointer; }
label + button { margin-top: .5rem; }
.more { margin-top: 1.25rem; text-align: center; }
.note { margin-top: 1.5rem; font-size: .875rem; }
a { display: inline-block; padding: .5rem; color: var(--accent); }
button:hover { border-color: var(--ink); }
button:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
"""

_PAGE = """<!doctype html>
<html lang="pt-BR">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{ title }}</title>
<style>{{ style | safe }}</style>
</head>
<body>
<main>
{% if company %}<header>{{ company }}</header>{% endif %}
<h1>{{ title }}</h1>
{% for paragraph in paragraphs %}
<p>{{ paragraph }}</p>
{% endfor %}
{% for form in forms %}
<form method="post" autocomplete="off">
{% if form.title %}<h2>{{ form.title }}</h2>{% endif %}
{% if form.text %}<p>{{ form.text }}</p>{% endif %}
{% for name, value in form.fields.items() %}
<input type="hidden" name="{{ name }}" value="{{ value }}">
{% endfor %}
{% for choice, label in form.options.items() %}
<label><input type="radio" name="choice" value="{{ choice }}" required>{{ label }}</label>
{% endfor %}
{% if form.options or not form.title %}<button type="submit">{{ form.button }}</button>{% endif %}
</form>
{% endfor %}
{% for note in notes %}
<p class="note">{{ note }}</p>
{% endfor %}
{% for text, target in links.items() %}
<p class="more"><a href="{{ target }}">{{ text }}</a></p>
{% endfor %}
</main>
</body>
</html>
"""

_STYLE_HASH = b64encode(sha256(_STYLE.encode()).digest()).decode()

HEADERS: Mapping[str, str] = MappingProxyType(
    {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Security-Policy": (
            f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; form-action 'self'; "
            "base-uri 'none'; frame-ancestors 'none'"
        ),
        "Cache-Control": "no-store",
        "Referrer-Policy": "no-referrer",  # the URL holds the person's token
        "X-Content-Type-Options": "nosniff",
        "X-Robots-Tag": "noindex, nofollow",
    }
)


@dataclass(frozen=True, slots=True)
class Form:
    """One button that posts to the page's own URL, under a titled list of options or on its own."""

    button: str
    fields: Mapping[str, str] = field(default_factory=dict)
    title: str = ""
    text: str = ""
    options: Mapping[str, str] = field(default_factory=dict)


def render_page(
    title: str,
    paragraphs: Sequence[str] = (),
    forms: Sequence[Form] = (),
    *,
    links: Mapping[str, str] | None = None,
    notes: Sequence[str] = (),
    company: str = "",
) -> str:
    """Return the page's HTML, to be answered with `HEADERS`."""
    return _template().render(
        title=title,
        paragraphs=paragraphs,
        forms=forms,
        links=links or {},
        notes=notes,
        company=company,
        style=_STYLE,
    )


@cache
def _template() -> Template:
    return Environment(autoescape=True, trim_blocks=True, undefined=StrictUndefined).from_string(_PAGE)
