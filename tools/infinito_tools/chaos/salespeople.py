"""The people in Pipedrive, and what salespeople do to them and to their activities."""

from collections import Counter
from collections.abc import Container
from datetime import date, timedelta
from random import Random

from infinito_tools.chaos.evidence import CHANNELS, Evidence, OptOut
from infinito_tools.chaos.recipients import NOTICE
from infinito_tools.chaos.schedule import ZONE
from infinito_tools.chaos.witness import LONG_AGO, REFUSALS
from infinito_tools.sandbox.host import Sandbox
from infinito_tools.sandbox.stand_ins.base import Record
from infinito_tools.sandbox.stand_ins.pipedrive import defaults

FREQUENCIES = ("mensal", "bimestral", "semestral")
TWIN_EVERY = 8
RECENTLY = "2026-10-05"
_FIELDS = {"email": "email", "whatsapp": "phone"}
_CHANNELS = {key: channel for channel, key in defaults.ACTIVITY_TYPES.items()}


class Salespeople:
    """Each person has one story, so that the judge can tell what the product owed them."""

    def __init__(self, sandbox: Sandbox, evidence: Evidence, injected: Counter[str]) -> None:
        self._sandbox, self._crm, self._evidence, self._injected = (
            sandbox,
            sandbox.pipedrive,
            evidence,
            injected,
        )
        self._singles: list[int] = []
        self._twins: list[tuple[int, int]] = []
        self._junk: list[int] = []

    def set_up(self, number: int, random: Random) -> None:
        people: list[Record] = []
        for id_ in range(1, number + 1):
            person: Record = {
                "id": id_,
                "name": f"Ana Lima {id_}",
                "email": f"pessoa{id_}@example.com",
                "phone": f"+55319{80_000_000 + id_}",
                "consent": random.choices((None, 396, 394, 395, 397), (50, 42, 3, 3, 2))[0],
                "won": random.choice((0, 0, 1, 1, 2)),
                "lost": random.choice((0, 1)),
                "added": LONG_AGO if random.random() < 0.2 else RECENTLY,
                **{f"{channel}_frequency": random.choice(FREQUENCIES) for channel in CHANNELS},
            }
            if id_ % TWIN_EVERY:
                self._singles.append(id_)
            else:
                shared = {
                    field: people[-1][field] for field in random.choice((["email"], ["email", "phone"]))
                }
                person |= shared
                self._evidence.shared_addresses.update(shared.values())
                self._twins.append((self._singles.pop(), id_))
            people.append(person)
        self._crm.put_people(people)
        self._crm.take_webhooks()
        for person in people:
            self._note_restriction(person["id"], "a restriction that was there at the start", timedelta())

    def untouched(self, random: Random) -> int:
        """Someone whose addresses are still the first ones, and will stay so."""
        if self._twins and random.random() < 0.3:
            return random.choice(self._take_twins(random))
        return self._take_single(random)

    def alone(self, random: Random, among: Container[str] | None = None) -> Record | None:
        """Return someone with no twin and no opt-out, whom nothing else will befall.

        With `among`, one of their addresses must be in it.
        """
        people = map(self._crm.person, random.sample(self._singles, len(self._singles)))
        person = next(
            (p for p in people if among is None or p["email"] in among or p["phone"] in among), None
        )
        if person is None:
            return None
        self._singles.remove(person["id"])
        addresses = {person[field] for field in _FIELDS.values()}
        if any(opt_out.address in addresses for opt_out in self._evidence.opt_outs):
            return None
        self._evidence.restricted_by_hand.update(addresses)
        return person

    def restrict_in_crm(self, random: Random) -> None:
        # Pipedrive has no conditional write, so an edit made while the product writes this field is lost.
        if person := self.alone(random):
            self._crm.put_person(person["id"], consent=random.choice(list(REFUSALS)))
            self._note_restriction(person["id"], "a restriction set in the CRM", NOTICE)
            self._injected["opt-out in the CRM"] += 1

    def merge(self, random: Random) -> None:
        if self._twins and random.random() < 0.6:
            removed, survivor = self._take_twins(random)
        else:
            removed, survivor = self._take_single(random), self._take_single(random)
        refused = REFUSALS.get(self._crm.person(removed)["consent"], set())
        addresses = {(channel, self._crm.person(removed)[_FIELDS[channel]]) for channel in refused}
        for opt_out in self._evidence.opt_outs:
            opt_out.is_owed_to_crm |= (opt_out.channel, opt_out.address) in addresses
        deleted = self._evidence.deleted_activities
        deleted |= {(survivor, channel) for person_id, channel in deleted if person_id == removed}
        self._crm.merge(removed, survivor)
        self._injected["merge"] += 1

    def delete_person(self, random: Random) -> None:
        self._crm.delete_person(self.untouched(random))
        self._edited()

    def change_address(self, random: Random) -> None:
        """To a new address, or to someone else's."""
        person_id, (channel, field) = self._take_single(random), random.choice(list(_FIELDS.items()))
        address = f"novo{person_id}@example.com" if channel == "email" else f"+55319{70_000_000 + person_id}"
        if random.random() < 0.5:
            address = self._crm.person(self._take_single(random))[field]
            self._evidence.shared_addresses.add(address)
        self._crm.put_person(person_id, **{field: address})
        self._edited()

    def toggle_junk(self, random: Random) -> None:
        if self._junk and random.random() < 0.4:
            self._crm.put_person(self._junk.pop(), junk=False)
        else:
            self._junk.append(self.untouched(random))
            self._crm.put_person(self._junk[-1], junk=True)
        self._edited()

    def change_frequency(self, random: Random) -> None:
        frequency = {f"{random.choice(CHANNELS)}_frequency": random.choice(FREQUENCIES)}
        self._crm.put_person(random.choice(self._singles), **frequency)
        self._edited()

    def move_activity(self, random: Random) -> None:
        if activity := self._open_activity(random):
            self._crm.edit_activity(activity["id"], due_date=self._today() + timedelta(random.randrange(4)))

    def complete_activity(self, random: Random) -> None:
        if activity := self._open_activity(random):
            self._crm.edit_activity(activity["id"], done=True)

    def delete_activity(self, random: Random) -> None:
        if activity := self._open_activity(random):
            self._crm.edit_activity(activity["id"], deleted=True)
            self._evidence.deleted_activities.add((activity["person_id"], _CHANNELS[activity["type"]]))

    def add_activity(self, random: Random) -> None:
        person_id = random.choice([*self._singles, *(id_ for twins in self._twins for id_ in twins)])
        self._crm.add_activity(
            person_id, random.choice(CHANNELS), self._today() + timedelta(random.randrange(3))
        )
        self._edited()

    def _open_activity(self, random: Random) -> Record | None:
        """One that is due, if there is any: the product may be working on it at this moment."""
        ours = [a for a in self._crm.activities() if a["type"] in _CHANNELS and not a["done"]]
        due = [activity for activity in ours if activity["due_date"] <= str(self._today())]
        if not ours:
            return None
        self._edited()
        return random.choice(due[:20] or ours)

    def _note_restriction(self, person_id: int, how: str, notice: timedelta) -> None:
        person, binds_from = self._crm.person(person_id), self._sandbox.clock.now() + notice
        for channel in sorted(REFUSALS.get(person["consent"], ())):
            address = person[_FIELDS[channel]]
            self._evidence.opt_outs.append(
                OptOut("nurture", channel, address, how, binds_from, is_owed_to_crm=False)
            )

    def _take_single(self, random: Random) -> int:
        return self._singles.pop(random.randrange(len(self._singles)))

    def _take_twins(self, random: Random) -> list[int]:
        return random.sample(self._twins.pop(random.randrange(len(self._twins))), 2)

    def _today(self) -> date:
        return self._sandbox.clock.now().astimezone(ZONE).date()

    def _edited(self) -> None:
        self._injected["salesperson's edit"] += 1
