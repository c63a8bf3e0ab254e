import json

import pytest

from infra.assets import ROOT
from infra.installation import ContextError, read_installation
from infra.sizes import SIZES

ADDRESSES = {"email_from": "conteudo@construtora.com.br", "alarm_email": "ti@construtora.com.br"}
CERTIFICATE = "arn:aws:acm:sa-east-1:123456789012:certificate/12345678-1234-1234-1234-123456789012"


def test_with_no_context_the_installation_is_a_lean_example_of_both_services():
    installation = read_installation({})
    assert installation.is_example
    assert (installation.size, installation.services) == (SIZES["lean"], ("nurture", "wallet"))


def test_the_committed_context_is_valid():
    assert read_installation(json.loads((ROOT / "cdk.json").read_text())["context"]).services


@pytest.mark.parametrize("key", ADDRESSES)
@pytest.mark.parametrize("domain", ["example.com", "mail.example.org", "empresa.test"])
def test_one_address_copied_from_the_docs_makes_it_an_example(key, domain):
    assert read_installation({**ADDRESSES, key: f"a@{domain}"}).is_example


def test_a_domain_that_only_resembles_the_example_is_real():
    assert not read_installation({**ADDRESSES, "email_from": "a@myexample.com"}).is_example


def test_the_command_line_and_json_say_the_same():
    typed = {"services": ["wallet"], "workers": False, "backup_days": 1, "reserve_concurrency": True}
    text = {"services": "wallet", "workers": "false", "backup_days": "1", "reserve_concurrency": "true"}
    installation = read_installation(text)
    assert installation == read_installation(typed)
    assert (installation.services, installation.workers, installation.backup_days) == (("wallet",), False, 1)


@pytest.mark.parametrize(
    ("given", "missing"),
    [
        ({"email_from": ADDRESSES["email_from"]}, "alarm_email"),
        ({"alarm_email": ADDRESSES["alarm_email"]}, "email_from"),
        ({"domain_name": "nutricao.construtora.com.br"}, "certificate_arn"),
        ({"certificate_arn": CERTIFICATE}, "domain_name"),
    ],
)
def test_a_missing_value_is_named(given, missing):
    with pytest.raises(ContextError, match=f"^The context value {missing} is missing"):
        read_installation(given)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("size", "huge"),
        ("size", ""),
        ("services", "nurture,crm"),
        ("services", []),
        ("email_from", "Vendas <vendas@construtora.com.br>"),
        ("email_from", "joão@construtora.com.br"),
        ("alarm_email", "ti"),
        ("wallet_email_from", "comunidade@outra.com.br"),
        ("domain_name", "https://nutricao.construtora.com.br"),
        ("certificate_arn", "12345678"),
        ("runbook_url", "wiki"),
        ("backup_days", 0),
        ("backup_days", 36),
        ("backup_days", 1.5),
        ("requests_per_second", True),
        ("workers", "off"),
        ("snapshot", "two words"),
        ("rds_ca_bundle", "no-such-file.pem"),
    ],
)
def test_a_wrong_value_is_named(key, value):
    with pytest.raises(ContextError, match=f"^The context value {key} must be"):
        read_installation({**ADDRESSES, key: value})


@pytest.mark.parametrize(("typo", "meant"), [("service", "services"), ("alarmEmail", "alarm_email")])
def test_a_misspelt_key_is_not_ignored(typo, meant):
    with pytest.raises(ContextError, match=f"{typo} is unknown: did you mean {meant}"):
        read_installation({typo: "wallet"})


def test_the_cdks_own_keys_are_left_alone():
    theirs = {"aws:cdk:bundling-stacks": ["**"], "acknowledged-issue-numbers": [1], "cli-telemetry": False}
    assert read_installation(theirs) == read_installation({})
