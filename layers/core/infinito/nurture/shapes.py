"""The bases of what operators send and receive, through the API or the console."""

from typing import Annotated

from pydantic import ConfigDict, Field, StringConstraints

from infinito.runtime.given import Described, Given

LARGEST_ID = 2**63 - 1

Id = Annotated[int, Field(ge=1, le=LARGEST_ID)]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80, pattern=r"^[^\p{C}]+$")
]


class Input(Given):
    # Validators are built on first use, which keeps them out of the cold start.
    model_config = ConfigDict(defer_build=True, extra="forbid", frozen=True, hide_input_in_errors=True)


class Output(Described):
    model_config = ConfigDict(defer_build=True, from_attributes=True, hide_input_in_errors=True)
