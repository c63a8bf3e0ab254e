"""The published contracts, made from the routes and shapes. Run this module to write them into a folder."""

import json
import sys
from pathlib import Path
from typing import Any

from aws_lambda_powertools.event_handler.openapi.models import HTTPBearer, Server

from infinito.runtime.http import PROBLEM_JSON
from infinito.wallet.api.app import PREFIX, api
from infinito.wallet.scoring.relay import QUALIFIED
from infinito.wallet.shapes.scores import QualifiedFact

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


def openapi() -> dict[str, Any]:
    document: dict[str, Any] = json.loads(
        api.get_openapi_json_schema(
            title="infinito wallet",
            version="1",
            description="`x-scope` is the scope that a route needs. `manage` covers all but `admin`.",
            servers=[Server(url=PREFIX)],
            security_schemes={"key": HTTPBearer()},
            security=[{"key": []}],
        )
    )
    # Powertools describes its own validation errors, and ours are problem documents.
    schemas = document["components"]["schemas"]
    del schemas["HTTPValidationError"], schemas["ValidationError"], schemas["ResponseValidationError"]
    schemas["Problem"] = _PROBLEM
    content = {PROBLEM_JSON: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    document["components"]["responses"] = {"Problem": {"description": "A refusal.", "content": content}}
    for operations in document["paths"].values():
        for operation in operations.values():
            operation["responses"].pop("422", None)
            operation["responses"]["default"] = {"$ref": "#/components/responses/Problem"}
    return document


def event_schema() -> dict[str, Any]:
    schema = QualifiedFact.model_json_schema()
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **schema,
        "title": QUALIFIED,
        "required": list(schema["properties"]),
        "additionalProperties": False,
    }


def files() -> dict[str, str]:
    documents = {"openapi/wallet.json": openapi(), f"events/{QUALIFIED}.json": event_schema()}
    return {
        name: json.dumps(document, indent=1, sort_keys=True) + "\n" for name, document in documents.items()
    }


if __name__ == "__main__":
    for name, text in files().items():
        Path(sys.argv[1], name).write_text(text, encoding="utf-8")
