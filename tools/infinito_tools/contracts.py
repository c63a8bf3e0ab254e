"""`make contracts`: writes the published contracts, made from the routes and shapes, into a folder."""

import json
import sys
from pathlib import Path
from typing import Any

from aws_lambda_powertools.event_handler.openapi.models import HTTPBearer, Server

from infinito.nurture.api import app as nurture
from infinito.runtime.http import PROBLEM_JSON, Api
from infinito.wallet.api import app as wallet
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


def nurture_openapi() -> dict[str, Any]:
    description = "An operator's key may call every route, and a viewer's only GET."
    return _described(nurture.build(), title="infinito operator API", description=description)


def wallet_openapi() -> dict[str, Any]:
    description = "`x-scope` is the scope that a route needs. `manage` covers all but `admin`."
    return _described(wallet.api, title="infinito wallet", description=description, base_path=wallet.PREFIX)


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
    documents = {
        "openapi/nurture.json": nurture_openapi(),
        "openapi/wallet.json": wallet_openapi(),
        f"events/{QUALIFIED}.json": event_schema(),
    }
    return {name: json.dumps(each, indent=1, sort_keys=True) + "\n" for name, each in documents.items()}


def _described(api: Api, *, title: str, description: str, base_path: str = "/") -> dict[str, Any]:
    """Return an API's OpenAPI document, with errors described as the problem documents that they are."""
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


if __name__ == "__main__":
    for name, text in files().items():
        Path(sys.argv[1], name).write_text(text, encoding="utf-8")
