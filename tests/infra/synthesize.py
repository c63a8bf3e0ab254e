"""Synthesizes the installations that the tests read, in one process: loading the CDK is most of the cost."""

import sys
from dataclasses import replace
from pathlib import Path
from uuid import UUID

from infra.app import add_stacks, new_app
from infra.assets import stage
from infra.installation import read_installation

ADDRESSES = {"email_from": "conteudo@construtora.com.br", "alarm_email": "ti@construtora.com.br"}
CONTEXTS = {
    "lean": {},
    "nurture_alone": {
        **ADDRESSES,
        "services": "nurture",
        "size": "standard",
        "reply_domain": "respostas.construtora.com.br",
        "domain_name": "nutricao.construtora.com.br",
        "certificate_arn": f"arn:aws:acm:sa-east-1:123456789012:certificate/{UUID(int=1)}",
        "runbook_url": "https://wiki.construtora.com.br/runbook",
        "reserve_concurrency": True,
    },
    "wallet_restored": {
        **ADDRESSES,
        "services": "wallet",
        "wallet_email_from": "comunidade@construtora.com.br",
        "create_email_identity": False,
        "snapshot": "before-upgrade",
        "workers": False,
        "backup_days": 1,
    },
}

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    assets = stage(folder / "assets", ca_bundle=None)
    for name, context in CONTEXTS.items():
        app = new_app(outdir=str(folder / name))
        # Bytecode needs an interpreter that the tests do not, so this one only claims to be complete.
        add_stacks(app, read_installation(context), replace(assets, deployable=name == "nurture_alone"))
        app.synth()
