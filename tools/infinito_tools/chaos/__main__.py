"""`make chaos` and `make chaos-safeguards`. The last line is the summary, and a breach is exit status 1."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from infinito_tools.chaos.conductor import run
from infinito_tools.chaos.fleet import HarnessError
from infinito_tools.chaos.safeguards import SAFEGUARDS
from infinito_tools.chaos.schedule import SIZES

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
Seed = Annotated[int, typer.Option(help="Decides the schedule of faults.")]


@app.command()
def promises(
    size: Literal["short", "full"] = "full",
    seed: Seed = 1,
    keep: Annotated[Path | None, typer.Option(help="A new folder in which to leave the databases.")] = None,
) -> None:
    """Run the product under faults, and count its broken promises."""
    if keep and keep.exists():
        raise typer.BadParameter("must not exist yet", param_hint="--keep")
    report = run(seed, SIZES[size], progress=typer.echo, keep_in=keep)
    typer.echo("\n".join(report.lines()))
    raise typer.Exit(0 if report.passed else 1)


@app.command()
def safeguards(seed: Seed = 1) -> None:
    """Make a short run without each safeguard in turn. Each must end in the breach that it prevents."""
    missed = []
    for name in SAFEGUARDS:
        breaches = run(seed, SIZES["short"], removed_safeguard=name).breaches
        is_caught = any(breaches.values())
        typer.echo(f"without {name}: {'caught' if is_caught else 'NOT CAUGHT'}")
        for count, found in breaches.items():
            if found:
                in_wallet = sum(line.startswith("wallet") for line in found)
                typer.echo(f"{len(found):>8,}  {count} ({in_wallet} in the wallet)")
        missed += [] if is_caught else [name]
    caught = f"{len(SAFEGUARDS) - len(missed)} of {len(SAFEGUARDS)} removed safeguards caught (seed {seed})"
    typer.echo(f"chaos-safeguards {'FAILED' if missed else 'passed'}: {caught}")
    raise typer.Exit(1 if missed else 0)


if __name__ == "__main__":
    try:
        app()
    except HarnessError as error:
        raise SystemExit(f"chaos FAILED: {error}") from None
