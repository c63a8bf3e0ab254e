"""An API's OpenAPI document, with errors described as the problem documents that they are."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from aws_lambda_powertools.event_handler.openapi.models import HTTPBearer, Server

from infinito.runtime.http import PROBLEM_JSON, Api

_TEXT = {"type": "string"}
_PROBLEM = {
    "type": "object",
    "required": ["title", "status", "detail"],
    "properties": {
        "title": _TEXT,
        "status": {"type": "integer"},
        "detail": _TEXT,
        "errors": {
            "type": "array",
            "items": {"type": "object", "properties": {"field": _TEXT, "message": _TEXT}},
        },
    },
}


def describe(api: Api, *, title: str, description: str, base_path: str = "/") -> dict[str, Any]:
    document: dict[str, Any] = json.loads(
        api.get_openapi_json_schema(
            title=title,
            version="1",
            description=description,
            servers=[Server(url=base_path)],
            security_schemes={"key": HTTPBearer()},
            security=[{"key": []}],
        ).replace("#/$defs/", "#/components/schemas/")
    )
    schemas = document["components"]["schemas"]
    del schemas["HTTPValidationError"], schemas["ValidationError"], schemas["ResponseValidationError"]
    schemas["Problem"] = _PROBLEM
    content = {PROBLEM_JSON: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    document["components"]["responses"] = {"Problem": {"description": "A refusal.", "content": content}}
    for operations in document["paths"].values():
        for operation in operations.values():
            for parameter in operation.get("parameters", ()):  # a reference starts at the document's root
                for name, schema in parameter["schema"].pop("$defs", {}).items():
                    schemas.setdefault(name, schema)
            operation["responses"].pop("422", None)
            operation["responses"]["default"] = {"$ref": "#/components/responses/Problem"}
    return document


def as_text(document: Mapping[str, Any]) -> str:
    return json.dumps(document, indent=1, sort_keys=True) + "\n"


def write_files(folder: str, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        Path(folder, name).write_text(text, encoding="utf-8")
