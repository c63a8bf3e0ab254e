"""Structured logs and metrics. They carry ids, never names, addresses or message texts."""

import traceback
from collections.abc import Callable, Mapping

from aws_lambda_powertools import Logger
from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit

from infinito.runtime.settings import Service

METRIC_NAMESPACE = "infinito"

log = Logger(service="infinito")


def log_failure(what: str, error: BaseException, **ids: object) -> None:
    """Log where an error arose and its type. Its text is left out: drivers and providers quote the data."""
    frames = [f"{frame.filename}:{frame.lineno}" for frame in traceback.extract_tb(error.__traceback__)]
    details = {"error": type(error).__name__, "sqlstate": getattr(error, "pgcode", None), "frames": frames}
    log.error(what, extra={**details, **ids})


def try_chore(name: str, chore: Callable[[], object]) -> bool:
    """Return whether the chore ran to its end. A failure is logged, so that it holds up no other."""
    try:
        chore()
    except Exception as error:
        log_failure("chore failed", error, chore=name)
        return False
    return True


def emit_metrics(service: Service, values: Mapping[str, float]) -> None:
    metrics = EphemeralMetrics(namespace=METRIC_NAMESPACE, service=service)
    for name, value in values.items():
        metrics.add_metric(name=name, unit=MetricUnit.Count, value=value)
    metrics.flush_metrics()
