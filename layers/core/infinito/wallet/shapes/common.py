"""The bases and field types that the other shapes share."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, Generic, Self, TypeVar
from urllib.parse import unquote

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
)

from infinito.runtime.problems import Invalid
from infinito.wallet.rules.catalogue import is_web_address

LAST_NUMBER = 2**63 - 1
Item = TypeVar("Item")


class Input(BaseModel):
    # Validators are built on first use, which keeps them out of the cold start.
    model_config = ConfigDict(defer_build=True, extra="forbid", frozen=True, hide_input_in_errors=True)

    @classmethod
    def patched(cls, stored: dict[str, Any], patch: "Input") -> Self:
        """Return the stored values with the patch over them, checked as a whole."""
        changed = patch.model_dump(include=set(cls.model_fields), exclude_unset=True)
        values = {name: stored[name] for name in cls.model_fields} | changed
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise Invalid.from_errors(error.errors()) from None


class Output(BaseModel):
    model_config = ConfigDict(defer_build=True, frozen=True, hide_input_in_errors=True)


def _one_line(text: str) -> str:
    if re.search(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", text):
        raise ValueError("must be one line, with no control characters")
    return text


def _web_address(text: str) -> str:
    if not is_web_address(text):
        raise ValueError("must be an http or https address")
    return text


def _not_a_count_of_seconds(value: object) -> object:
    """Refuse a bare number: pydantic would read 20270301 as a Unix time, in August 1970."""
    if isinstance(value, int | float) or (isinstance(value, str) and re.fullmatch(r"[0-9.]+", value)):
        raise ValueError("must be a time in ISO 8601, such as 2027-03-01T08:00:00-03:00")
    return value


def _plausible(moment: datetime) -> datetime:
    if not 1970 <= moment.year <= 3000:
        raise ValueError("must be between the years 1970 and 3000")
    return moment.astimezone(UTC)  # Postgres refuses an offset of 16 hours or more


def _opaque(reference: str) -> str:
    """Refuse an identity_ref that is personal data itself, since it travels in events and URLs."""
    if re.fullmatch(r"\d{3}\.\d{3}\.\d{3}-\d{2}", reference):
        raise ValueError("must be an opaque id, not a CPF")
    return reference


def digits_as_text(value: object) -> object:
    return str(value) if type(value) is int else value


Label = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200), AfterValidator(_one_line)
]
Reference = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000), AfterValidator(_one_line)
]
WebAddress = Annotated[Reference, AfterValidator(_web_address)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=5000)]
Blurb = Annotated[str, StringConstraints(strip_whitespace=True, max_length=600)]
Moment = Annotated[AwareDatetime, BeforeValidator(_not_a_count_of_seconds), AfterValidator(_plausible)]
Points = Annotated[int, Field(strict=True, ge=0, le=1_000_000)]
Threshold = Annotated[int, Field(strict=True, ge=1, le=1_000_000_000)]
Hours = Annotated[int, Field(strict=True, ge=1, le=100_000)]
ForeignId = Annotated[str, StringConstraints(pattern=r"^[\w.:-]{1,128}$"), BeforeValidator(digits_as_text)]
IdentityRef = Annotated[
    str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.:-]{0,127}$"), AfterValidator(_opaque)
]
IdentityRefInPath = Annotated[IdentityRef, BeforeValidator(lambda segment: unquote(segment))]
Cursor = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,18}$")]


class Paging(Input):
    cursor: Cursor | None = Field(None, description="The `next_cursor` of the page before.")
    limit: int = Field(50, ge=1, le=500)

    def parameters(self) -> dict[str, Any]:
        """Return the bounds of a newest-first list. The extra row tells whether another page follows."""
        before = int(self.cursor) if self.cursor else LAST_NUMBER
        return self.model_dump(exclude={"cursor"}) | {"before": before, "limit": self.limit + 1}


class Page(Output, Generic[Item]):
    items: list[Item]
    next_cursor: str | None

    @classmethod
    def of(cls, rows: Sequence[dict[str, Any]], paging: Paging, **others: object) -> Self:
        items = rows[: paging.limit]
        next_cursor = str(items[-1]["number"]) if len(rows) > paging.limit else None
        return cls.model_validate({"items": items, "next_cursor": next_cursor, **others})
