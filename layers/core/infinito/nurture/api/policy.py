"""The policy and its history."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Path, Query
from pydantic import ConfigDict, StrictBool, StrictInt

from infinito.nurture.api.common import Before, Items, Limit, Routes
from infinito.nurture.operating import policy
from infinito.nurture.shapes import LARGEST_ID, Input

router = Routes()

ReadVersion = Annotated[
    int | None, Query(ge=0, description="Refuse the change unless this is still the version.")
]


class MergePatch(Input):
    """Any part of the policy; null returns a field to its default. The options may also be in the query."""

    model_config = ConfigDict(extra="allow")

    version: StrictInt | None = None
    dry_run: StrictBool = False


@router.get("/policy", summary="The policy in force")
def get_policy() -> policy.CurrentPolicy:
    return policy.current(router.nurture)


@router.patch("/policy", summary="Change the policy with a JSON merge patch")
def patch_policy(
    body: MergePatch, version: ReadVersion = None, dry_run: bool = False
) -> policy.ChangedPolicy:
    return policy.patch(
        router.nurture,
        body.model_extra or {},
        router.operator,
        version=body.version if version is None else version,
        dry_run=dry_run or body.dry_run,
    )


@router.get("/policy/history", summary="Each version with what it changed, newest first")
def get_history(before: Before = None, limit: Limit = 50) -> Items[policy.Version]:
    return Items(items=policy.history(router.nurture, before=before, limit=limit))


@router.post("/policy/history/<to_version>/revert", summary="Save an earlier version as a new one")
def revert_policy(
    to_version: Annotated[int, Path(ge=0, le=LARGEST_ID)], version: ReadVersion = None, dry_run: bool = False
) -> policy.ChangedPolicy:
    return policy.revert(router.nurture, to_version, router.operator, version=version, dry_run=dry_run)
