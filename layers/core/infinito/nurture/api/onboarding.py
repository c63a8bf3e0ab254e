"""What `infinito import` and `infinito doctor` call."""

from infinito.nurture.api.common import Routes
from infinito.nurture.operating import migrations
from infinito.nurture.takeover import history, open_activities, opt_outs

router = Routes()


@router.post("/imports/opt-outs", summary="Record opt-outs that an earlier system received")
def import_opt_outs(body: opt_outs.PastOptOuts) -> opt_outs.OptOutOutcomes:
    return opt_outs.take_in(router.nurture, body, router.operator)


@router.post(
    "/imports/history", summary="Record an earlier system's contacts, and the content that they carried"
)
def import_history(body: history.Histories) -> history.HistoryCounts:
    return history.take_in(router.nurture, body, router.operator)


@router.post("/imports/activities", summary="Adopt a page of the open activities of our types")
def import_activities(body: open_activities.Step | None = None) -> open_activities.Adoption:
    return open_activities.take_in(router.nurture, body or open_activities.Step(), router.operator)


@router.get("/migrations", summary="The database's migrations, applied and pending")
def list_migrations() -> migrations.Migrations:
    return migrations.listing(router.nurture)
