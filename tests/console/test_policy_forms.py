import pytest

from infinito.console import readers
from infinito.console.policy_fields import sheets
from infinito.nurture.rules.policy import Policy
from tests.console.visitor import Visitor

PREVIEW, SAVE = "Preview the change", "Save the policy"


def leaves(document, path=""):
    for name, value in document.items():
        yield from leaves(value, f"{path}{name}.") if isinstance(value, dict) else [path + name]


def test_every_setting_has_a_field():
    fields = {setting.path for sheet in sheets(Policy()) for setting in sheet.settings}
    assert set(leaves(Policy().model_dump(mode="json"))) - fields == set()


def test_a_form_sent_as_it_came_changes_nothing(operator):
    for sheet in sheets(Policy()):
        page = operator.submit(operator.get(f"/console/cadence/policy/{sheet.name}"), PREVIEW)
        assert page.notice == "Nothing was changed.", sheet.name


def test_no_reasoning_is_told_apart_from_leaving_it_to_the_model(operator):
    page = operator.get("/console/cadence/policy/writing")
    options = {option.get("value"): option.text for option in page.all('[name$="reasoning_effort"] option')}
    assert (options[""], options["none"]) == ("The model's default", "No reasoning")
    assert (
        operator.submit(page, PREVIEW, {"model.reasoning_effort": "none"}).text(".differences b")
        == "No reasoning"
    )


def test_a_change_is_previewed_saved_and_reverted(scene, operator):
    page = operator.submit(operator.get("/console/cadence"), PREVIEW, {"cadence.mode": "clusters"})
    assert (
        page.text(".differences") == "Mode › How intervals are chosen By each person's frequency By cluster"
    )
    assert page.texts("#forecast .part")[0] == "E-mail Now After"
    assert "Content items needed" in page.text("#forecast .differs")
    assert scene.api("GET", "/api/policy")["cadence"]["mode"] == "frequency"
    assert operator.submit(page, "Keep editing").value("cadence.mode") == "clusters"
    assert "Rebooking" in operator.submit(page, SAVE).text("#job")
    assert scene.api("GET", "/api/policy")["cadence"]["mode"] == "clusters"

    earlier = operator.get("/console/cadence/history").all("main .card-head a")[0].get("href")
    operator.submit(operator.get(earlier), SAVE)
    assert scene.api("GET", "/api/policy")["cadence"]["mode"] == "frequency"


def test_two_editors_do_not_overwrite_each_other(scene, operator):
    form = operator.get("/console/cadence/policy/volume")
    preview = operator.submit(form, PREVIEW, {"email.daily_cap": "600"})
    scene.api("PATCH", "/api/policy", {"ignition": {"horizon_days": 5}})
    for page in (operator.submit(preview, SAVE), operator.submit(form, PREVIEW, {"email.daily_cap": "600"})):
        assert (page.status, "operator_key saved the policy" in page.alert) == (409, True)
        assert (page.value("email.daily_cap"), page.value("ignition.horizon_days")) == ("600", "5")
    operator.submit(operator.submit(page, PREVIEW), SAVE)
    saved = scene.api("GET", "/api/policy")
    assert (saved["email"]["daily_cap"], saved["ignition"]["horizon_days"]) == (600, 5)


def test_an_error_names_its_field_in_the_forms_own_terms(scene):
    operator = Visitor(scene, scene.operator_key, "pt-BR")
    typed = {"email.pause_bounce_rate": "7,5", "whatsapp.stop_words": "sair, chega"}
    page = operator.submit(operator.get("/console/cadence/policy/channels"), "Ver o efeito", typed)
    assert page.texts("[role=alert] li") == ["Pausar com esta taxa de devolução (%) : deve ser menor que 5%"]
    assert {name: page.value(name) for name in typed} == typed
    operator.submit(
        operator.submit(page, "Ver o efeito", {"email.pause_bounce_rate": "3,5%"}), "Salvar a política"
    )
    assert scene.api("GET", "/api/policy")["email"]["pause_bounce_rate"] == 0.035


def test_boxes_are_unticked_and_lead_types_come_and_go(scene, operator):
    def save(sheet, typed):
        operator.submit(
            operator.submit(operator.get(f"/console/cadence/policy/{sheet}"), PREVIEW, typed), SAVE
        )
        return scene.api("GET", "/api/policy")

    saved = save("oversight", {"review.clusters": "", "opt_out.legacy_link": ""})
    assert (saved["review"]["clusters"], saved["opt_out"]["legacy_link"]) == ([], False)
    typed = {"new_lead_type.name": "Perito", "new_lead_type.keywords": "perícia, laudo"}
    types = save("wording", typed | {"messages.lead_types.arquiteto.keywords": ""})["messages"]["lead_types"]
    assert (types["perito"]["keywords"], "arquiteto" in types) == (["perícia", "laudo"], False)


def test_numbers_and_dates_are_read_as_people_type_them():
    assert {readers.whole_number(text) for text in ("25000", "25.000", "25,000", "25 000")} == {25000}
    assert {float(readers.decimal_number(text)) for text in ("0,125", "0.125", ",125")} == {0.125}
    assert {str(readers.day(text)) for text in ("3/2/2027", "03-02-2027", "2027-02-03")} == {"2027-02-03"}
    for read, text in [
        (readers.whole_number, "2,5"),
        (readers.decimal_number, "1.000"),
        (readers.day, "30/02/2027"),
    ]:
        with pytest.raises(ValueError, match=r"must be|could mean"):
            read(text)
