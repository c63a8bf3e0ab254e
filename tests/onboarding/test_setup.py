from datetime import timedelta

import pytest

from infinito_tools.sandbox.deployment import PIPEDRIVE_POLICY
from infinito_tools.sandbox.stand_ins.pipedrive import defaults
from tests.onboarding.installation import TODAY, Installation, infinito, person, writes_to

NOTHING = "Nothing to do"


def account_shape(sb):
    account = sb.pipedrive.account
    kinds = (account.person_fields, account.activity_types, account.filters, account.subscriptions)
    return [len(each) for each in (*kinds, sb.chatwoot.account.records.subscriptions)]


def test_setup_takes_a_fresh_stack_to_its_first_messages_and_then_has_nothing_to_do(deployed):
    sb = deployed.sb
    planned = deployed.setup("--inbox", "vendas2", "--dry-run").stdout
    assert "Create Pipedrive's webhook for person" in planned and sb.pipedrive.token not in planned
    assert (writes_to(sb.pipedrive), writes_to(sb.chatwoot), deployed.credentials()) == ([], [], {})

    done = deployed.setup("--inbox", "vendas2").stdout
    assert sb.operator_key not in done and sb.webhook_secret not in done
    policy = sb.api("GET", "/api/policy")
    for name, section in PIPEDRIVE_POLICY.items():
        assert policy["pipedrive"][name].items() >= section.items()
    assert (len(policy["pipedrive"]["cluster"]["filters"]), policy["rollout"]["shadow"]) == (6, False)
    assert NOTHING in infinito("setup", "--yes").stdout

    deployed.add_content(2)
    sb.pipedrive.put_people([person(1)])
    sb.api("PATCH", "/api/policy", {"cadence": {"channel_gap_days": 0}})
    deployed.ignite()
    sb.advance(timedelta(minutes=10))
    assert {message.channel for message in sb.messages} == {"email", "whatsapp"}
    sb.chatwoot.reply("+5531987650001", "sair")
    sb.settle()
    assert deployed.open_touch(1, "whatsapp") is None
    assert sb.outside.refused_webhooks == []


def test_a_setup_that_loses_each_answer_in_turn_ends_with_one_of_everything(deployed):
    sb = deployed.sb
    del sb.pipedrive.account.activity_types[2:]
    fields, types, *_ = account_shape(sb)
    for stand_in, path in (
        (sb.pipedrive, "activityTypes"),
        (sb.pipedrive, "personFields"),
        (sb.pipedrive, "filters"),
        (sb.pipedrive, "webhooks"),
        (sb.chatwoot, "webhooks"),
    ):
        stand_in.fail("lost_reply", on=f"POST .*{path}")
        assert "Run `infinito setup` again" in deployed.setup(expect=5).stderr
    deployed.setup()
    assert account_shape(sb) == [fields + 1, types + 2, 6, 3, 1]
    assert deployed.credentials()["chatwoot_webhook_secret"] == sb.chatwoot.webhook_secret
    assert NOTHING in deployed.setup().stdout


def test_shadow_mode_is_on_before_n8ns_activities_can_reach_us(deployed):
    sb = deployed.sb
    sb.pipedrive.put_people([person(1), person(2)])
    sb.pipedrive.add_activity(1, "email", TODAY)
    sb.pipedrive.fail("error", on="POST .*webhooks")
    deployed.setup(expect=5)
    assert sb.api("GET", "/api/status")["shadow"] is True
    assert "Vendas1, at its full cap" in deployed.setup("--inbox", "1").stdout
    deployed.add_content(1)
    sb.pipedrive.add_activity(2, "email", TODAY)
    sb.advance(timedelta(minutes=15))
    assert (deployed.open_touch(2)["state"], sb.messages) == ("ready", [])


def test_it_asks_for_what_it_cannot_find(deployed):
    account = deployed.sb.pipedrive.account
    account.person_field(defaults.CONSENT_FIELD)["name"] = "LGPD"
    account.person_field(defaults.CONSENT_FIELD)["options"][3]["label"] = "Bloqueado"
    model_key, field, option, junk, inboxes = "", "9\n1", "4", "Lead quente; junk", "1, 3"
    answers = "\n".join((model_key, field, option, junk, inboxes))
    deployed.setup(input=f"{answers}\nn\n", expect=1)
    assert writes_to(deployed.sb.pipedrive) == []
    deployed.setup(input=f"{answers}\ny\n")
    policy = deployed.sb.api("GET", "/api/policy")["pipedrive"]
    assert (policy["consent"]["none"], policy["junk"]["label_ids"]) == (397, [13, 14])
    assert [sender["name"] for sender in deployed.sb.api("GET", "/api/senders")["items"]] == [
        "Vendas1",
        "Vendas3",
    ]


def test_bad_input_is_named_and_changes_nothing(deployed):
    sb = deployed.sb
    official = sb.chatwoot.add_inbox("Oficial", "official")
    for arguments, code, message in (
        (("--pipedrive-token", "wrong"), 3, "Pipedrive answered 401"),
        (("--chatwoot-token", "wrong"), 3, "Chatwoot answered 401"),
        (("--model-url", sb.model.base_url, "--model-key", "wrong"), 3, "the model's key"),
        (("--inbox", "Vendas9"), 2, "'Vendas9' is not one of Chatwoot's inboxes"),
        (("--inbox", official), 2, "needs its templates"),
        (("--junk", "Spam"), 2, "'Spam' is not one option"),
        (("--email-type", "Nutrição WhatsApp"), 2, "must differ"),
    ):
        assert message in deployed.setup(*arguments, expect=code).stderr
    assert (writes_to(sb.pipedrive), writes_to(sb.chatwoot), deployed.credentials()) == ([], [], {})
    assert sb.api("GET", "/api/status")["is_set_up"] is False


def test_a_consent_field_is_created_only_on_request(deployed):
    account = deployed.sb.pipedrive.account
    account.person_fields.remove(account.person_field(defaults.CONSENT_FIELD))
    assert "nobody's consent is known" in deployed.setup(expect=2).stderr
    deployed.setup("--create-consent-field")
    consent = deployed.sb.api("GET", "/api/policy")["pipedrive"]["consent"]
    labels = {option["id"]: option["label"] for option in account.person_field(consent["key"])["options"]}
    assert labels[consent["none"]] == "Não aceita comunicação"
    assert NOTHING in deployed.setup("--create-consent-field").stdout


@pytest.mark.parametrize("arguments", [(), ("--replace-webhooks",)])
def test_broken_and_repeated_webhooks_are_replaced_and_others_left_alone(deployed, arguments):
    crm = deployed.sb.pipedrive
    crm.subscribe("http://127.0.0.1/n8n", entity="person")
    for entity in ("person", "person", "deal"):
        crm.subscribe(f"{deployed.sb.url}/webhooks/pipedrive", "old", entity=entity)
    crm.account.subscriptions[-1]["last_http_status"] = 401
    deployed.setup(*arguments, chatwoot=False)
    current = deployed.sb.webhook_secret
    assert sorted(
        (hook["event_object"], str(hook["http_auth_password"])) for hook in crm.account.subscriptions
    ) == [
        ("activity", current),
        ("deal", current),
        ("person", "None"),
        ("person", current if arguments else "old"),
    ]


def test_the_wallet_gets_chatwoot_and_nothing_else(open_sandbox):
    both = Installation.fresh(open_sandbox(configure=False))
    both.setup()
    assert sorted(both.credentials("wallet")) == [
        f"chatwoot_{name}" for name in ("account_id", "token", "url", "webhook_secret")
    ]
    both.sb.chatwoot.reply("+5531987650001", "oi")
    both.sb.settle()
    assert (len(both.sb.chatwoot.account.records.subscriptions), both.sb.outside.refused_webhooks) == (2, [])


def test_setup_asks_for_the_voice_last_and_takes_it_from_options_too(deployed):
    def messages():
        return deployed.sb.api("GET", "/api/policy")["messages"]

    assert "do not say who is writing" in deployed.setup("--yes").stdout
    assert "no_company" in str(deployed.sb.api("GET", "/api/status"))
    deployed.setup(input="\nAlfa\n\nblocos\n\nbarato, promoção\n\n")
    assert (messages()["company"], messages()["voice"]["never_say"]) == ("Alfa", ["barato", "promoção"])

    deployed.setup("--yes", "--tone", "Direto")
    assert (messages()["voice"]["tone"], messages()["voice"]["offer"]) == ("Direto", "blocos")
