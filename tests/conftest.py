import os
import ssl
from contextlib import ExitStack, closing
from datetime import datetime
from uuid import uuid4

import psycopg2
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from hypothesis import settings

from functions.manifest import FUNCTIONS, NURTURE, WALLET
from infinito.runtime.database import Database
from infinito.runtime.migrations import migrate
from infinito_tools.sandbox.clock import ManualClock
from infinito_tools.sandbox.postgres import postgres
from infinito_tools.sandbox.stand_ins import Chatwoot, Make, Model, Pipedrive, Ses

os.environ.update(
    AWS_ACCESS_KEY_ID="testing",
    AWS_SECRET_ACCESS_KEY="testing",
    AWS_DEFAULT_REGION="sa-east-1",
    AWS_EC2_METADATA_DISABLED="true",
    CDK_DISABLE_CLI_TELEMETRY="true",
)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def clock():
    """A Monday, as business opens in São Paulo."""
    return ManualClock(datetime.fromisoformat("2027-01-04T08:00:00-03:00"))


@pytest.fixture(scope="session")
def postgres_admin():
    with postgres() as admin:
        yield admin


class Databases:
    """Hands out throw-away databases, copied from one migrated template per folder of migrations."""

    def __init__(self, admin):
        self.admin = admin
        self.templates = {}
        self.created = []
        self.opened = []

    def create(self, migrations=None):
        """Returns psycopg2's keywords for a new database: migrated, or empty without `migrations`."""
        if migrations and migrations not in self.templates:
            template = self._create("template0")
            migrate(template, migrations)
            self.templates[migrations] = template["dbname"]
        options = self._create(self.templates.get(migrations, "template0"))
        self.created.append(options["dbname"])
        return options

    def connect(self, options):
        """A `Database` with a connection of its own, closed when the test ends."""
        self.opened.append(Database(lambda: psycopg2.connect(**options)))
        return self.opened[-1]

    def drop(self, names):
        while self.opened:
            self.opened.pop().close()
        while names:
            self._run(f"DROP DATABASE {names.pop()} WITH (FORCE)")

    def _create(self, template):
        name = f"test_{uuid4().hex}"
        self._run(f"CREATE DATABASE {name} TEMPLATE {template}")
        return {**self.admin, "dbname": name}

    def _run(self, statement):
        with closing(psycopg2.connect(**self.admin)) as connection:
            connection.autocommit = True
            connection.cursor().execute(statement)


@pytest.fixture(scope="session")
def session_databases(postgres_admin):
    databases = Databases(postgres_admin)
    yield databases
    databases.drop([*databases.created, *databases.templates.values()])


@pytest.fixture
def databases(session_databases):
    yield session_databases
    session_databases.drop(session_databases.created)


@pytest.fixture
def pipedrive_stand_in(clock):
    with Pipedrive(clock) as stand_in:
        yield stand_in


@pytest.fixture
def chatwoot_stand_in(clock):
    with Chatwoot(clock) as stand_in:
        yield stand_in


@pytest.fixture
def make_stand_in(clock, pipedrive_stand_in, chatwoot_stand_in):
    with Make(clock, pipedrive_stand_in, chatwoot_stand_in) as stand_in:
        yield stand_in


@pytest.fixture
def model_stand_in(clock):
    with Model(clock) as stand_in:
        yield stand_in


@pytest.fixture
def ses_stand_in(clock):
    with Ses(clock) as stand_in:
        yield stand_in


@pytest.fixture(scope="session")
def snapshots(postgres_admin):
    """Deploys and configures once for each set of functions and starting time."""
    taken = {}

    def snapshot(**options):
        from infinito_tools.sandbox.host import Sandbox

        key = tuple(options.values())
        if key not in taken:
            with Sandbox(postgres=postgres_admin, **options) as original:
                taken[key] = original.take_snapshot()
        return taken[key]

    yield snapshot
    for state in taken.values():
        from infinito_tools.sandbox.databases import drop

        drop(postgres_admin, state, with_roles=True)


@pytest.fixture
def open_sandbox(postgres_admin, snapshots, clock):
    """Starts a sandbox with `Sandbox`'s options. A handler that logs an error fails the test.

    A test that provokes errors ends with `sandbox.recording.errors.clear()`.
    """
    from infinito_tools.sandbox.host import Sandbox  # moto takes a second to import

    opened = []
    with ExitStack() as stack:

        def open_sandbox(functions=FUNCTIONS, *, now=None, configure=True, **options):
            now = datetime.fromisoformat(now) if isinstance(now, str) else now or clock.now()
            basics = {"functions": tuple(functions), "now": now, "configure": configure}
            if not options.keys() & {"data", "load", "snapshot"}:
                options["snapshot"] = snapshots(**basics)
            opened.append(stack.enter_context(Sandbox(postgres=postgres_admin, **basics, **options)))
            return opened[-1]

        yield open_sandbox
    assert [line for sandbox in opened for line in sandbox.recording.errors][:3] == []


@pytest.fixture
def sandbox(open_sandbox):
    return open_sandbox()


@pytest.fixture
def nurture(open_sandbox):
    return open_sandbox(NURTURE)


@pytest.fixture
def wallet(open_sandbox):
    return open_sandbox(WALLET)


@pytest.fixture
def no_daily_sweep(monkeypatch):
    """Leaves a reply whose webhook was lost to the reads around a send, which the sweep would hide."""
    monkeypatch.setattr("infinito.nurture.feedback.conversations.sweep", lambda *arguments: None)


@pytest.fixture
def self_signed(tmp_path):
    """Makes a server's TLS context for a host name, and the file that a client must trust."""

    def make(host):
        key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string(f"CN={host}")
        years = (datetime.fromisoformat(f"{year}-01-01T00:00Z") for year in (2020, 2120))
        certificate = (
            x509.CertificateBuilder(name, name, key.public_key(), 1, *years)
            .add_extension(x509.SubjectAlternativeName([x509.DNSName(host)]), critical=False)
            .sign(key, hashes.SHA256())
        )
        pem, file = serialization.Encoding.PEM, tmp_path / f"{host}.pem"
        private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        file.write_bytes(certificate.public_bytes(pem) + private)
        server = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        server.load_cert_chain(file)
        return server, file

    return make
