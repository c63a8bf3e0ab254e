"""S3 in memory: reading an object, and adding one under a condition."""

import io
from collections.abc import Mapping
from typing import Any

from functions.manifest import BUCKETS
from infinito_tools.sandbox.account import AwsRefusal


def bucket_name(name: str) -> str:
    return f"infinito-{name.replace('_', '-')}"


class Buckets:
    def __init__(self) -> None:
        self.objects: dict[str, dict[str, bytes]] = {bucket.name: {} for bucket in BUCKETS}
        self.is_down = False

    def get_object(self, params: Mapping[str, Any]) -> dict[str, Any]:
        body = self._objects_in(params["Bucket"]).get(params["Key"])
        if body is None:
            raise AwsRefusal("NoSuchKey")
        return {"Body": io.BytesIO(body), "ContentLength": len(body)}

    def put_object(self, params: Mapping[str, Any]) -> dict[str, Any]:
        objects, body = self._objects_in(params["Bucket"]), params["Body"]
        if params.get("IfNoneMatch") == "*" and params["Key"] in objects:
            raise AwsRefusal("PreconditionFailed")
        objects[params["Key"]] = body if isinstance(body, bytes) else body.read()
        return {}

    def _objects_in(self, bucket: str) -> dict[str, bytes]:
        if self.is_down:
            raise AwsRefusal("ServiceUnavailable")
        for name, objects in self.objects.items():
            if bucket_name(name) == bucket:
                return objects
        raise AwsRefusal("NoSuchBucket")
