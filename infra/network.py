"""A VPC where the Lambdas can call out, and nothing can call in."""

from aws_cdk import aws_ec2 as ec2
from constructs import Construct

from infra.nat_instance import NatInstance
from infra.sizes import Size
from infra.waivers import waive


class Network(Construct):
    def __init__(self, scope: Construct, construct_id: str, *, size: Size) -> None:
        super().__init__(scope, construct_id)
        # Both sizes have the same subnets: RDS demands two zones, and the size can then change in place.
        self.vpc = ec2.Vpc(
            self,
            "Vpc",
            max_azs=2,
            nat_gateways=2 if size.highly_available else 0,
            subnet_configuration=[
                ec2.SubnetConfiguration(name=name, subnet_type=subnet_type, cidr_mask=24)
                for name, subnet_type in (
                    ("egress", ec2.SubnetType.PUBLIC),
                    ("lambdas", ec2.SubnetType.PRIVATE_WITH_EGRESS),
                    ("database", ec2.SubnetType.PRIVATE_ISOLATED),
                )
            ],
        )
        self.lambdas = ec2.SecurityGroup(self, "Lambdas", vpc=self.vpc, description="The Lambdas")
        self.lambda_subnets = self.vpc.private_subnets[: 2 if size.highly_available else 1]
        if not size.highly_available:
            NatInstance(self, "Nat", vpc=self.vpc, clients=self.lambdas)
        waive(self.vpc, "VPC7", "Nothing here accepts connections from outside the VPC.")
