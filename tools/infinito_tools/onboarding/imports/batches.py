"""Sending a long list in requests that each end well within the API's time limit."""

from collections.abc import Callable, Iterator, Sequence

from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.failures import ExitCode, Failure

Progress = Callable[[int, int], object]  # how many are done, and of how many

RUN_AGAIN = "Run the same command again: what was imported stays, and is not imported twice."


def send(
    api: Client, path: str, batches: Sequence[Sequence[Json]], *, dry_run: bool, progress: Progress
) -> Iterator[Json]:
    done, total = 0, sum(map(len, batches))
    for batch in batches:
        yield post(api, path, {"items": batch, "dry_run": dry_run})
        done += len(batch)
        progress(done, total)


def post(api: Client, path: str, body: Json) -> Json:
    try:
        return api.post(path, body)
    except Failure as failure:
        if failure.exit_code is not ExitCode.UNAVAILABLE:
            raise
        raise Failure(f"{failure}\n{RUN_AGAIN}", failure.exit_code) from None


def in_batches(
    items: Sequence[Json], most: int, weight: Callable[[Json], int] = lambda item: 0, heaviest: int = 0
) -> list[list[Json]]:
    batches: list[list[Json]] = []
    load = 0
    for item in items:
        load += weight(item)
        if not batches or len(batches[-1]) == most or load > heaviest:
            batches.append([])
            load = weight(item)
        batches[-1].append(item)
    return batches
