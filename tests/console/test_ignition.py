from datetime import timedelta

import pytest

from tests.console.scene import ANA, CARLA, leave_by_the_old_link
from tests.console.visitor import Visitor

IGNITION, CONFIRM = "/console/cadence/ignition", "Save this pace and enrol"


def shown(page):
    return int(page.texts("#pace dd")[1].split()[0])


def saved(scene):
    scene.settle()
    return scene.api("GET", "/api/policy")["ignition"]["per_day"]["whatsapp"]


@pytest.fixture
def proposal(scene, operator):
    scene.pipedrive.put_people(
        [{"id": n, "name": "Ana", "phone": f"+551198765{n:04}"} for n in range(100, 300)]
    )
    return operator.get(
        operator.submit(operator.get(IGNITION), "Start a dry run", reach_by="29/01/2027").address
    )


def test_an_outdated_pace_is_proposed_again_before_anything_is_saved(scene, proposal):
    scene.clock.set(scene.clock.now() + timedelta(days=10))
    operator = Visitor(scene, scene.operator_key)

    again = operator.submit(operator.get(proposal.address), CONFIRM)
    assert ("nothing was saved" in again.notice, saved(scene)) == (True, 8)
    again = operator.get(again.address)
    assert shown(again) > shown(proposal) > 8
    operator.submit(again, CONFIRM)
    assert saved(scene) == shown(again)


def test_a_confirmed_pace_is_saved_however_long_its_job_waits(scene, operator, proposal):
    scene.queues.hold("jobs")
    operator.submit(proposal, CONFIRM)
    scene.clock.set(scene.clock.now() + timedelta(days=10))
    scene.queues.release("jobs")

    assert saved(scene) == shown(proposal)


def test_lists_name_leads_and_link_anyone_else_to_pipedrive(scene, operator):
    def links(page, selector):
        return {link.text_content(): link.get("href").split("/")[-2:] for link in page.all(f"{selector} a")}

    scene.pipedrive.put_person(51, name="Ivo Reis", email="ivo@example.com")
    left_out = links(operator.submit(operator.get(IGNITION), "Start a dry run"), "#job li")
    assert left_out["Carla Dias"] == ["leads", str(CARLA)]
    assert left_out["#51"] == ["person", "51"]

    scene.advance(timedelta(days=1), step=timedelta(hours=12))
    operator = Visitor(scene, scene.operator_key)
    assert links(operator.get(IGNITION), "#newcomers")["#51"] == ["person", "51"]

    leave_by_the_old_link(scene, ANA, 999)
    named = links(operator.get("/console/opt-outs"), "main .card")
    assert named == {"Ana Souza": ["leads", str(ANA)], "#999": ["person", "999"]}


def test_the_change_log_links_an_ignition_to_its_job_and_a_filter_to_the_newcomers(scene, operator):
    page = operator.submit(operator.get(IGNITION), "Enrol them, now and later")
    operator.submit(page, "Stop looking")

    links = {link.text: link.get("href") for link in operator.get("/console/changes").all("tbody a")}

    assert links["Started an ignition"] == f"/console/cadence/jobs/{scene.staged['job']}"
    assert links["Changed whether newcomers are enrolled"] == IGNITION
    assert links["Stopped looking for a filter's newcomers"] == IGNITION
