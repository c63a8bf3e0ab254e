"""The bases of the API's models, and of what an operator or a caller gives."""

import os

from pydantic import BaseModel, ConfigDict, ValidatorFunctionWrapHandler, field_validator

from infinito.runtime.translatable import _


class Described(BaseModel):
    # Only the OpenAPI files need the fields' docstrings, and parsing them adds a fifth to a cold start.
    model_config = ConfigDict(use_attribute_docstrings="LAMBDA_TASK_ROOT" not in os.environ)


class Given(Described):
    @field_validator("*", mode="wrap")
    @classmethod
    def _a_flag_is_no_number(cls, value: object, validate: ValidatorFunctionWrapHandler) -> object:
        """Refuse `true` for a number. pydantic's strict mode would refuse the "500" of a form too."""
        result = validate(value)
        if _holds_a_flag(value) and not _holds_a_flag(result) and not isinstance(result, BaseModel):
            raise ValueError(_("must be a number, not true or false"))
        return result


def _holds_a_flag(value: object) -> bool:
    items = tuple(value.values()) if isinstance(value, dict) else value
    return bool in map(type, items if isinstance(items, list | tuple) else [items])
