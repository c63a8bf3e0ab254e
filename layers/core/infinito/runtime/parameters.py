"""Refusing a query parameter that a route does not take."""

from pydantic import BaseModel

from infinito.runtime.http import Api
from infinito.runtime.problems import Invalid


def refuse_unknown_parameters(api: Api) -> None:
    """Refuse one. Powertools would drop it, and a misplaced `?dry_run=true` would make the real change."""
    if (route := api.context.get("_route")) is None:
        return
    known = set()
    for parameter in route.dependant.query_params:
        model = parameter.field_info.annotation
        is_model = isinstance(model, type) and issubclass(model, BaseModel)
        known |= set(model.model_fields) if is_model else {parameter.alias}
    for name in api.current_event.query_string_parameters:
        if name not in known:
            raise Invalid.field(name, "is not a query parameter of this route")
