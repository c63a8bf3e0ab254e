"""A wrong mapping of the consent field must not rewrite what people chose."""

from infinito_tools.sandbox.stand_ins.pipedrive import defaults
from tests.console.visitor import Visitor

SWAPPED = {"pipedrive": {"consent": {"email_only": 395, "whatsapp_only": 394}}}


def start(world):
    world.start(world.person(1, consent=394), world.person(2, consent=395), world.person(3, consent=395))
    return next(f for f in world.pipedrive.account.person_fields if defaults.CONSENT_FIELD in f.values())


def test_a_mapping_that_the_labels_contradict_is_refused(world):
    start(world)
    answer = world.request("PATCH", "/api/policy", SWAPPED, key=world.operator_key)
    assert (answer.status, answer.json()["errors"][0]["field"]) == (422, "pipedrive.consent.email_only")
    assert "Somente WhatsApp" in answer.json()["detail"]

    world.pipedrive.fail("error", 5, on="personFields")
    assert world.request("PATCH", "/api/policy", SWAPPED, key=world.operator_key).status == 503
    assert world.api("GET", "/api/policy")["pipedrive"]["consent"]["email_only"] == 394


def test_a_swap_that_no_label_reveals_is_previewed_and_writes_nothing(world):
    for option in start(world)["options"]:
        option["label"] = f"Tipo {option['id']}"
    version = world.api("GET", "/api/policy")["version"]
    preview = world.api("PATCH", "/api/policy?dry_run=true", SWAPPED)["consent_options"]
    assert {each["meaning"]: (each["label"], each["reread"], each["written"]) for each in preview} == {
        "both": ("Tipo 396", 0, 0),
        "email_only": ("Tipo 395", 2, 0),
        "whatsapp_only": ("Tipo 394", 1, 0),
        "none": ("Tipo 397", 0, 0),
    }
    world.api("PATCH", "/api/policy", SWAPPED)
    page = Visitor(world.sandbox, world.operator_key).get(f"/console/cadence/history/{version}")
    assert "What happens to consent" in page.text() and "Tipo 394 (394)" in page.text()
    world.ticks()
    world.api("POST", f"/api/policy/history/{version}/revert")
    world.ticks()
    assert [world.consent(person_id) for person_id in (1, 2, 3)] == [394, 395, 395]


def test_the_preview_of_a_new_option_counts_the_people_to_be_written(world):
    next(option for option in start(world)["options"] if option["id"] == 395)["id"] = 500
    change = {"pipedrive": {"consent": {"whatsapp_only": 500}}}
    preview = world.api("PATCH", "/api/policy?dry_run=true", change)["consent_options"]
    assert {each["option_id"]: each["written"] for each in preview} == {396: 0, 394: 0, 500: 2, 397: 0}
