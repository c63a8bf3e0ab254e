"""The lean size's way out to the internet, at about a seventh of a NAT gateway's price."""

from aws_cdk import CfnCreationPolicy, CfnResourceSignal, Stack
from aws_cdk import aws_ec2 as ec2
from constructs import Construct

from infra.waivers import waive

_SET_UP = r"""
# dnf runs out of memory in 512 MB.
fallocate -l 1G /swapfile && chmod 600 /swapfile && mkswap /swapfile && swapon /swapfile
# At first boot another dnf may empty the cache under this one.
for attempt in 1 2 3 4 5; do
  dnf install -y aws-cfn-bootstrap iptables-services && break
  [ "$attempt" -lt 5 ]
  sleep 10
done
echo 'net.ipv4.ip_forward = 1' > /etc/sysctl.d/90-nat.conf
sysctl --system
uplink=$(ip route show default | awk '{print $5; exit}')
printf '*nat\n-A POSTROUTING -o %s -j MASQUERADE\nCOMMIT\n' "$uplink" > /etc/sysconfig/iptables
systemctl enable --now iptables
"""


class NatInstance(Construct):
    """Each deploy that finds a newer Amazon Linux image replaces it, which is how it is patched."""

    def __init__(self, scope: Construct, construct_id: str, *, vpc: ec2.Vpc, clients: ec2.SecurityGroup):
        super().__init__(scope, construct_id)
        security_group = ec2.SecurityGroup(self, "SecurityGroup", vpc=vpc, description="NAT instance")
        security_group.add_ingress_rule(clients, ec2.Port.all_tcp(), "From the Lambdas")
        disk = ec2.BlockDeviceVolume.ebs(8, encrypted=True, volume_type=ec2.EbsDeviceVolumeType.GP3)
        instance = ec2.Instance(
            self,
            "Instance",
            vpc=vpc,
            vpc_subnets=ec2.SubnetSelection(subnets=vpc.public_subnets[:1]),
            security_group=security_group,
            instance_type=ec2.InstanceType("t4g.nano"),
            machine_image=ec2.MachineImage.latest_amazon_linux2023(cpu_type=ec2.AmazonLinuxCpuType.ARM_64),
            block_devices=[ec2.BlockDevice(device_name="/dev/xvda", volume=disk)],
            source_dest_check=False,
            http_tokens=ec2.HttpTokens.REQUIRED,
        )
        instance.node.add_dependency(vpc.public_subnets[0].internet_connectivity_established)

        # The routes move only after the instance says that it forwards; a failed set-up fails the deploy.
        stack = Stack.of(self)
        signal = (
            f"cfn-signal --exit-code $? --region {stack.region} --stack {stack.stack_name}"
            f" --resource {stack.get_logical_id(instance.instance)}"
        )
        instance.add_user_data(f"trap '/opt/aws/bin/{signal}' EXIT", "set -euo pipefail", _SET_UP)
        instance.instance.cfn_options.creation_policy = CfnCreationPolicy(
            resource_signal=CfnResourceSignal(timeout="PT15M")
        )
        for subnet in vpc.private_subnets:
            assert isinstance(subnet, ec2.Subnet)
            # Named as the route to a NAT gateway is, so a change of size edits it in place.
            subnet.add_route(
                "DefaultRoute", router_id=instance.instance_id, router_type=ec2.RouterType.INSTANCE
            )
        waive(instance, "EC28", "Per-minute metrics cost half as much as the instance; Heartbeat watches it.")
        waive(instance, "EC29", "It holds no state, and a deploy must be able to replace it.")
