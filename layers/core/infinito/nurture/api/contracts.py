"""The published contract, made from the routes and shapes. Run this module to write it into a folder."""

import sys

from infinito.nurture.api.app import build
from infinito.runtime.openapi import as_text, describe, write_files


def files() -> dict[str, str]:
    description = "An operator's key may call every route, and a viewer's only GET."
    document = describe(build(), title="infinito operator API", description=description)
    return {"openapi/nurture.json": as_text(document)}


if __name__ == "__main__":
    write_files(sys.argv[1], files())
