"""Synthesizes the app, and reads from its templates what each Lambda would be deployed with."""

import json
import shutil
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from infinito_tools.sandbox.deployment import EMAIL_FROM, REPLY_DOMAIN
from infra.assets import ROOT
from rehearsal.toolchain import RehearsalError, run


@dataclass(frozen=True)
class Deployed:
    handler: str
    memory_mb: int
    variables: Mapping[str, object]  # text, or a reference that CloudFormation would resolve

    def environment(self, settings: Mapping[str, Any]) -> dict[str, str]:
        """Return the template's variables, with each reference resolved to the sandbox's resource."""
        ours = {f"INFINITO_{name.upper()}": value for name, value in settings.items()}
        as_text = {
            name: value if isinstance(value, str) else json.dumps(value) for name, value in ours.items()
        }
        return {
            name: value if isinstance(value, str) else as_text[name] for name, value in self.variables.items()
        }


def deploy_into(root: Path, outdir: Path, ca_bundle: Path) -> dict[str, Deployed]:
    """Lay the assets out under `root` as Lambda does, and return each function by name."""
    context = {
        "email_from": EMAIL_FROM["nurture"],
        "wallet_email_from": EMAIL_FROM["wallet"],
        "reply_domain": REPLY_DOMAIN,
        "alarm_email": "ti@example.com",
        "rds_ca_bundle": str(ca_bundle),
    }
    run(sys.executable, "cdk_app.py", cwd=ROOT, CDK_OUTDIR=str(outdir), CDK_CONTEXT_JSON=json.dumps(context))
    functions, layouts = {}, set()
    for template in outdir.glob("*.template.json"):
        resources = json.loads(template.read_text())["Resources"]
        for properties in (each.get("Properties", {}) for each in resources.values()):
            if properties.get("Handler", "").startswith("functions."):
                layers = [resources[layer["Ref"]]["Properties"]["Content"] for layer in properties["Layers"]]
                layouts.add(tuple(Path(asset["S3Key"]).stem for asset in (properties["Code"], *layers)))
                functions[properties["Handler"].split(".")[1]] = Deployed(
                    properties["Handler"], properties["MemorySize"], properties["Environment"]["Variables"]
                )
    if len(layouts) != 1:
        raise RehearsalError("The functions no longer share their code and layers, as this assumes.")
    code, *layers = layouts.pop()
    shutil.copytree(outdir / f"asset.{code}", root / "var/task")
    for layer in layers:
        shutil.copytree(outdir / f"asset.{layer}", root / "opt", dirs_exist_ok=True)
    return functions
