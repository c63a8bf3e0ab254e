"""What a model's provider says about a key, without being asked to write anything."""

from infinito.providers.transport import request

PROVIDER = "The model's provider"


def credit_left(url: str, key: str) -> float | None:
    """In US dollars, when the key has a limit. Only OpenRouter tells."""
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    base = url.removesuffix("/chat/completions")
    answer = request(PROVIDER, "GET", f"{base}/key", headers=headers, seconds=10)
    if answer.status in (404, 405):
        return None
    if not answer.ok:
        raise answer.error()
    data = answer.document().get("data")
    left = data.get("limit_remaining") if isinstance(data, dict) else None
    return float(left) if isinstance(left, int | float) else None
