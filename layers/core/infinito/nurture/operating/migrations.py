"""Whether the database has the migrations that the deployed code carries."""

from infinito.nurture import MIGRATIONS
from infinito.nurture.context import Context
from infinito.nurture.shapes import Output
from infinito.nurture.store import migrations


class Migrations(Output):
    applied: list[str]
    pending: list[str]


def listing(context: Context) -> Migrations:
    with context.database.transaction() as tx:
        applied = migrations.applied(tx)
    return Migrations(
        applied=applied, pending=sorted({path.stem for path in MIGRATIONS.glob("*.sql")} - {*applied})
    )
