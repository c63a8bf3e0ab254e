"""Jinja, set up for one language and time zone."""

import hashlib
from datetime import date, datetime
from functools import cache, lru_cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from jinja2 import Environment, PackageLoader, StrictUndefined

from infinito.console import words
from infinito.console.language import NAMES, Language
from infinito.nurture.rules.reasons import Reason
from infinito.sending.channels import CHANNELS


@cache
def asset(name: str) -> str:
    return files(__package__).joinpath(f"static/{name}").read_text(encoding="utf-8")


@cache
def asset_url(name: str) -> str:
    """Return a static file's address, which changes with its text, so that browsers may keep it."""
    return f"/console/static/{name}?v={hashlib.sha256(asset(name).encode()).hexdigest()[:12]}"


@lru_cache(maxsize=8)
def environment(language: Language, zone: str) -> Environment:
    def local(moment: datetime | str) -> datetime:
        moment = datetime.fromisoformat(moment) if isinstance(moment, str) else moment
        return moment.astimezone(ZoneInfo(zone))

    def day(when: date | str) -> str:
        when = date.fromisoformat(when) if isinstance(when, str) else when
        return language.day(local(when) if isinstance(when, datetime) else when)

    jinja = Environment(
        loader=PackageLoader(__package__),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.install_gettext_translations(language.catalogue, newstyle=True)  # type: ignore[attr-defined]
    jinja.globals.update(
        asset_url=asset_url,
        languages=NAMES,
        channels=CHANNELS,
        choices=lambda topic: {value: words.word(language, topic, value) for value in words.TOPICS[topic]},
    )
    jinja.filters.update(
        number=language.number,
        money=language.money,
        percent_of=language.percent,
        day=day,
        short_day=language.short_day,
        hour=lambda moment: f"{local(moment):%H:%M}",
        moment=lambda moment: f"{language.day(local(moment))}, {local(moment):%H:%M}",
        said=language.say,
        word=lambda value, topic: words.word(language, topic, value),
        explained=lambda reason: language.say(Reason(reason).explanation),
    )
    return jinja
