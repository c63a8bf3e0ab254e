"""What differs between the two sizes of an installation."""

from dataclasses import dataclass

from functions.manifest import Function

# The lowest that Lambda accepts for a queue. It leaves room for the API under a quota of 10.
QUEUE_CONCURRENCY = 2
# A tick can still be running when the next one starts.
SCHEDULE_CONCURRENCY = 2


@dataclass(frozen=True)
class Size:
    highly_available: bool  # two zones, a NAT gateway in each, and a standby database
    database_class: str
    max_connections: int  # about what RDS derives from that class's memory
    http_concurrency: int
    requests_per_second: int
    backup_days: int
    log_days: int

    def concurrency(self, function: Function) -> int:
        """How many copies of a function its triggers need. Each copy holds one database connection."""
        return (
            QUEUE_CONCURRENCY * len(function.consumes)
            + (SCHEDULE_CONCURRENCY if function.schedule else 0)
            + (self.http_concurrency if function.routes else 0)
            + (1 if function.runs_on_deploy else 0)
        )


SIZES = {
    "lean": Size(
        highly_available=False,
        database_class="t4g.micro",
        max_connections=80,
        http_concurrency=4,
        requests_per_second=20,
        backup_days=7,
        log_days=30,
    ),
    "standard": Size(
        highly_available=True,
        database_class="t4g.small",
        max_connections=180,
        http_concurrency=15,
        requests_per_second=100,
        backup_days=14,
        log_days=90,
    ),
}
