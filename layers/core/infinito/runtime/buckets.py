"""Lists, reads, adds and removes S3 objects. Nothing here replaces one."""

from collections.abc import Iterator

from botocore.exceptions import ClientError

from infinito.runtime.aws import aws_client


def read(bucket: str, key: str) -> bytes | None:
    """Return an object's bytes, or None if there is no such object."""
    try:
        return bytes(aws_client("s3").get_object(Bucket=bucket, Key=key)["Body"].read())
    except ClientError as error:
        if error.response["Error"]["Code"] == "NoSuchKey":
            return None
        raise


def add(bucket: str, key: str, body: bytes) -> bool:
    """Store an object unless its key is taken, and return whether it was stored."""
    try:
        aws_client("s3").put_object(Bucket=bucket, Key=key, Body=body, IfNoneMatch="*")
    except ClientError as error:
        if error.response["Error"]["Code"] == "PreconditionFailed":
            return False
        raise
    return True


def keys(bucket: str) -> Iterator[str]:
    for page in aws_client("s3").get_paginator("list_objects_v2").paginate(Bucket=bucket):
        yield from (each["Key"] for each in page.get("Contents", ()))


def remove(bucket: str, key: str) -> None:
    aws_client("s3").delete_object(Bucket=bucket, Key=key)
