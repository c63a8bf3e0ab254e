"""How the API's values read in a terminal."""

from collections.abc import Mapping
from datetime import datetime

CHANNELS = {"email": "E-mail", "whatsapp": "WhatsApp"}


def moment(text: str | None) -> str | None:
    """In this machine's time zone."""
    return f"{datetime.fromisoformat(text).astimezone():%Y-%m-%d %H:%M}" if text else None


def words(name: str | None) -> str | None:
    return name.replace("_", " ") if name else None


def pairs(values: Mapping[str, object]) -> str:
    shown = {name: " ".join(map(str, v)) if isinstance(v, list) else v for name, v in values.items()}
    return ", ".join(f"{words(name)}: {value}" for name, value in shown.items() if value is not None)


def counts(values: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {words(name)}" for name, count in values.items() if count)
