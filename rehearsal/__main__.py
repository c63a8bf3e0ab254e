"""`make rehearse`. The last line is the summary, and a failure is exit status 1."""

import os
import sys
import time
from contextlib import ExitStack
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from functions.manifest import FUNCTIONS
from infinito_tools.sandbox.host import Sandbox
from infinito_tools.sandbox.loopback import LoopbackServer
from infinito_tools.sandbox.postgres import PostgresUnavailable, scratch_parent
from infinito_tools.sandbox.state import SandboxError
from rehearsal import aws_endpoint, story, toolchain
from rehearsal.assembly import deploy_into
from rehearsal.containers import Host
from rehearsal.database import make_certificate, rds_like_server
from rehearsal.toolchain import RehearsalError

MONDAY = datetime.fromisoformat("2027-01-04T08:00:00-03:00")
say = partial(print, file=sys.stdout, flush=True)  # the sandbox diverts `sys.stdout` while a handler runs


def rehearse(stack: ExitStack) -> str:
    os.umask(0o022)  # under root, Postgres and the containers run as `nobody`
    folder = Path(stack.enter_context(TemporaryDirectory(prefix="infinito-", dir=scratch_parent())))
    folder.chmod(0o755)
    say("Installing the emulator, Python for arm64, the runtime client and Postgres")
    tools = toolchain.install(folder)
    os.environ["PATH"] = f"{tools.host_programs}{os.pathsep}{os.environ['PATH']}"
    certificate = make_certificate(folder)
    say("Synthesizing the templates and their assets")
    functions = deploy_into(folder / "root", folder / "cdk.out", certificate)

    master, version = stack.enter_context(rds_like_server(certificate))
    endpoint = LoopbackServer(aws_endpoint.answer)
    stack.callback(endpoint.stop)
    host = Host(tools, folder / "root", folder / "logs", functions, stack, say, endpoint.url)
    with Sandbox(now=MONDAY, data=folder / "sandbox", postgres=master, load=host.load) as sandbox:
        for outcome, act in story.ACTS.items():
            try:
                act(sandbox)
            finally:
                _refuse_errors(sandbox, host)
            say(outcome)
        invocations = sandbox.recording.invocations
    if missed := {function.name for function in FUNCTIONS} - invocations.keys():
        raise RehearsalError(f"Never invoked: {', '.join(sorted(missed))}.")
    counts = f"{len(invocations)} handlers, {sum(invocations.values())} invocations"
    return f"{counts}, on arm64 and Postgres {version} over TLS"


def _refuse_errors(sandbox: Sandbox, host: Host) -> None:
    errors = [line.text for line in sandbox.recording.errors]
    errors += [
        f"{name}: {line}" for name, container in host.containers.items() for line in container.errors()
    ]
    if errors:
        raise RehearsalError("\n".join(["A handler logged an error.", *errors[:5]]))


if __name__ == "__main__":
    began = time.monotonic()
    try:
        with ExitStack() as cleanup:
            summary = rehearse(cleanup)
    except (RehearsalError, SandboxError, PostgresUnavailable) as error:
        say(f"{error}\nrehearse FAILED: {str(error).splitlines()[0]}")
        raise SystemExit(1) from None
    say(f"rehearse passed: {summary} ({time.monotonic() - began:.0f} s)")
