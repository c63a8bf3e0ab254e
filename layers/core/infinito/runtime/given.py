"""The base of what an operator or a caller gives."""

from pydantic import BaseModel, ValidatorFunctionWrapHandler, field_validator

from infinito.runtime.described import Described
from infinito.runtime.translatable import _


class Given(Described):
    @field_validator("*", mode="wrap")
    @classmethod
    def _a_flag_is_no_number(cls, value: object, validate: ValidatorFunctionWrapHandler) -> object:
        """pydantic reads `true` as 1, and its strict mode would refuse the "500" of a form too."""
        result = validate(value)
        if _holds_a_flag(value) and not _holds_a_flag(result) and not isinstance(result, BaseModel):
            raise ValueError(_("must be a number, not true or false"))
        return result


def _holds_a_flag(value: object) -> bool:
    items = tuple(value.values()) if isinstance(value, dict) else value
    return bool in map(type, items if isinstance(items, list | tuple) else [items])
