"""The bases of the API's models, and of what an operator or a caller gives."""

import os
from typing import Self

from pydantic import BaseModel, ConfigDict, ModelWrapValidatorHandler, ValidationError, model_validator

from infinito.runtime.translatable import _


class Described(BaseModel):
    # Only the OpenAPI files need the fields' docstrings, and parsing them adds a fifth to a cold start.
    model_config = ConfigDict(use_attribute_docstrings="LAMBDA_TASK_ROOT" not in os.environ)


class Given(Described):
    @model_validator(mode="wrap")
    @classmethod
    def _a_flag_is_no_number(cls, given: object, validate: ModelWrapValidatorHandler[Self]) -> Self:
        """Refuse `true` for a number. pydantic's strict mode would refuse the "500" of a form too."""
        model = validate(given)
        for name, value in given.items() if isinstance(given, dict) else ():
            result = vars(model).get(name, value)
            if _holds_a_flag(value) and not _holds_a_flag(result) and not isinstance(result, BaseModel):
                cause = {"error": ValueError(_("must be a number, not true or false"))}
                raise ValidationError.from_exception_data(
                    cls.__name__, [{"type": "value_error", "loc": (name,), "input": value, "ctx": cause}]
                )
        return model


def _holds_a_flag(value: object) -> bool:
    items = tuple(value.values()) if isinstance(value, dict) else value
    return bool in map(type, items if isinstance(items, list | tuple) else [items])
