import fcntl
import json
import os
import subprocess
import sys
from tempfile import mkdtemp

import pytest

from infra.assets import ROOT
from tests.infra.templates import Assembly


@pytest.fixture(scope="session")
def synthesized(tmp_path_factory):
    """The folder of the assemblies. The first pytest worker to ask synthesizes them for all."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with (shared / "synthesis.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "synthesis").exists():
            scratch = mkdtemp(dir=shared)
            environment = {
                **os.environ,
                "CDK_CONTEXT_JSON": json.dumps({"aws:cdk:disable-asset-staging": True}),
                "PYTHONDONTWRITEBYTECODE": "",
            }
            command = [sys.executable, "-m", "tests.infra.synthesize", scratch]
            subprocess.run(command, cwd=ROOT, env=environment, check=True)
            (shared / scratch).rename(shared / "synthesis")
    return shared / "synthesis"


@pytest.fixture(scope="session")
def lean(synthesized):
    """Both services, with the context of a fresh clone."""
    return Assembly(synthesized / "lean")


@pytest.fixture(scope="session")
def standard(synthesized):
    """Nurture alone, on a custom domain, with reserved concurrency."""
    return Assembly(synthesized / "nurture_alone")


@pytest.fixture(scope="session")
def restored(synthesized):
    """The wallet alone, lean, from a snapshot, with its workers off."""
    return Assembly(synthesized / "wallet_restored")
