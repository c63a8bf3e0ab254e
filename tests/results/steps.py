"""What leads and salespeople do in these tests."""

import re
from datetime import timedelta
from unittest.mock import patch

CHROME = "Mozilla/5.0 (Linux; Android 14; SM-A546E) AppleWebKit/537.36 Chrome/131.0.0.0 Mobile Safari/537.36"
UNLIMITED = {"per_day": {"email": 10_000, "whatsapp": 10_000}}


def link_in(message):
    return re.search(r"http\S+/c/\S+", message.text)[0]


def fetch(world, link, agent=CHROME, method="GET", **headers):
    return world.request(method, link, headers={"user-agent": agent, **headers})


def click(world, message):
    """Five minutes later, without a tick."""
    world.clock.set(world.clock.now() + timedelta(minutes=5))
    assert fetch(world, link_in(message)).status == 302


def deal(world, id, person_id, status="won", value=1000, **fields):
    edit = {"id": id, "person_id": person_id, "status": status, "value": value, **fields}
    world.api("POST", "/sandbox/deals", [edit])


def total(world, days=90):
    return world.api("GET", f"/api/results?days={days}")["total"]


def holding_out(*person_ids):
    """Fixes the draw: a unit is a control when its lowest id is one of these."""

    def draw(experiment, person_id):
        return "control" if person_id in person_ids else "nurtured"

    return patch("infinito.nurture.cadence.control_group.draw_arm", draw)
