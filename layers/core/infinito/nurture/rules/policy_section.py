"""The base of every part of the policy."""

from pydantic import BaseModel, ConfigDict


class Section(BaseModel):
    """Refuses unknown fields, so that a misspelt setting is never silently ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False)
