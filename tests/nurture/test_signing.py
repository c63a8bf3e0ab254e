from email.header import decode_header, make_header

import pytest

from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.signing import EmailSender, Owner, email_sender
from infinito.providers.ses.emails import Email, send_parameters

OURS = "conteudo@example.com"


@pytest.mark.parametrize(
    ("email", "owner", "expected"),
    [
        ({}, Owner("Carla", "carla@example.com"), EmailSender("Alfa")),
        ({"from_name": "Blog Alfa"}, None, EmailSender("Blog Alfa")),
        ({"from": "owner"}, None, EmailSender("Alfa")),
        (
            {"from": "owner"},
            Owner("Carla", "Carla@Example.com"),
            EmailSender("Carla", "carla@example.com", "Carla\nAlfa"),
        ),
        (
            {"from": "owner"},
            Owner("Carla", "carla@notexample.com"),
            EmailSender("Carla", None, "Carla\nAlfa"),
        ),
    ],
)
def test_an_owners_address_is_used_only_on_our_domain(email, owner, expected):
    assert (
        email_sender(Policy().patched({"email": email, "messages": {"company": "Alfa"}}), owner, OURS)
        == expected
    )


@pytest.mark.parametrize(
    "name", ["Construções e Incorporações São João do Paraíso Ltda. " * 2 + "é", "=?a?=", "Zé <x@y.com>"]
)
def test_any_name_stays_a_name_in_words_that_are_short_enough(name):
    source = send_parameters(Email("a@example.com", "s", "t", "", from_name=name), OURS, None)[
        "FromEmailAddress"
    ]
    assert str(make_header(decode_header(source))) == f"{name} <{OURS}>"
    assert source.isascii() and max(map(len, source.split())) <= 75


def test_bounces_of_an_owners_email_still_come_to_us():
    sent = send_parameters(Email("a@example.com", "s", "t", "", from_address="carla@example.com"), OURS, None)
    assert (sent["FromEmailAddress"], sent["FeedbackForwardingEmailAddress"]) == ("carla@example.com", OURS)


def test_email_comes_from_the_company_or_from_the_owner_who_signs_it(world):
    world.start(messages={"company": "Alfa, Blocos"})
    world.ticks()
    assert world.messages[0].headers["From"] == f'"Alfa, Blocos" <{OURS}>'

    assert world.policy(email={"from": "owner"})["email"]["from"] == "owner"
    world.work_next()
    (owner,) = world.rows("SELECT o.name, o.email FROM owners o JOIN leads ON owner_id = o.id")
    assert owner["email"] in world.messages[1].headers["From"]
    assert f"\n\n{owner['name']}\nAlfa, Blocos\n\n" in world.messages[1].text


def test_a_whatsapp_names_the_company_when_its_number_is_new_or_long_unheard(world):
    world.start(world.person(channels="whatsapp"), messages={"company": "Alfa"})
    world.ticks(3)
    world.work_next(channel="whatsapp")
    world.work("2027-08-02")

    assert ["— Equipe Alfa" in message.text for message in world.messages] == [True, False, True]
