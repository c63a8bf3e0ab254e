"""A policy to try, read from a file: a JSON merge patch over the defaults."""

import json

from infinito.files import MEGABYTE, Limits
from infinito.nurture.rules.policy import Policy, checked_patch
from infinito.runtime.problems import Invalid

LIMITS = Limits(max_bytes=MEGABYTE, max_rows=0)


def read_policy(data: bytes) -> Policy:
    try:
        patch = json.loads(data)
    except json.JSONDecodeError as error:
        raise Invalid(f"line {error.lineno}, column {error.colno}: not JSON ({error.msg}).") from None
    except (ValueError, RecursionError):
        raise Invalid("The file is not JSON in UTF-8 or UTF-16.") from None
    if not isinstance(patch, dict):
        raise Invalid('A policy is a JSON object, such as {"cadence": {"mode": "clusters"}}.')
    return checked_patch(Policy(), patch)
