"""The network and the database, in a stack that cannot be deleted by mistake."""

from aws_cdk import Stack
from constructs import Construct

from infra.database import Database
from infra.installation import Installation
from infra.network import Network


class DataStack(Stack):
    def __init__(self, scope: Construct, installation: Installation) -> None:
        super().__init__(
            scope, "InfinitoData", description="infinito: network and database", termination_protection=True
        )
        self.network = Network(self, "Network", size=installation.size)
        self.database = Database(self, "Database", network=self.network, installation=installation)
        # Exported in both sizes: going from standard to lean would otherwise withdraw one that is in use.
        for subnet in self.network.vpc.private_subnets:
            self.export_value(subnet.subnet_id)
