"""`infinito sandbox`: the whole system on this machine, until it is told to stop."""

import json
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from infinito_tools.sandbox.host import Sandbox

LEADS = 100
STOP_SIGNALS = [signal.Signals[name] for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]

Port = Annotated[int, typer.Option(min=0, max=65535, help="The port on 127.0.0.1; 0 takes a free one.")]


class Stopped(BaseException):
    """Unwinds the main thread on a signal, so that everything it started is stopped."""


def _parse_time(text: str) -> datetime:
    from infinito_tools.sandbox.schedules import YEARS, ZONE

    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter("give a time in ISO 8601, such as 2027-01-04T08:00:00-03:00") from None
    if moment.year not in YEARS:
        raise typer.BadParameter(f"the year must be from {YEARS[0]} to {YEARS[-1]}")
    return moment if moment.tzinfo else moment.replace(tzinfo=ZONE)


Now = Annotated[
    datetime | None,
    typer.Option(parser=_parse_time, metavar="TIME", help="Where the clock starts, in ISO 8601."),
]


def sandbox(
    port: Port = 0,
    data: Annotated[
        Path | None, typer.Option(file_okay=False, help="A folder that keeps everything between runs.")
    ] = None,
    now: Now = None,
    empty: Annotated[
        bool, typer.Option("--empty", help="Start without the made-up people and content.")
    ] = False,
    bare: Annotated[
        bool, typer.Option("--bare", help="Start empty, as a deploy leaves it, to try `infinito setup`.")
    ] = False,
    ready_file: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Write the URL and the keys here once ready.")
    ] = None,
) -> None:
    """Serve the whole system on loopback, with stand-ins for every outside service."""
    with until_stopped(exit_code=0):
        from infinito_tools.demo.people import made_up_people
        from infinito_tools.demo.story import load_base
        from infinito_tools.sandbox.deployment import model_from_environment
        from infinito_tools.sandbox.host import Sandbox
        from infinito_tools.sandbox.state import write_private

        if ready_file:
            ready_file.parent.mkdir(parents=True, exist_ok=True)
            ready_file.unlink(missing_ok=True)  # an earlier run's would say "ready" too soon
        model = model_from_environment()
        with Sandbox(now=now, data=data, port=port, model=model, configure=not bare) as running:
            if running.is_new and not (empty or bare):
                load_base(running, made_up_people(LEADS, running.clock.now().date()))
                running.save()
            if ready_file:
                write_private(ready_file, json.dumps({**_access(running), "providers": _providers(running)}))
            serve(running)


def serve(running: "Sandbox", *, to_stderr: bool = False, **more_keys: str) -> None:
    """Until a stop signal, which is this function's ordinary end."""
    from infinito_tools.sandbox.host import SAVE_SECONDS
    from infinito_tools.sandbox.schedules import ZONE

    if running.unsaved_span:
        saved, reached = (f"{moment.astimezone(ZONE):%Y-%m-%d %H:%M}" for moment in running.unsaved_span)
        typer.echo(
            f"Warning: the last run was killed with its clock at {reached}, where it now goes on. The "
            f"stand-ins were saved at {saved}, so they lack the messages and CRM writes in between.",
            err=True,
        )
    clock = running.clock.now().astimezone(ZONE).isoformat()
    shown = {"console": f"{running.url}/console", **_access(running), **more_keys, "clock": clock}
    for name, value in shown.items():
        typer.echo(f"{name:<17}{value}", err=to_stderr)
    with suppress(Stopped):
        typer.echo("Serving. Ctrl-C stops it.", err=to_stderr)
        while True:
            time.sleep(SAVE_SECONDS)
            running.save(if_changed=True)


@contextmanager
def until_stopped(*, exit_code: int) -> Iterator[None]:
    """Turns a stop signal into an orderly exit, and a failure to start into one sentence."""

    def stop(*_: object) -> None:
        for number in STOP_SIGNALS:
            signal.signal(number, lambda *_: None)  # a second signal must not cut the clean-up short
        raise Stopped

    earlier = {number: signal.signal(number, stop) for number in STOP_SIGNALS}
    try:
        from infinito_tools.sandbox.postgres import PostgresUnavailable
        from infinito_tools.sandbox.state import SandboxError

        try:
            yield
        except (SandboxError, PostgresUnavailable, OSError) as error:
            typer.echo(f"Error: {error}", err=True)
            raise typer.Exit(1) from None
    except Stopped:
        raise typer.Exit(exit_code) from None
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


def _access(running: "Sandbox") -> dict[str, str]:
    return {
        "url": running.url,
        "operator_key": running.operator_key,
        "callback_secret": running.callback_secret,
        "webhook_secret": running.webhook_secret,
        "wallet_admin_key": running.wallet_admin_key,
    }


def _providers(running: "Sandbox") -> dict[str, str]:
    """The variables that point `infinito preview` and `infinito doctor` at the stand-ins."""
    return {
        "INFINITO_PIPEDRIVE_URL": running.pipedrive.url,
        "INFINITO_PIPEDRIVE_TOKEN": running.pipedrive.token,
        "INFINITO_CHATWOOT_URL": running.chatwoot.url,
        "INFINITO_CHATWOOT_ACCOUNT_ID": str(running.chatwoot.account_id),
        "INFINITO_CHATWOOT_TOKEN": running.chatwoot.token,
    }
