"""The steps that concern Pipedrive, and the policy that describes it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from infinito.files import plain, quoted
from infinito.nurture.crm import cluster_field
from infinito.nurture.rules.crm_policy import ClusterField, JunkMark, PipedrivePolicy
from infinito.providers.pipedrive import Field
from infinito.sending.channels import Channel
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.failures import Failure
from infinito_tools.onboarding import junk, webhooks
from infinito_tools.onboarding.matching import Matcher
from infinito_tools.onboarding.pipedrive_account import PipedriveAccount
from infinito_tools.onboarding.setup.plan import Plan

NEW_TYPES = {
    "email": ("Nutrição Email", "email"),
    "whatsapp": ("Nutrição WhatsApp", "bubble"),
    "reply": ("Resposta de lead", "task"),
}
NEW_CONSENT_FIELD = "aceita_comunicacao"
NEW_CONSENT_OPTIONS = {
    "email_only": "Só Email",
    "whatsapp_only": "Só WhatsApp",
    "both": "Email e WhatsApp",
    "none": "Não aceita comunicação",
}


@dataclass
class CrmSetup:
    """`wanted` is the policy's Pipedrive section. Steps that create something fill in its ids."""

    plan: Plan
    crm: PipedriveAccount
    matcher: Matcher
    current: PipedrivePolicy

    def __post_init__(self) -> None:
        self.wanted: Json = self.current.model_dump(mode="json")
        self.creates = False

    def plan_fields(self, *, create_consent_field: bool) -> None:
        matcher, names = self.matcher, {each.key: each.name for each in self.matcher.fields}
        if create_consent_field and plain(NEW_CONSENT_FIELD) not in map(plain, names.values()):
            self._create(f"Create the person field {NEW_CONSENT_FIELD}", self._create_consent_field)
            self.plan.notes.append("The new consent field is empty for everyone, which means both channels.")
        else:
            consent = matcher.consent(self.current.consent)
            self.wanted["consent"] = consent.model_dump()
            labels = next(each.options for each in matcher.fields if each.key == consent.key)
            options = (f"{name} is {quoted(labels[id_])}" for name, id_ in consent if name != "key")
            self.plan.found["Consent"] = f"{quoted(names[str(consent.key)])}: {', '.join(options)}"
        for channel in Channel:
            frequency = matcher.frequency(channel, getattr(self.current, f"{channel}_frequency"))
            self.wanted[f"{channel}_frequency"] = frequency.model_dump()
            if frequency.key:
                self.plan.found[f"Frequency, {channel}"] = (
                    f"{quoted(names[frequency.key])}: {', '.join(frequency.options)}"
                )
        mark = self._junk_mark(matcher.fields)
        self.wanted["junk"] = mark.model_dump(mode="json")
        self.plan.found["Junk"] = junk.describe(mark, matcher.fields)

    def plan_activity_types(self) -> None:
        current, active = self.current.activity_types, [each for each in self.matcher.types if each.active]
        found = {
            channel.value: self.matcher.activity_type(channel, current.of(channel)) for channel in Channel
        }
        replies = [each for each in active if each.key == current.reply or each.name == NEW_TYPES["reply"][0]]
        for role, activity_type in (found | {"reply": next(iter(replies), None)}).items():
            if activity_type:
                self.wanted["activity_types"][role] = activity_type.key
                self.plan.found[f"Activity type, {role}"] = quoted(activity_type.name)
                continue
            self._create(f"Create the activity type {NEW_TYPES[role][0]}", partial(self._create_type, role))
            if role != "reply":
                self.plan.notes.append(
                    f"If n8n has a type for {role} under another name, give it with --{role}-type."
                )
        if found["email"] and found["email"] == found["whatsapp"]:
            raise Failure(
                "--email-type and --whatsapp-type must differ: the type tells an activity's channel."
            )

    def plan_clusters(self) -> None:
        if self._has_cluster_field(self.current.cluster):
            self.plan.found["Clusters"] = "the field and its six filters"
        else:
            self._create(
                f"Find or create the person field {cluster_field.FIELD_NAME} and its six filters",
                lambda: self.wanted.update(cluster=cluster_field.provide(self.crm).model_dump(mode="json")),
            )

    def has_open_activities(self) -> bool:
        """Before the first setup they cannot be ours, so something else is running the cadence."""
        types = {self.wanted["activity_types"][channel] for channel in Channel}
        page = self.crm.activities(done=False)
        while not any(activity.type in types for activity in page.items):
            if page.next_cursor is None:
                return False
            page = self.crm.activities(done=False, cursor=page.next_cursor)
        return True

    def plan_policy(self, api: Client, policy: Json, *, shadow: bool | None) -> None:
        sections = [name for name, value in self.wanted.items() if value != policy["pipedrive"][name]]
        rollout = {} if shadow in (None, policy["rollout"]["shadow"]) else {"rollout": {"shadow": shadow}}
        if not (sections or rollout or self.creates):
            return

        def write() -> None:
            patch = {"pipedrive": _replacing(policy["pipedrive"], self.wanted), **rollout}
            api.patch("/api/policy", patch, version=policy["version"])

        parts = [f"pipedrive.{name}" for name in sections] + ["the ids of what is created"] * self.creates
        parts += [f"shadow mode {'on' if shadow else 'off'}"] * bool(rollout)
        self.plan.add(f"Write the policy: {', '.join(parts)}", write)

    def plan_webhooks(self, url: str, secret: str, *, replace: bool) -> None:
        hooks = self.crm.webhooks()
        for entity in webhooks.PIPEDRIVE_ENTITIES:
            ours = webhooks.pipedrive_hooks(hooks, url, entity)
            kept = None if replace else next((hook for hook in ours if not webhooks.fault_of(hook)), None)
            for hook in ours:
                if hook is not kept:
                    why = webhooks.fault_of(hook) or ("repeats another" if kept else "is to be replaced")
                    self.plan.add(
                        f"Delete Pipedrive's webhook {hook.id} for {entity}, which {why}",
                        partial(self.crm.delete_webhook, hook.id),
                    )
            if kept is None:
                create = partial(
                    self.crm.create_webhook,
                    f"infinito: {entity}",
                    url + webhooks.PIPEDRIVE_PATH,
                    entity=entity,
                    user="infinito",
                    password=secret,
                )
                self.plan.add(f"Create Pipedrive's webhook for {entity}", create)

    def _create(self, description: str, take: Callable[[], None]) -> None:
        self.creates = True
        self.plan.add(description, take)

    def _create_type(self, role: str) -> None:
        self.wanted["activity_types"][role] = self.crm.create_activity_type(*NEW_TYPES[role]).key

    def _create_consent_field(self) -> None:
        made = self.crm.create_person_field(NEW_CONSENT_FIELD, "enum", list(NEW_CONSENT_OPTIONS.values()))
        ids = {label: id_ for id_, label in made.options.items()}
        self.wanted["consent"] = {"key": made.key} | {
            name: ids[label] for name, label in NEW_CONSENT_OPTIONS.items()
        }

    def _junk_mark(self, fields: Sequence[Field]) -> JunkMark:
        if self.matcher.choices.junk:
            return junk.mark_of(fields, self.matcher.choices.junk)
        if gone := junk.missing(self.current.junk, fields):
            raise Failure(
                f"Pipedrive no longer has {' or '.join(gone)}, which marked Junk. Give {junk.FLAG}."
            )
        if self.current.consent.key:
            return self.current.junk
        suggested = junk.suggestions(fields)
        question = "What marks a person as Junk? Labels or FIELD=OPTION, with semicolons between, or none"
        if answer := self.matcher.questions.text(question, "; ".join(suggested)):
            return junk.mark_of(fields, [entry for entry in answer.split(";") if entry.strip()])
        raise Failure(
            f"What marks a person as Junk? Give {junk.FLAG} LABEL, {junk.FLAG} FIELD=OPTION or "
            f"{junk.FLAG} none."
        )

    def _has_cluster_field(self, cluster: ClusterField) -> bool:
        found = next((each for each in self.matcher.fields if each.key == cluster.key), None)
        filter_ids = {saved.id for saved in self.crm.filters()} if found else set()
        return found is not None and all(
            cluster.options.get(number) in found.options and cluster.filters.get(number) in filter_ids
            for number in cluster_field.LABELS
        )


def _replacing(old: object, new: object) -> object:
    """The merge patch that turns `old` into `new`."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    changed = {
        name: _replacing(old.get(name), value) for name, value in new.items() if value != old.get(name)
    }
    return dict.fromkeys(old.keys() - new.keys()) | changed
