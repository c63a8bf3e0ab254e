"""An operator at the command line, and the n8n installation that they are leaving."""

import json
from contextlib import closing
from datetime import date, timedelta
from urllib.parse import quote

import psycopg2
from botocore.awsrequest import AWSResponse
from typer.testing import CliRunner

from infinito.runtime.aws import aws_client
from infinito_tools.cli.main import app
from infinito_tools.sandbox.account import read_secret

INBOUND_HOST = "inbound-smtp.sa-east-1.amazonaws.com"
TODAY = date(2027, 1, 4)


def infinito(*arguments, expect=0, input=None):
    result = CliRunner().invoke(app, [str(each) for each in arguments], input=input, catch_exceptions=False)
    assert result.exit_code == expect, result.output
    return result


def person(id_, **fields):
    return {
        "id": id_,
        "name": f"Ana Lima {id_}",
        "email": f"p{id_}@example.com",
        "phone": f"(31) 98765-{id_:04}",
        "last_activity": "2026-10-01",
        **fields,
    }


def days_ago(days):
    return TODAY - timedelta(days=days)


def writes_to(stand_in):
    return [f"{each.method} {each.path}" for each in stand_in.requests if each.method != "GET"]


class Installation:
    def __init__(self, sandbox):
        self.sb = sandbox
        self.receiving = {
            "ReplyDomain": "respostas.example.com",
            "ReplyMxRecord": f"respostas.example.com MX 10 {INBOUND_HOST}",
            "ReplyRuleSet": "ours",
            "ReplyRule": "replies",
        }
        self.active_rule_set = {}
        ses = aws_client("ses").meta.events
        ses.register("before-call.ses.DescribeActiveReceiptRuleSet", self._describe_rule_set)
        ses.register("before-call.ses.SetActiveReceiptRuleSet", self._activate)
        aws_client("cloudformation").meta.events.register(
            "before-call.cloudformation.DescribeStacks", self._describe
        )

    @classmethod
    def fresh(cls, sandbox):
        for resources in sandbox.resources.values():
            aws_client("secretsmanager").put_secret_value(
                SecretId=resources.secrets["providers"], SecretString="{}"
            )
        return cls(sandbox)

    def credentials(self, service="nurture"):
        return read_secret(self.sb.resources[service].secrets["providers"])

    def run(self, *arguments, **options):
        return infinito(*arguments, "--url", self.sb.url, "--key", self.sb.operator_key, **options)

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options).stdout)

    def setup(self, *arguments, chatwoot=True, **options):
        sb = self.sb
        given = ["--pipedrive-url", sb.pipedrive.url, "--pipedrive-token", sb.pipedrive.token]
        if chatwoot:
            address = f"{sb.chatwoot.url}/app/accounts/{sb.chatwoot.account_id}/dashboard"
            given += ["--chatwoot-url", address, "--chatwoot-token", sb.chatwoot.token]
        try:
            return infinito(
                "setup", *given, *arguments, *(() if "input" in options else ("--yes",)), **options
            )
        finally:
            sb.lambdas.cool_down()  # as five minutes do to the secrets that they hold

    def ignite(self, **wanted):
        job = self.sb.api("POST", "/api/ignition", wanted)
        assert self.sb.api("GET", f"/api/jobs/{job['id']}")["state"] == "done"

    def add_content(self, count):
        for n in range(1, count + 1):
            item = {
                "title": f"Guia {n}",
                "url": f"https://blog.example.com/{n}",
                "summary": "Um guia de obra.",
            }
            self.sb.api("POST", "/api/content", item)

    def open_touch(self, person_id, channel="email"):
        rows = self.sb.rows(
            "SELECT * FROM touches WHERE (person_id, channel) = (%(id)s, %(channel)s) AND closed_at IS NULL",
            id=person_id,
            channel=channel,
        )
        return next(iter(rows), None)

    def _describe_rule_set(self, **_):
        return AWSResponse(None, 200, {}, None), dict(self.active_rule_set)

    def _activate(self, context, **_):
        rules = [{"Name": "replies", "Enabled": True}]
        self.active_rule_set = {"Metadata": {"Name": context["params"]["RuleSetName"]}, "Rules": rules}
        return AWSResponse(None, 200, {}, None), {}

    def _describe(self, context, **_):
        """CloudFormation, which the sandbox does not play."""
        name = context["params"]["StackName"]
        resources = self.sb.resources.get(name.removeprefix("Infinito").lower())
        if resources is None:
            error = {"Code": "ValidationError", "Message": f"Stack with id {name} does not exist"}
            return AWSResponse(None, 400, {}, None), {"Error": error, "ResponseMetadata": {}}
        outputs = {
            "ApiUrl": resources.public_url,
            "ProvidersSecretArn": resources.secrets["providers"],
            "FirstKeysSecretArn": resources.secrets["first_keys"],
            "EmailFrom": resources.email_from,
            "ConfigurationSetName": resources.ses_configuration_set,
            "MigrateFunctionName": "migrate",
            **self.receiving,
        }
        stack = {
            "StackName": name,
            "Outputs": [{"OutputKey": k, "OutputValue": v} for k, v in outputs.items()],
        }
        return AWSResponse(None, 200, {}, None), {"Stacks": [stack]}


class N8n:
    """Its Postgres, and what its workflows do to Pipedrive."""

    def __init__(self, options):
        self.options = options
        self.sent = []
        self.sql(
            """
            CREATE TABLE pool_conteudos (
                id serial PRIMARY KEY, chamada text, link text, resumo_ia text, tags text[], ativo boolean
            );
            CREATE TABLE nutricao_fila (
                id serial PRIMARY KEY, activity_id int UNIQUE NOT NULL, person_id int NOT NULL,
                activity_data jsonb, activity_type text, status text, created_at timestamp,
                processed_at timestamp, error_message text
            );
            CREATE TABLE enviados (id serial, pessoa_id int, conteudo_id int)
            """
        )

    @property
    def url(self):
        options = {name: quote(str(value), safe="") for name, value in self.options.items()}
        return "postgresql://{user}:{password}@{host}:{port}/{dbname}".format(**options)

    def sql(self, statement, *parameters):
        with closing(psycopg2.connect(**self.options)) as connection, connection:
            connection.cursor().execute(statement, parameters)

    def fill_pool(self, count):
        self.sql(
            """
            INSERT INTO pool_conteudos (chamada, link, resumo_ia, tags, ativo)
            SELECT 'Guia de obra ' || n, 'https://blog.example.com/' || n, E'Orçamento,\ne "prazo".',
                '{obra,"gestão de custos"}', true
            FROM generate_series(1, %s) n
            """,
            count,
        )

    def queue(self, activity_id, person_id, channel, status, day):
        self.sql(
            """
            INSERT INTO nutricao_fila
                (activity_id, person_id, activity_type, status, created_at, processed_at)
            VALUES (%s, %s, %s, %s, %s, %s)
            """,
            *(activity_id, person_id, f"nutricao_{channel}", status, f"{day} 11:00:00.123"),
            f"{day} 11:05" if status in ("done", "error") else None,
        )

    def send(self, pipedrive, activity_id, person_id, channel, day, *, status="done", calls_back=True):
        """A message leaves. Only the callback completes its activity and books the next."""
        self.sent.append((person_id, channel, day))
        self.queue(activity_id, person_id, channel, status, day)
        if calls_back:
            pipedrive.edit_activity(activity_id, done=True, marked_as_done_time=f"{day}T11:05:00Z")
            return pipedrive.add_activity(person_id, channel, day + timedelta(days=31))
        return None
