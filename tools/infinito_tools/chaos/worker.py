"""One Lambda container: a process that wires one handler, and runs the events that it is handed."""

import importlib
import io
import json
import os
import signal
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any

import boto3
from botocore.awsrequest import AWSResponse

from functions.manifest import Function
from infinito.runtime.logs import log, log_failure
from infinito.runtime.settings import Settings
from infinito_tools.chaos.clock import SharedClock
from infinito_tools.chaos.safeguards import SAFEGUARDS
from infinito_tools.chaos.traps import Ask, Tripwires
from infinito_tools.sandbox.lambdas import Context


@dataclass(frozen=True)
class Deployment:
    settings: Mapping[str, Mapping[str, Any]]  # by function
    secrets: Mapping[str, str]  # by ARN
    environment: Mapping[str, str]
    clock: SharedClock
    removed_safeguard: str | None


def serve(function: Function, deployment: Deployment, conductor: Connection) -> None:
    def ask(*message: object) -> Any:
        try:
            conductor.send(message)
            return conductor.recv()
        except (EOFError, OSError):
            os._exit(0)  # a handler would catch an exception, and carry on alone

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.clear()
    os.environ.update(deployment.environment, PGAPPNAME=function.name)
    errors = _capture_errors()
    if deployment.removed_safeguard:
        SAFEGUARDS[deployment.removed_safeguard].remove(function.name, function.service)
    tripwires = Tripwires(function.service, deployment.clock, ask)
    tripwires.install()
    _divert_aws(deployment.secrets, tripwires, ask)
    module = importlib.import_module(f"functions.{function.name}")
    deps = module.wire(Settings(**deployment.settings[function.name]), deployment.clock)

    with suppress(EOFError, OSError):
        while True:
            event, tripwires.trap = conductor.recv()
            context = Context(function.name, function.memory_mb, time.monotonic() + function.timeout_seconds)
            try:
                result = module.handle(event, context, deps)
            except Exception as error:
                log_failure("invocation failed", error)
                result = RuntimeError(type(error).__name__)
            logged = [json.loads(line) for line in errors.getvalue().splitlines()]
            errors.seek(0)
            errors.truncate()
            conductor.send(("done", result, tripwires.trap, logged))


def _capture_errors() -> io.StringIO:
    sys.stdout = open(os.devnull, "w")  # noqa: PTH123, SIM115 - metrics are printed
    handler: Any = log.registered_handler
    handler.stream = errors = io.StringIO()
    log.setLevel("ERROR")
    return errors


def _divert_aws(secrets: Mapping[str, str], tripwires: Tripwires, ask: Ask) -> None:
    """SES is a stand-in on loopback. Every other AWS call is answered here, or by the conductor."""

    def keep_params(params: dict[str, Any], context: dict[str, Any], **_: object) -> None:
        context["params"] = params

    def answer(model: Any, context: dict[str, Any], **_: object) -> tuple[Any, dict[str, Any]] | None:
        service, params = model.service_model.service_name, context["params"]
        if service == "sesv2":
            return None
        if service == "secretsmanager":
            parsed = {"SecretString": secrets[params["SecretId"]]}
        else:
            tripwires.reach("before_call")
            parsed = ask("aws", f"{service}.{model.name}", params)
            tripwires.reach("after_call")
        return AWSResponse(None, 400 if "Error" in parsed else 200, {}, None), parsed | {
            "ResponseMetadata": {}
        }

    events = boto3.DEFAULT_SESSION.events
    events.register("before-parameter-build", keep_params)
    events.register("before-call", answer)
