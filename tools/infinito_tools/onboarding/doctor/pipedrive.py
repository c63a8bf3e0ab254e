"""Pipedrive: the token, the fields and options that the policy names, the webhooks and the budget."""

from collections.abc import Iterator, Mapping, Sequence

from infinito.files import plain, quoted
from infinito.nurture.crm import cluster_field, consent_field
from infinito.nurture.rules.consent import option_ids
from infinito.nurture.rules.consent_labels import CONSENTS
from infinito.nurture.rules.crm_policy import ConsentField, FrequencyField, JunkMark, PipedrivePolicy
from infinito.nurture.rules.policy import Policy
from infinito.providers.pipedrive import Field
from infinito.runtime.secrets import ProviderCredentials
from infinito.sending.channels import Channel
from infinito_tools.onboarding import junk, webhooks
from infinito_tools.onboarding.doctor.checks import RUN_SETUP, Check, failed, ok, skipped, warning
from infinito_tools.onboarding.matching import CONSENT_MEANINGS
from infinito_tools.onboarding.pipedrive_account import PipedriveAccount

LOW_BUDGET = 0.1


def check(credentials: ProviderCredentials, policy: Policy, url: str) -> Iterator[Check]:
    if not (credentials.pipedrive_url and credentials.pipedrive_token):
        yield failed("Pipedrive token", "There is no Pipedrive URL or token.", RUN_SETUP)
        return
    crm = PipedriveAccount(credentials.pipedrive_url, credentials.pipedrive_token, read_only=True)
    me = crm.token_user()
    if me.is_admin:
        yield ok("Pipedrive token", f"{me.name}, an administrator of {me.company_name}.")
    else:
        yield warning(
            "Pipedrive token",
            f"{me.name} is not an administrator, and people whom they cannot see read as deleted.",
            "Give `infinito setup` an administrator's token.",
        )
    fields, wanted = crm.person_fields(), policy.pipedrive
    by_key = {field.key: field for field in fields}
    yield _consent(by_key.get(wanted.consent.key or ""), wanted.consent)
    for channel in Channel:
        yield _frequency(channel, by_key, getattr(wanted, f"{channel}_frequency"))
    yield _junk(wanted.junk, fields)
    yield _activity_types(crm, wanted)
    yield from _clusters_and_pilot(crm, by_key, policy)
    yield from _webhooks(crm, url)
    yield _budget(crm, wanted)


def _consent(field: Field | None, expected: ConsentField) -> Check:
    name = "Consent field"
    if fault := consent_field.fault_of(field, expected):
        return failed(name, f"{fault}.", f"Put back what was deleted. {RUN_SETUP} Nothing is sent meanwhile.")
    assert field is not None
    for meaning, id_ in option_ids(expected).items():
        if CONSENTS.get(plain(field.options[id_]), meaning) is not meaning:
            return failed(
                name,
                f"The option {id_} reads {quoted(field.options[id_])}, but is taken for "
                f"{CONSENT_MEANINGS[meaning]}.",
                "Give it back its label, or run `infinito setup --consent-option MEANING=LABEL`.",
            )
    if others := [
        quoted(label) for id_, label in field.options.items() if id_ not in option_ids(expected).values()
    ]:
        return warning(
            name,
            f"People with the option {' or '.join(others)} of {quoted(field.name)} get nothing.",
            "If they should, give them one of the four known options.",
        )
    return ok(name, f"{quoted(field.name)} has its four options.")


def _frequency(channel: Channel, fields: Mapping[str, Field], expected: FrequencyField) -> Check:
    name = f"Frequency field, {channel}"
    if expected.key is None:
        return skipped(name, "None is set, so everyone has the default frequency.")
    if (field := fields.get(expected.key)) is None:
        return failed(
            name,
            f"Pipedrive has no field with the key {expected.key}, so everyone has the default frequency.",
            f"Run `infinito setup --{channel}-frequency-field NAME`.",
        )
    if gone := [frequency for frequency, id_ in expected.options.items() if id_ not in field.options]:
        return failed(
            name, f"{quoted(field.name)} has lost its option {', '.join(gone)}.", f"Add it again. {RUN_SETUP}"
        )
    return ok(name, f"{quoted(field.name)} has {', '.join(expected.options)}.")


def _junk(mark: JunkMark, fields: Sequence[Field]) -> Check:
    remedy = "Run `infinito setup --junk MARK`."
    if gone := junk.missing(mark, fields):
        return failed(
            "Junk", f"Pipedrive no longer has {' or '.join(gone)}, so those people get messages.", remedy
        )
    if mark == JunkMark() and (likely := junk.suggestions(fields)):
        return warning("Junk", f"Nothing marks Junk, although Pipedrive has {quoted(likely[0])}.", remedy)
    return ok("Junk", f"Marked by {junk.describe(mark, fields)}.")


def _activity_types(crm: PipedriveAccount, wanted: PipedrivePolicy) -> Check:
    active = {each.key: each.name for each in crm.activity_types() if each.active}
    if gone := [
        f"{key} (pipedrive.activity_types.{role})" for role, key in wanted.activity_types if key not in active
    ]:
        return failed(
            "Activity types",
            f"Missing or deactivated: {', '.join(gone)}.",
            f"Activate it in Pipedrive. {RUN_SETUP}",
        )
    return ok("Activity types", f"{', '.join(quoted(active[key]) for _, key in wanted.activity_types)}.")


def _clusters_and_pilot(
    crm: PipedriveAccount, fields: Mapping[str, Field], policy: Policy
) -> Iterator[Check]:
    cluster, filters = policy.pipedrive.cluster, {saved.id: saved.name for saved in crm.filters()}
    field, name = fields.get(cluster.key or ""), "Cluster field"
    if cluster.key is None:
        yield skipped(name, "Clusters are not written to Pipedrive.")
    elif field is None:
        yield failed(name, f"Pipedrive has no field with the key {cluster.key}.", RUN_SETUP)
    elif gone := [
        label for n, label in cluster_field.LABELS.items() if cluster.options.get(n) not in field.options
    ]:
        yield failed(name, f"{quoted(field.name)} has lost its option {', '.join(gone)}.", RUN_SETUP)
    elif gone := [
        label for n, label in cluster_field.LABELS.items() if cluster.filters.get(n) not in filters
    ]:
        yield warning(name, f"The filter of cluster {', '.join(gone)} is gone.", RUN_SETUP)
    else:
        yield ok(name, f"{quoted(field.name)} has its six options and filters.")

    pilot = policy.rollout.pilot_filter_id
    if pilot in filters:
        assert pilot is not None
        yield ok("Pilot", f"Only the people ignited with the filter {quoted(filters[pilot])} get messages.")
    elif pilot:
        yield failed(
            "Pilot", f"Pipedrive has no filter of people {pilot}.", "Correct rollout.pilot_filter_id."
        )


def _webhooks(crm: PipedriveAccount, url: str) -> Iterator[Check]:
    hooks = crm.webhooks()
    for entity in webhooks.PIPEDRIVE_ENTITIES:
        name, ours = f"Pipedrive webhook, {entity}", webhooks.pipedrive_hooks(hooks, url, entity)
        sound = [hook for hook in ours if not webhooks.fault_of(hook)]
        if not ours:
            yield failed(name, "There is none. Pipedrive deletes one that fails for three days.", RUN_SETUP)
        elif not sound:
            yield failed(name, f"It {webhooks.fault_of(ours[0])}.", RUN_SETUP)
        elif len(ours) > 1:
            yield warning(name, f"There are {len(ours)}, so each event comes that many times.", RUN_SETUP)
        elif (status := sound[0].last_status) and not 200 <= status < 300:
            yield warning(
                name, f"Its last delivery got HTTP {status}.", "Look at the logs of the feedback Lambda."
            )
        else:
            yield ok(
                name, "Its last delivery arrived." if status else "It exists, and has delivered nothing yet."
            )


def _budget(crm: PipedriveAccount, wanted: PipedrivePolicy) -> Check:
    name, company = "Pipedrive tokens", crm.daily_tokens
    if company is None:
        return skipped(
            name, f"Pipedrive does not tell the company's budget. Ours is {wanted.daily_tokens:,} a day."
        )
    finding = (
        f"We may take {wanted.daily_tokens:,} of the company's {company.limit:,} a day; "
        f"{company.remaining:,} are left."
    )
    if wanted.daily_tokens >= company.limit:
        return failed(
            name, finding, "Lower pipedrive.daily_tokens, to leave some for opt-outs and other integrations."
        )
    if company.remaining < company.limit * LOW_BUDGET:
        return warning(
            name, finding, "Find what spends them in Pipedrive's API usage dashboard, or buy more."
        )
    return ok(name, finding)
