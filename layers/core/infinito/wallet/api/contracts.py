"""The published contracts, made from the routes and shapes. Run this module to write them into a folder."""

import sys
from typing import Any

from infinito.runtime.openapi import as_text, describe, write_files
from infinito.wallet.api.app import PREFIX, api
from infinito.wallet.scoring.relay import QUALIFIED
from infinito.wallet.shapes.scores import QualifiedFact


def openapi() -> dict[str, Any]:
    description = "`x-scope` is the scope that a route needs. `manage` covers all but `admin`."
    return describe(api, title="infinito wallet", description=description, base_path=PREFIX)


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
    return {name: as_text(document) for name, document in documents.items()}


if __name__ == "__main__":
    write_files(sys.argv[1], files())
