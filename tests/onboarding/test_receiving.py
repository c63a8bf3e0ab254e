import json

from tests.onboarding.installation import infinito


def finding(name):
    checks = json.loads(infinito("doctor", "--json", expect=1).stdout)["checks"]
    return next(f"{c['verdict']}: {c['finding']} {c['remedy']}" for c in checks if c["name"] == name)


def test_setup_never_displaces_an_active_rule_set_and_doctor_names_what_cannot_be_heard(deployed, mx_records):
    theirs = deployed.active_rule_set = {"Metadata": {"Name": "theirs"}, "Rules": []}
    assert "reply_rule_set=theirs" in deployed.setup().stdout
    assert deployed.active_rule_set == theirs
    assert finding("E-mail replies").startswith("failed: The active receipt rule set lacks our rule")

    deployed.active_rule_set = {}
    deployed.setup()
    mx_records[:] = ["aspmx.example.org"]
    assert finding("E-mail replies").startswith("ok")
    assert "MX 10 inbound-smtp" in finding("MX record")

    deployed.receiving = {}
    deployed.sb.ses.production_access = False
    assert finding("E-mail replies").startswith("warning: They are not received")
