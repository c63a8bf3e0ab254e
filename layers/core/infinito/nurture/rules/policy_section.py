"""The base of every part of the policy."""

from pydantic import ConfigDict

from infinito.runtime.described import Described


class Section(Described):
    """Refuses unknown fields, so that a misspelt setting is never silently ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)
