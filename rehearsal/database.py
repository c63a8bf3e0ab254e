"""Postgres as RDS offers it: TLS only, passwords checked, and a master user that is no superuser."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from secrets import token_hex
from typing import Any

import psycopg2

from infinito_tools.sandbox.loopback import HOST
from infinito_tools.sandbox.postgres import local_server
from rehearsal.toolchain import run

MASTER = "infinito_admin"


def make_certificate(folder: Path) -> Path:
    """Return a self-signed certificate for loopback, which stands in for RDS's CA bundle too."""
    run(
        *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2", "-subj", f"/CN={HOST}"),
        *("-addext", f"subjectAltName=IP:{HOST}", "-keyout", "server.key", "-out", "server.crt"),
        cwd=folder,
    )
    (folder / "server.key").chmod(0o600)
    if os.geteuid() == 0:
        shutil.chown(folder / "server.key", "nobody")
    return folder / "server.crt"


@contextmanager
def rds_like_server(certificate: Path) -> Iterator[tuple[dict[str, Any], str]]:
    """Yield psycopg2's keywords for the master user, and the server's version."""
    access_rules, password = certificate.with_name("pg_hba.conf"), token_hex()
    access_rules.write_text(f"hostssl all all {HOST}/32 scram-sha-256\n")
    settings = {
        "ssl": "on",
        "ssl_cert_file": certificate,
        "ssl_key_file": certificate.with_suffix(".key"),
        "hba_file": access_rules,
    }
    with local_server() as server:
        with closing(psycopg2.connect(**server.admin)) as connection:
            connection.autocommit = True
            cursor, version = connection.cursor(), connection.get_parameter_status("server_version")
            cursor.execute("ALTER ROLE postgres PASSWORD %s", [server.admin["password"]])
            cursor.execute(f"CREATE ROLE {MASTER} LOGIN CREATEDB CREATEROLE PASSWORD %s", [password])
            for name, value in settings.items():
                cursor.execute(f"ALTER SYSTEM SET {name} = %s", [str(value)])
        server.stop()
        server.start()
        yield {**server.admin, "user": MASTER, "password": password}, str(version)
