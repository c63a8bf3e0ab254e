"""A service's private S3 buckets."""

from aws_cdk import Duration, RemovalPolicy
from aws_cdk import aws_s3 as s3
from constructs import Construct

from functions.manifest import BUCKETS, Bucket, Service
from infra.waivers import waive


class Buckets(Construct):
    def __init__(self, scope: Construct, construct_id: str, *, service: Service) -> None:
        super().__init__(scope, construct_id)
        self.by_name = {bucket.name: self._bucket(bucket) for bucket in BUCKETS if bucket.service == service}

    def _bucket(self, declared: Bucket) -> s3.Bucket:
        days = declared.keep_days
        bucket = s3.Bucket(
            self,
            declared.name,
            block_public_access=s3.BlockPublicAccess.BLOCK_ALL,
            encryption=s3.BucketEncryption.S3_MANAGED,
            enforce_ssl=True,
            lifecycle_rules=[s3.LifecycleRule(expiration=Duration.days(days))] if days else None,
            # CloudFormation cannot delete a bucket that holds anything.
            removal_policy=RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
        )
        waive(bucket, "S1", "Only this service's Lambdas use it, and each has its own log.")
        return bucket
