"""Reads and adds S3 objects. Nothing here replaces or deletes one."""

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
