"""pydantic's errors as translatable texts, chosen by their type and context."""

from collections.abc import Mapping
from typing import Any

from infinito.runtime.translatable import Translatable, _

# pydantic speaks of strings, tuples and patterns. A page speaks of what was typed.
_BY_TYPE = {
    "missing": _("is required"),
    "greater_than": _("must be more than %(gt)s"),
    "greater_than_equal": _("must be at least %(ge)s"),
    "less_than": _("must be less than %(lt)s"),
    "less_than_equal": _("must be at most %(le)s"),
    "string_too_short": _("must have %(min_length)s or more characters"),
    "string_too_long": _("must have at most %(max_length)s characters"),
    "string_pattern_mismatch": _("has a character or a form that is not allowed here"),
    "too_short": _("must have %(min_length)s or more items"),
    "too_long": _("must have at most %(max_length)s items, not %(actual_length)s"),
    "time_parsing": _("must be a time, such as 08:00"),
    **dict.fromkeys(("literal_error", "enum"), _("must be one of the choices offered")),
    **dict.fromkeys(("int_parsing", "int_from_float"), _("must be a whole number, such as 30")),
    **dict.fromkeys(("float_parsing", "decimal_parsing"), _("must be a number, such as 2.5")),
    **dict.fromkeys(("date_parsing", "date_from_datetime_parsing"), _("must be a date, such as 25/01/2027")),
}


def explained(error: Mapping[str, Any]) -> Translatable:
    """Return pydantic's own English, under the message id that a page shows."""
    english, context = str(error["msg"]).removeprefix("Value error, "), error.get("ctx", {})
    if error["type"] == "value_error":  # raised by one of our validators
        return Translatable(english, "%(ours)s", {"ours": str(context.get("error", english))})
    return Translatable(english, _BY_TYPE.get(error["type"], _("is not valid")), context)
