"""S3 in memory: listing, reading and deleting objects, and adding one under a condition."""

import io
from collections.abc import Mapping
from typing import Any

from functions.manifest import BUCKETS
from infinito_tools.sandbox.account import AwsRefusal, Operation

PAGE_SIZE = 1000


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

    def list_objects(self, params: Mapping[str, Any]) -> dict[str, Any]:
        after = params.get("ContinuationToken", "")
        keys = sorted(key for key in self._objects_in(params["Bucket"]) if key > after)
        page: dict[str, Any] = {"IsTruncated": len(keys) > PAGE_SIZE}
        if keys:
            page["Contents"] = [{"Key": key} for key in keys[:PAGE_SIZE]]
        return page | ({"NextContinuationToken": keys[PAGE_SIZE - 1]} if page["IsTruncated"] else {})

    def delete_object(self, params: Mapping[str, Any]) -> dict[str, Any]:
        self._objects_in(params["Bucket"]).pop(params["Key"], None)
        return {}

    @property
    def operations(self) -> dict[str, Operation]:
        return {
            "s3.GetObject": self.get_object,
            "s3.PutObject": self.put_object,
            "s3.ListObjectsV2": self.list_objects,
            "s3.DeleteObject": self.delete_object,
        }

    def _objects_in(self, bucket: str) -> dict[str, bytes]:
        if self.is_down:
            raise AwsRefusal("ServiceUnavailable")
        for name, objects in self.objects.items():
            if bucket_name(name) == bucket:
                return objects
        raise AwsRefusal("NoSuchBucket")
