import pytest

from infra.installation import EXAMPLE, ContextError, read_installation


def test_replies_are_received_only_when_a_domain_is_given(lean, standard):
    assert lean.all("SES::ReceiptRule") == []
    rule = standard.one("SES::ReceiptRule")["Rule"]
    assert (rule["Recipients"], rule["ScanEnabled"]) == (["respostas.construtora.com.br"], True)
    (action,) = rule["Actions"]
    subscription = standard.one("SNS::Subscription", TopicArn=action["S3Action"]["TopicArn"])
    assert subscription["RawMessageDelivery"] and subscription["RedrivePolicy"]
    assert standard.one("CloudWatch::Alarm", AlarmName="infinito-nurture-mail-not-stored")


@pytest.mark.parametrize("domain", ["example.com", "respostas.example.org"])
def test_the_reply_domain_is_a_subdomain_so_that_the_companys_own_mail_stays_where_it_is(domain):
    with pytest.raises(ContextError, match="reply_domain must be a subdomain of example"):
        read_installation({**EXAMPLE, "reply_domain": domain})
