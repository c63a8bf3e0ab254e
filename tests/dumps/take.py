"""`python tests/dumps/take.py` dumps, after a short demo, each service whose last migration has no dump."""

import os
import re
import subprocess
from datetime import datetime
from pathlib import Path

from infinito import nurture, wallet
from infinito_tools.demo.people import made_up_people
from infinito_tools.demo.story import play
from infinito_tools.sandbox.host import Sandbox

START = datetime.fromisoformat("2027-01-04T07:55:00-03:00")
# The migration log names the machine and its user.
OPTIONS = ("--inserts", "--rows-per-insert=50", "--no-owner", "--no-acl", "--exclude-table-data=_yoyo_log")


def dump(options):
    names = {
        "host": "PGHOST",
        "port": "PGPORT",
        "user": "PGUSER",
        "password": "PGPASSWORD",
        "dbname": "PGDATABASE",
    }
    environment = os.environ | {variable: str(options[name]) for name, variable in names.items()}
    text = subprocess.check_output(["pg_dump", *OPTIONS], env=environment, text=True)
    return re.sub(r"^(--.*|\\.*|)\n", "", text, flags=re.MULTILINE)


if __name__ == "__main__":
    with Sandbox(now=START) as sandbox:
        play(sandbox, made_up_people(10, START.date()), 8, "clusters", lambda day: None, made_up=True)
        sandbox.api("DELETE", f"/api/leads/{sandbox.rows('SELECT max(person_id) FROM leads')[0]['max']}")
        for service, migrations in (("nurture", nurture.MIGRATIONS), ("wallet", wallet.MIGRATIONS)):
            target = Path(__file__).with_name(f"{service}-{max(migrations.glob('*.sql')).name[:4]}.sql")
            if not target.exists():
                target.write_text(dump(sandbox.database_options(service)), encoding="utf-8")
