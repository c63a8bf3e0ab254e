"""What was typed in a form, and what is wrong with it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from email.parser import BytesParser
from email.policy import HTTP
from itertools import islice
from typing import Any, TypeVar
from urllib.parse import parse_qs

from pydantic import BaseModel, ValidationError

from infinito.runtime.http import Request, body_bytes
from infinito.runtime.problems import Invalid, Problem
from infinito.runtime.translatable import _

MAX_FIELDS = 1000
MAX_PARTS = 10
Shape = TypeVar("Shape", bound=BaseModel)
Reader = Callable[[str], Any]


@dataclass
class Form:
    """A submitted form's values and errors.

    Empty for a form that was not sent, so that its fields show their stored values.
    """

    typed: dict[str, list[str]] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)
    refusal: str | None = None  # when no field is to blame
    # The label and the element's id of each field that the page has marked, for the summary at its top.
    marked: dict[str, tuple[str, str]] = field(default_factory=dict)

    @classmethod
    def of(cls, request: Request) -> "Form":
        media_type, body = request.headers.get("content-type", ""), body_bytes(request)
        if media_type.startswith("multipart/form-data"):
            return cls._of_parts(media_type, body)
        try:
            return cls(parse_qs(body.decode(), True, errors="strict", max_num_fields=MAX_FIELDS))
        except ValueError:
            raise Problem(_("The form could not be read.")) from None

    @classmethod
    def _of_parts(cls, media_type: str, body: bytes) -> "Form":
        message = BytesParser(policy=HTTP).parsebytes(f"Content-Type: {media_type}\r\n\r\n".encode() + body)
        form = cls()
        for part in islice(message.iter_parts(), MAX_PARTS):
            name, data = (
                str(part.get_param("name", header="content-disposition")),
                part.get_payload(decode=True),
            )
            if isinstance(data, bytes) and part.get_filename() is not None:
                form.files[name] = data
            elif isinstance(data, bytes):
                form.typed[name] = [data.decode(errors="replace").replace("\x00", "")]
        return form

    @property
    def failed(self) -> bool:
        return bool(self.errors or self.refusal)

    def text(self, name: str, otherwise: Any = "") -> Any:
        return self.typed[name][-1] if name in self.typed else otherwise

    def all(self, name: str, otherwise: Any = ()) -> list[str]:
        """Return the ticked boxes of a name.

        A hidden, empty value beside them tells "none" from "not sent".
        """
        return [str(value) for value in self.typed.get(name, otherwise) if value != ""]

    def values(self, readers: Mapping[str, Reader], *, with_blanks: bool = False) -> dict[str, Any]:
        """Return each field that was filled in, or with `with_blanks` each that was sent, through its reader.

        Every unreadable one is named at once.
        """
        values, errors = {}, {}
        for name, read in readers.items():
            try:
                if (text := self.text(name).strip()) or (with_blanks and name in self.typed):
                    values[name] = read(text)
            except ValueError as error:
                errors[name] = str(error)
        if errors:
            raise Invalid(", ".join(errors), fields=errors)
        return values

    def mark(self, name: str, label: str, element_id: str) -> list[str]:
        """Return the errors of a field or of its parts, such as one line of a list."""
        names = [blamed for blamed in self.errors if f"{blamed}.".startswith(f"{name}.")]
        self.marked |= dict.fromkeys(names, (label, element_id))
        return [self.errors[blamed] for blamed in names]


def shaped(shape: type[Shape], values: Mapping[str, Any]) -> Shape:
    try:
        return shape.model_validate(values)
    except ValidationError as error:
        raise Invalid.from_errors(error.errors()) from None


def nested(dotted: Mapping[str, Any]) -> dict[str, Any]:
    """Turn dotted names into a document: {"a.b": 1} gives {"a": {"b": 1}}."""
    document: dict[str, Any] = {}
    for path, value in dotted.items():
        *parents, name = path.split(".")
        branch = document
        for parent in parents:
            branch = branch.setdefault(parent, {})
        branch[name] = value
    return document
