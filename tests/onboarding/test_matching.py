import pytest

from infinito.nurture.rules.crm_policy import ConsentField, FrequencyField, JunkMark
from infinito.providers.pipedrive import Field
from infinito.sending.channels import Channel
from infinito_tools.cli.failures import Failure
from infinito_tools.onboarding import junk
from infinito_tools.onboarding.matching import Choices, Matcher
from infinito_tools.onboarding.pipedrive_account import ActivityType
from infinito_tools.onboarding.policies import policy_in
from infinito_tools.onboarding.providers import web_address
from infinito_tools.onboarding.questions import Questions

OPTIONS = {1: "Não aceita comunicação", 2: "Só Email", 3: "SÓ WHATSAPP", 4: "Email e WhatsApp"}
FOUND = ConsentField(key="k", none=1, email_only=2, whatsapp_only=3, both=4)


def field(name="Aceita Comunicação", options=OPTIONS, key="k"):
    return Field(key, name, "enum", True, options)


def matcher(*fields, types=(), **choices):
    return Matcher(fields, types, Choices(**choices), Questions(may_ask=False))


def test_consent_is_found_by_its_names_and_never_by_the_default_ids():
    found = matcher(field(options=OPTIONS | {397: "Talvez"}))
    assert found.consent(ConsentField()) == FOUND
    assert "count as no consent: 'Talvez'" in found.notes[0]


def test_what_the_policy_names_survives_a_renaming():
    assert matcher(field("LGPD", dict.fromkeys(OPTIONS, "x"))).consent(FOUND) == FOUND


def test_unusual_names_can_be_given():
    odd = matcher(
        field("LGPD", OPTIONS | {1: "Bloqueado"}), consent_field="lgpd", consent_options=["none=bloqueado"]
    )
    assert odd.consent(ConsentField()) == FOUND


@pytest.mark.parametrize(
    ("found", "current", "message"),
    [
        (matcher(field("LGPD")), ConsentField(), "no person field named aceita_comunicacao.*'LGPD'"),
        (matcher(field(key="new")), FOUND, r"pipedrive.consent.key \(k\) is no longer in Pipedrive"),
        (matcher(field(), field(key="k2")), ConsentField(), "Several fields"),
        (matcher(field(options=OPTIONS | {1: "Bloqueado"})), ConsentField(), "--consent-option none=LABEL"),
        (matcher(field(options=OPTIONS | {5: "Nenhum"})), ConsentField(), "No single option"),
        (matcher(field(options={2: "a", 3: "b", 4: "c", 9: "Nenhum"})), FOUND, "option 1 .* was deleted"),
        (matcher(field(), consent_options=["both=Só Email"]), ConsentField(), "two meanings"),
    ],
)
def test_doubt_about_consent_is_a_refusal_that_names_its_cause(found, current, message):
    with pytest.raises(Failure, match=message):
        found.consent(current)


def test_a_frequency_field_may_be_missing_or_have_other_options():
    found = matcher(field("Frequência de E-mail", {7: "Mensal", 8: "Anual"}))
    assert found.frequency(Channel.EMAIL, FrequencyField()) == FrequencyField(key="k", options={"mensal": 7})
    assert found.frequency(Channel.WHATSAPP, FrequencyField()) == FrequencyField()
    assert ["'Anual'" in found.notes[0], "frequencia_whatsapp" in found.notes[1]] == [True, True]


def test_activity_types_are_found_by_name_and_not_confused_with_ordinary_ones():
    types = [
        ActivityType(1, "email", "E-mail", True),
        ActivityType(2, "nutrio_e_mail", "Nutrição - E-mail", True),
    ]
    found = matcher(types=types)
    assert found.activity_type(Channel.EMAIL, "nutricao_email") == types[1]
    assert found.activity_type(Channel.WHATSAPP, "nutricao_whatsapp") is None


def test_junk_is_labels_or_options_of_one_field():
    fields = [
        Field("label_ids", "Labels", "set", False, {14: "Junk"}),
        field("Situação", {5: "Lixo", 6: "Bom"}),
    ]
    assert junk.suggestions(fields) == ["Junk", "Situação=Lixo"]
    assert junk.mark_of(fields, ["junk", "situacao=lixo"]) == JunkMark(
        label_ids=(14,), key="k", option_ids=(5,)
    )
    with pytest.raises(Failure, match="'Spam' is not one option of 'Labels'"):
        junk.mark_of(fields, ["Spam"])


def test_an_address_is_taken_as_pasted_but_never_in_the_clear():
    assert (
        web_address(" acme.pipedrive.com/persons/list ", "x", origin_only=True)
        == "https://acme.pipedrive.com"
    )
    with pytest.raises(Failure, match="in the clear"):
        web_address("http://chat.example.com", "x")


def test_a_newer_stacks_policy_asks_for_the_same_version():
    with pytest.raises(Failure, match=r"email\.invented.*version"):
        policy_in({"version": 3, "email": {"invented": 1}})
