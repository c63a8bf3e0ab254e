"""The HTTP API that both services add their routes to."""

import json

from aws_cdk import CfnOutput, Stack
from aws_cdk import aws_apigatewayv2 as gateway
from aws_cdk import aws_certificatemanager as acm
from constructs import Construct

from infra.installation import Installation
from infra.logs import log_group

# The route is its template, such as `ANY /u/{token}`. A path or a query would hold tokens and person ids.
_ACCESS_LOG = {
    "request_id": "$context.requestId",
    "time": "$context.requestTime",
    "route": "$context.routeKey",
    "method": "$context.httpMethod",
    "status": "$context.status",
    "latency_ms": "$context.responseLatency",
    "lambda_request_id": "$context.integration.requestId",
    "lambda_status": "$context.integration.integrationStatus",
    "gateway_error": "$context.error.responseType",
}


class Ingress(Construct):
    def __init__(self, scope: Construct, construct_id: str, *, installation: Installation) -> None:
        super().__init__(scope, construct_id)
        # The generated host stays on beside a custom domain: e-mails already sent link to it.
        self.api = gateway.HttpApi(self, "Api", api_name="infinito", create_default_stage=False)
        stage = gateway.CfnStage(
            self,
            "Stage",
            api_id=self.api.api_id,
            stage_name="$default",
            auto_deploy=True,
            default_route_settings=gateway.CfnStage.RouteSettingsProperty(
                throttling_rate_limit=installation.requests_per_second,
                throttling_burst_limit=installation.requests_per_second,
            ),
            access_log_settings=gateway.CfnStage.AccessLogSettingsProperty(
                destination_arn=log_group(self, "AccessLog", installation.size).log_group_arn,
                format=json.dumps(_ACCESS_LOG),
            ),
        )
        stack = Stack.of(self)
        # Built from the id, so that adding a domain later withdraws no export.
        self.url = f"https://{self.api.api_id}.execute-api.{stack.region}.{stack.url_suffix}"
        if installation.domain_name and installation.certificate_arn:
            domain = gateway.DomainName(
                self,
                "Domain",
                domain_name=installation.domain_name,
                certificate=acm.Certificate.from_certificate_arn(
                    self, "Certificate", installation.certificate_arn
                ),
                security_policy=gateway.SecurityPolicy.TLS_1_2,
            )
            gateway.CfnApiMapping(
                self, "Mapping", api_id=self.api.api_id, domain_name=domain.name, stage=stage.ref
            )
            CfnOutput(stack, "DomainTarget", value=domain.regional_domain_name)
            self.url = f"https://{installation.domain_name}"
