"""Undoing one stop leaves every other, and whoever comes back is written to again."""

import pytest

from infinito.nurture.consent import opting, unsigned
from infinito.nurture.store import takeover
from infinito.sending.channels import Channel
from tests.nurture.test_replies import decide, replies
from tests.nurture.test_unsigned_opt_outs import undo

EMAIL_ONLY, WHATSAPP_ONLY, BOTH = 394, 395, 396
THREAT = "Mais uma e eu vou no Procon"


def reached(world, *people, **policy):
    """Send these people their first e-mail, and return each address's link."""
    world.start(*people, **policy)
    world.work("2027-01-04")
    return {message.to: world.link(message) for message in world.messages}


def edit(world, person_id, **fields):
    world.pipedrive.put_person(person_id, **fields)
    world.ticks()


def reply(world, person_id, text):
    world.api("POST", f"/api/leads/{person_id}/replies", {"text": text, "channel": "email"})
    world.ticks()


def forge(world, person_id):
    world.post_form(f"/unsubscribe?pessoa_id={person_id}")
    world.ticks()


def written_to_later(world):
    already = len(world.messages)
    world.policy(rollout={"shadow": False})
    world.ticks(2)
    for day in ("2027-08-02", "2027-08-03"):
        world.work(day)
    return {message.to for message in world.messages[already:] if "X-Infinito-Notice" not in message.headers}


@pytest.mark.parametrize("times", [1, 2])
def test_an_unsigned_request_for_a_merged_id_can_be_undone(world, times):
    reached(world, world.person(1), world.person(2))
    world.pipedrive.merge(1, 2)
    world.ticks()
    for _ in range(times):
        forge(world, 1)

    undo(world)

    assert written_to_later(world) == {world.email(2)}


def test_undoing_an_unsigned_request_leaves_the_stop_of_a_former_twin(world):
    links = reached(world, world.person(1), world.person(2))
    edit(world, 2, email=world.email(1))
    forge(world, 2)
    edit(world, 2, email="nova@example.com")
    world.post_form(links[world.email(1)])

    undo(world)

    assert world.email(1) not in written_to_later(world)


def test_undoing_unsigned_requests_leaves_a_reply_that_came_between_two_of_them(world):
    reached(world, world.person(1), world.person(2))
    forge(world, 2)
    reply(world, 1, "SAIR")
    edit(world, 2, email=world.email(1))
    forge(world, 1)

    undo(world)

    assert written_to_later(world) == set()


@pytest.mark.parametrize("limit", [0, 10])
def test_undoing_leaves_another_callers_request_whose_person_has_left_the_address(world, limit):
    twins = world.person(1), world.person(2, email=world.email(1))
    reached(world, *twins, opt_out={"legacy_requests_per_day": limit})
    unsigned.receive(world.worker("opt_out"), 1, "0123456789ab")
    forge(world, 2)
    edit(world, 2, email="nova@example.com")

    undo(world, "0123456789ab")

    assert written_to_later(world) == set()


def test_coming_back_from_another_address_while_the_stop_is_still_unwritten(world):
    (first,) = reached(world).values()
    edit(world, 1, email="nova@example.com")
    world.work_next()
    world.policy(rollout={"shadow": True})
    world.post_form(world.link())
    edit(world, 1, email=world.email(1))

    world.post_form(first, "choice=resume")

    assert written_to_later(world) == {world.email(1)}


def test_someone_with_a_twin_comes_back_twice_between_two_writes(world):
    (link,) = reached(world, world.person(1), world.person(2, email=world.email(1))).values()
    world.post_form(link)
    world.ticks(2)

    for choice in ("resume", "stop", "resume"):
        world.post_form(link, f"choice={choice}")

    assert written_to_later(world) == {world.email(1)}


def test_an_undoing_leaves_an_unwritten_stop_from_an_earlier_address(world):
    (link,) = reached(world).values()
    world.policy(rollout={"shadow": True})
    world.post_form(link)
    edit(world, 1, email="nova@example.com")
    forge(world, 1)

    undo(world)

    assert written_to_later(world) == set()


def test_an_undoing_leaves_the_stop_that_a_new_twin_brought_along(world):
    links = reached(world, world.person(1), world.person(2))
    reply(world, 1, THREAT)
    world.post_form(links[world.email(2)])
    world.ticks()
    edit(world, 2, email=world.email(1))

    decide(world, replies(world)[0], "other")

    assert (written_to_later(world), world.consent(2)) == (set(), WHATSAPP_ONLY)


@pytest.mark.parametrize("shadow", [False, True])
@pytest.mark.parametrize("how", ["merged", "deleted"])
def test_an_undoing_leaves_a_restriction_inherited_from_another_record(world, how, shadow):
    reached(world, world.person(1, consent=BOTH), world.person(2))
    world.policy(rollout={"shadow": shadow})
    edit(world, 2, consent=WHATSAPP_ONLY, email=world.email(2 if how == "merged" else 1))
    forge(world, 1)
    if how == "merged":
        world.pipedrive.merge(2, 1)
    else:
        world.pipedrive.delete_person(2)
    world.ticks()

    undo(world)

    assert written_to_later(world) == set()


@pytest.mark.parametrize("shadow", [False, True])
def test_a_misreading_leaves_an_opt_out_from_a_channel_with_no_address(world, shadow):
    reached(world)
    world.policy(rollout={"shadow": shadow})
    reply(world, 1, THREAT)
    world.api("POST", "/api/leads/1/opt-out", {"channel": "whatsapp"})
    world.ticks()

    decide(world, replies(world)[0], "other")

    assert (written_to_later(world), world.consent()) == ({world.email(1)}, EMAIL_ONLY)


def test_an_unwritten_undoing_gives_way_to_a_later_restriction_in_pipedrive(world):
    reached(world)
    world.policy(rollout={"shadow": True})
    forge(world, 1)
    undo(world)

    edit(world, 1, consent=WHATSAPP_ONLY)

    assert (written_to_later(world), world.consent()) == (set(), WHATSAPP_ONLY)


@pytest.mark.parametrize(("how", "reason"), [("comes_back", None), ("misread", "opted_out")])
def test_an_unwritten_stop_covers_a_new_number_unless_the_person_has_come_back(world, how, reason):
    (link,) = reached(world).values()
    world.policy(rollout={"shadow": True})
    world.api("POST", "/api/leads/1/opt-out", {"channel": "whatsapp"})
    edit(world, 1, phone=world.phone(1))
    if how == "comes_back":
        world.post_form(link, "choice=resume_other")
    else:
        world.api("POST", "/api/leads/1/replies", {"text": THREAT, "channel": "whatsapp"})
        decide(world, replies(world)[0], "other")

    written_to_later(world)

    assert world.reason(1, "whatsapp") == reason


@pytest.mark.parametrize("person_id", [1, 999])
def test_a_repeated_stop_with_no_address_is_noted_once(world, person_id):
    world.start(world.person(1, "whatsapp"))

    for _ in range(3):
        world.post_form(f"/unsubscribe?pessoa_id={person_id}")

    assert world.events(person_id).count("opted_out") == 1


@pytest.mark.parametrize("mistake", ["forged", "misread"])
def test_an_undoing_leaves_an_unwritten_stop_from_before_the_person_was_read(world, mistake):
    world.policy(rollout={"shadow": True})
    with world.worker("admin").unit() as unit:
        opting.opt_out_person(unit, 1, Channel.EMAIL, source=takeover.IMPORT_SOURCE)
    world.start()

    if mistake == "forged":
        forge(world, 1)
        undo(world)
    else:
        reply(world, 1, THREAT)
        decide(world, replies(world)[0], "other")

    assert (written_to_later(world), world.consent()) == (set(), WHATSAPP_ONLY)


def lift(world, person_id):
    world.api("POST", f"/api/leads/{person_id}/lift", {"channel": "email", "why": "Pediu por telefone."})


@pytest.mark.parametrize("stops", ["before", "after"])
def test_lifting_the_opt_out_of_a_merged_id_brings_the_survivor_back(world, stops):
    link = reached(world, world.person(1), world.person(2))[world.email(1)]
    if stops == "before":
        world.post_form(link)
    world.pipedrive.merge(1, 2)
    world.ticks()
    if stops == "after":
        world.post_form(link)
    world.ticks()

    lift(world, 1)

    assert written_to_later(world) == {world.email(2)}


def test_lifting_another_block_of_a_merged_id_leaves_the_survivors_opt_out(world):
    links = reached(world, world.person(1), world.person(2))
    reply(world, 1, "Pessoa errada, não sou a Marina")
    world.post_form(links[world.email(2)])
    world.pipedrive.merge(1, 2)
    world.ticks()
    assert [entry["reason"] for entry in world.lead(1)["suppressions"]] == ["wrong_person"]

    lift(world, 1)

    assert (world.lead(1)["suppressions"], written_to_later(world)) == ([], set())
