"""Random histories through the API and the routines, compared at each step with an independent model."""

import random
from dataclasses import dataclass, field
from datetime import datetime, timedelta

REFS = ("ana", "bia", "caio", "davi")
HISTORIES, STEPS = 12, 50


@dataclass
class ModelLead:
    state: str = "engaging"
    qualified: tuple | None = None  # when, with what score, and why
    sent: dict = field(default_factory=dict)  # content: (first, last)
    history: list = field(default_factory=list)  # (content, None) for a consumption, or (content, penalty)

    def score(self, catalogue):
        score = 0
        for content, penalty in self.history:
            score = max(0, score - penalty) if penalty else score + catalogue[content]["points"]
        return score


class History:
    def __init__(self, world, dice, seen):
        self.world, self.dice, self.seen = world, dice, seen
        self.threshold = 30
        self.tenant = world.tenant(self.threshold)
        self.leads = {self.tenant.lead(ref): ModelLead() for ref in REFS}
        self.catalogue = {}
        for _ in range(5):
            item = {**self.terms(), "consume_within_hours": dice.choice([1, 2, 4, None])}
            self.catalogue[self.tenant.content(**item)] = item

    def terms(self):
        return {"points": self.dice.randint(0, 20), "penalty": self.dice.choice([2, 4, 9, 0, None])}

    def any_content(self):
        return self.dice.choice(list(self.catalogue))

    def audience(self):
        return self.dice.sample(REFS, self.dice.randint(1, len(REFS)))

    def step(self):
        changes = [*[self.change_terms, self.change_state] * 2, self.change_threshold]
        self.dice.choice([*[self.send_or_resend, self.consume] * 3, *[self.let_time_pass] * 2, *changes])()

    def send_or_resend(self):
        content, now = self.any_content(), self.world.clock.now()
        for ref in self.audience():
            lead = self.leads[ref]
            body = {"identity_ref": ref, "content_id": content, "channel": "external"}
            eligible = lead.state in ("engaging", "qualified")
            assert self.tenant.request("POST", "/deliveries", body).status == (202 if eligible else 409)
            if eligible:
                lead.sent[content] = (lead.sent.get(content, [now])[0], now)
                self.seen.add("resend" if lead.sent[content][0] < now else "send")

    def consume(self):
        content = self.any_content()
        for ref in self.audience():
            lead = self.leads[ref]
            body = {"identity_ref": ref, "content_id": content, "type": "read"}
            assert self.tenant.request("POST", "/consumptions", body).status == (
                200 if content in lead.sent else 409
            )
            if content in lead.sent and (content, None) not in lead.history:
                self.seen.add("late consumption" if content in dict(lead.history) else "consumption")
                lead.history.append((content, None))
        self.qualify("consumption")

    def let_time_pass(self):
        self.world.tick(hours=self.dice.randint(1, 2))
        for lead in self.leads.values():
            for content, (first, _) in lead.sent.items():
                deadline, penalty = (
                    self.catalogue[content][key] for key in ("consume_within_hours", "penalty")
                )
                is_open = deadline and penalty and content not in dict(lead.history)
                if is_open and first + timedelta(hours=deadline) <= self.world.clock.now():
                    self.seen.add("floor" if penalty > lead.score(self.catalogue) else "penalty")
                    lead.history.append((content, penalty))

    def change_terms(self):
        content, terms = self.any_content(), self.terms()
        self.tenant.patch(f"/contents/{content}", **terms)
        self.catalogue[content] |= terms
        self.qualify("points_change")

    def change_threshold(self):
        self.threshold = self.dice.randint(8, 45)
        self.tenant.patch("/tenant", qualification_threshold=self.threshold)
        self.qualify("threshold_change")

    def change_state(self):
        ref, state = (
            self.dice.choice(REFS),
            self.dice.choice(["engaging", "inactive", "student"] + ["engaging"] * 2),
        )
        self.tenant.set_state(ref, state)
        lead = self.leads[ref]
        lead.state = "qualified" if state == "engaging" and lead.qualified else state
        self.qualify("state_change")

    def qualify(self, trigger):
        for lead in self.leads.values():
            if lead.state == "engaging" and lead.score(self.catalogue) >= self.threshold:
                lead.state = "qualified"
                lead.qualified = (self.world.clock.now(), lead.score(self.catalogue), trigger)
                self.seen.add(f"qualified by {trigger}")

    def compare(self):
        self.world.settle()
        moment = datetime.fromisoformat
        assert {
            lead["identity_ref"]: (lead["state"], lead["score"]) for lead in self.tenant.items("/leads")
        } == {ref: (lead.state, lead.score(self.catalogue)) for ref, lead in self.leads.items()}
        assert {
            (d["identity_ref"], d["content_id"]): (moment(d["first_sent_at"]), moment(d["last_sent_at"]))
            for d in self.tenant.items("/deliveries")
        } == {
            (ref, content): times for ref, lead in self.leads.items() for content, times in lead.sent.items()
        }
        facts = [
            fact["detail"] for fact in self.world.bus.facts if fact["detail"]["tenant_id"] == self.tenant.id
        ]
        assert sorted(
            (f["identity_ref"], moment(f["qualified_at"]), f["score"], f["trigger"]) for f in facts
        ) == [(ref, *lead.qualified) for ref, lead in self.leads.items() if lead.qualified]
        assert self.tenant.get("/audit")["breaches"] == []


def test_any_history_gives_the_models_scores_states_deliveries_and_facts(world):
    seen = set()

    for seed in range(HISTORIES):
        history = History(world, random.Random(seed), seen)
        for _ in range(STEPS):
            history.step()
            history.compare()

    # The histories are worth comparing only if they reach the hard cases.
    triggers = ("consumption", "points_change", "threshold_change", "state_change")
    assert seen >= {
        "resend",
        "late consumption",
        "penalty",
        "floor",
        *(f"qualified by {t}" for t in triggers),
    }
