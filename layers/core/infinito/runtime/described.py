"""Models whose fields are described by the docstrings under them.

pydantic's `use_attribute_docstrings` parses the source as each class is made, which was a sixth of a cold
start. This parses it when a JSON schema is asked for.
"""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise

from pydantic import BaseModel, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema


class Described(BaseModel):
    @classmethod
    def __get_pydantic_json_schema__(
        cls, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        document, texts = handler(schema), descriptions(cls)
        for name, field in handler.resolve_ref_schema(document).get("properties", {}).items():
            if name in texts:
                field.setdefault("description", texts[name])
        return document


def descriptions(model: type[BaseModel]) -> dict[str, str]:
    """By field, inherited ones included."""
    texts: dict[str, str] = {}
    for base in reversed(model.__mro__):
        if issubclass(base, Described):
            texts |= _docstrings_in(base.__module__).get(base.__name__, {})
    return texts


@cache
def _docstrings_in(module: str) -> dict[str, dict[str, str]]:
    nodes = ast.walk(ast.parse(inspect.getsource(sys.modules[module])))
    return {node.name: _docstrings_of(node) for node in nodes if isinstance(node, ast.ClassDef)}


def _docstrings_of(model: ast.ClassDef) -> dict[str, str]:
    texts = {}
    for statements in pairwise(model.body):
        match statements:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                texts[name] = inspect.cleandoc(text)
    return texts
