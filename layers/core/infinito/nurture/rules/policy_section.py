"""The base of every part of the policy."""

from pydantic import ConfigDict

from infinito.runtime.given import Given


class Section(Given):
    """Refuses unknown fields, so that a misspelt setting is never silently ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)
