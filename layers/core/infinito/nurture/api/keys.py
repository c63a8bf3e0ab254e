"""Keys."""

from infinito.nurture import keys
from infinito.nurture.api.common import Items, PathId, Routes

router = Routes()


@router.get("/keys", summary="List the keys")
def list_keys() -> Items[keys.Key]:
    return Items(items=keys.listing(router.nurture))


@router.post("/keys", summary="Issue a key")
def issue_key(body: keys.NewKey) -> keys.IssuedKey:
    return keys.issue(router.nurture, body, router.operator)


@router.delete("/keys/<key_id>", summary="Revoke a key")
def revoke_key(key_id: PathId) -> Items[keys.Key]:
    keys.revoke(router.nurture, key_id, router.operator)
    return list_keys()
