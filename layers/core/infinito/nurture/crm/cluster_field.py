"""The person field that shows each lead's cluster, and the six saved filters that read it."""

from infinito.nurture.context import Context
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.rules.clusters import NAMES
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.crm_policy import ClusterField
from infinito.nurture.rules.policy import Policy
from infinito.nurture.store import leads, policies, refreshes
from infinito.providers.errors import Gone, NoAnswer, Refused
from infinito.providers.pipedrive import Pipedrive, person_condition
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log

FIELD_NAME = "Cluster (infinito)"
LABELS = {cluster: f"{cluster} - {name}" for cluster, name in NAMES.items()}
FILTER_NAMES = {cluster: f"Cluster {label} (infinito)" for cluster, label in LABELS.items()}
BATCH = 100
SECONDS_PER_WRITE = 30


def provide(crm: Pipedrive) -> ClusterField:
    """Find the field, its options and the filters by name, and create those that are missing."""
    field = next((field for field in crm.person_fields() if field.name == FIELD_NAME), None)
    field = field or crm.create_person_field(FIELD_NAME, "enum", list(LABELS.values()))
    labels = dict(field.options)
    if missing := [label for label in LABELS.values() if label not in labels.values()]:
        labels |= crm.add_field_options(field.key, missing)
    option_of = {label: int(option_id) for option_id, label in labels.items()}
    options = {cluster: option_of[label] for cluster, label in LABELS.items()}

    field_id = crm.person_field_ids().get(field.key)
    if field_id is None:
        raise NoAnswer("Pipedrive does not list the new cluster field yet")
    filter_of = {saved.name: saved.id for saved in crm.filters()}
    filters = {
        cluster: filter_of.get(name)
        or crm.create_filter(name, [person_condition(field_id, "=", options[cluster])]).id
        for cluster, name in FILTER_NAMES.items()
    }
    return ClusterField(key=field.key, options=options, filters=filters)


def is_wanted(policy: Policy) -> bool:
    return not policy.rollout.shadow and bool(
        policy.cadence.mode == "clusters" or policy.pipedrive.cluster.key
    )


def write_clusters(context: Context, policy: Policy, time_left: TimeLeft) -> None:
    """Write the clusters that differ from the CRM's, with what is left of the budget."""
    if policy.pipedrive.cluster.key is None:
        policy = _set_up(context, policy)
    while True:
        with context.database.transaction() as tx:
            clusters = leads.unwritten_clusters(tx, policy.rollout.pilot_filter_id, limit=BATCH)
        if not clusters:
            return
        with pipedrive(context, policy, Urgency.SPARE) as crm:
            for person_id, cluster in clusters.items():
                if time_left() < SECONDS_PER_WRITE:
                    return
                _write(context, crm, policy.pipedrive.cluster, person_id, cluster)


def _write(
    context: Context, crm: Pipedrive, field: ClusterField, person_id: int, cluster: int | None
) -> None:
    assert field.key is not None
    try:
        crm.set_person_fields(person_id, {field.key: field.options.get(cluster) if cluster else None})
    except Gone:
        with context.database.transaction() as tx:
            refreshes.add(tx, "person", person_id, context.clock.now())
        return
    except Refused as error:
        # Counted as written, so that the others get their turn. The next read of the person undoes that.
        log.warning("cluster not written", extra={"person_id": person_id, "cause": str(error)})
    with context.database.transaction() as tx:
        leads.note_cluster_written(tx, person_id, cluster)


def _set_up(context: Context, policy: Policy) -> Policy:
    with pipedrive(context, policy, Urgency.SPARE) as crm:
        field = provide(crm)
    with context.unit(policy) as unit:
        version, current = policies.lock_current(unit.tx)
        policy = current.patched({"pipedrive": {"cluster": field.model_dump(mode="json")}})
        policies.add(unit.tx, version + 1, policy, "infinito", unit.now)
        unit.record_change("infinito", "policy.change", version + 1, fields=["pipedrive.cluster"])
    return policy
