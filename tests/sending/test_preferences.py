"""The recipient's pages tell the truth, and each choice does what it says."""

from datetime import date

import pytest
from lxml import html

from functions.manifest import NURTURE
from tests.nurture.conftest import World


def link_of(world, number=0):
    email = [message for message in world.messages if message.channel == "email"][number]
    return "/" + email.headers["List-Unsubscribe"].split(">")[0].split("/", 3)[3]


def page_at(world, target):
    return html.fromstring(world.request("GET", target).text)


def choices(world):
    return page_at(world, f"{link_of(world)}?preferencias=1").xpath("//input[@type='radio']/@value")


def choose(world, choice):
    """Post as the page's own form does, and return the text of the page that follows."""
    answer = world.request("POST", link_of(world), body=f"pagina=1&choice={choice}".encode())
    assert answer.status == 303
    page = page_at(world, link_of(world) + answer.headers["location"])
    assert page.forms == []
    return page.find(".//main").text_content()


@pytest.fixture
def world(open_sandbox):
    return World(open_sandbox(NURTURE))


def test_stopping_and_coming_back(service):
    service.start("email")
    service.send()
    world = service.world

    assert "Inscrição cancelada" in choose(world, "stop")
    again = page_at(world, link_of(world))
    assert ("já está cancelada" in again.findtext(".//h1"), again.forms) == (True, [])
    assert "Você recebe e-mails" in choose(world, "resume")
    assert not service.is_suppressed()
    # Back shows the first answer's address again.
    assert page_at(world, f"{link_of(world)}?feito=stop").findtext(".//h1") == "Suas preferências"


def test_a_link_that_was_cut_or_gained_a_slash_gives_a_page_that_names_the_company(service):
    if service.name == "nurture":
        service.world.policy(messages={"company": "Escola"})
    service.start("email")
    service.send()
    link = link_of(service.world)
    stem = link.rpartition("/")[0]

    for target, title in (
        (f"{link}/", "Cancelar inscrição?"),
        *((cut, "Este link não funciona") for cut in (stem, f"{stem}/", link[:-9])),
    ):
        page = page_at(service.world, target)
        assert (page.findtext(".//h1"), page.findtext(".//header")) == (title, "Escola")


def test_whatsapp_can_be_stopped_and_brought_back(service):
    service.start("both" if service.name == "nurture" else "email")
    service.channel = "email"
    for _ in range(2):  # in nurture, WhatsApp has the first day
        service.send()

    assert "não receberá mais mensagens no WhatsApp" in choose(service.world, "stop_other")
    assert service.is_suppressed()
    assert "Você recebe mensagens no WhatsApp" in choose(service.world, "resume_other")
    assert not service.is_suppressed()


@pytest.mark.parametrize("mode", ["frequency", "clusters"])
def test_less_often_holds_for_every_later_touch_until_it_is_undone(world, mode):
    world.start(cadence={"mode": mode})
    world.work_next()
    usual = world.open_touch()["due_date"]

    assert "no máximo duas vezes por ano" in choose(world, "email:semestral")
    assert world.open_touch()["due_date"][:7] == "2027-07"
    world.policy(cadence={"frequency": {"mensal": 10}, "clusters": {"6": {"email": 10}}})
    world.ticks()
    assert world.open_touch()["due_date"][:7] == "2027-07"
    world.policy(cadence={"frequency": None, "clusters": None})
    choose(world, "email:usual")
    assert world.open_touch()["due_date"] == usual
    choose(world, "email:semestral")
    world.work_next()
    assert world.open_touch()["due_date"] > "2028"


@pytest.mark.parametrize("how", ["moved", "adopted"])
def test_less_often_postpones_a_salespersons_day_and_never_hastens_it(world, how):
    world.start()
    world.work_next()
    if how == "adopted":
        world.pipedrive.add_activity(1, "email", "2027-02-15")
    edit = {"due_date": "2027-02-15"} if how == "moved" else {"deleted": True}
    world.pipedrive.edit_activity(world.open_touch()["activity_id"], **edit)
    world.sync()

    choose(world, "email:mensal")
    assert world.open_touch()["due_date"] == "2027-02-15"
    choose(world, "email:semestral")
    world.work("2027-02-15")
    assert (len(world.messages), world.activities()[-1]["due_date"][:7]) == (1, "2027-07")


def test_less_often_outlives_a_merge(world):
    world.start(world.person(1), world.person(2))
    world.work("2027-01-04")
    chooser = int(world.messages[0].to[4])
    choose(world, "email:semestral")
    world.pipedrive.merge(chooser, 3 - chooser)
    world.sync()
    world.work_next(3 - chooser)

    latest = max(message.at for message in world.messages).date()
    assert (date.fromisoformat(world.open_touch(3 - chooser)["due_date"]) - latest).days > 150


def test_the_person_can_end_their_own_pause_and_no_other_hold(world):
    world.start()
    world.work_next()

    assert "04/04/2027" in choose(world, "pause:90")
    assert world.open_touch()["due_date"] == "2027-04-05"
    choose(world, "unpause")
    assert world.open_touch()["due_date"] == "2027-02-02"

    world.api("POST", "/api/leads/1/hold", {"until": "2027-06-01"})
    choose(world, "pause:30")
    choose(world, "unpause")
    assert world.lead()["held_until"] == "2027-06-01"


@pytest.mark.parametrize(("pauses_first", "until"), [(False, "2027-03-01"), (True, "2027-02-03")])
def test_ending_a_pause_leaves_the_shorter_hold_beneath_it(world, pauses_first, until):
    world.start()
    world.work_next()
    if not pauses_first:
        world.api("POST", "/api/leads/1/hold", {"until": until})
    choose(world, "pause:90")
    if pauses_first:
        world.api("POST", "/api/leads/1/replies", {"text": "Obrigado!"})

    choose(world, "unpause")
    choose(world, "unpause")
    assert world.lead()["held_until"] == until


def test_someone_who_gets_no_email_is_not_told_that_they_do(world):
    world.start()
    world.work_next()
    world.pipedrive.put_person(1, junk=True)
    world.sync()

    assert "não enviamos e-mails" in page_at(world, f"{link_of(world)}?preferencias=1").text_content()
    assert choices(world) == ["stop"]


def test_an_earlier_address_can_undo_only_its_own_opt_out(world):
    world.start(world.person(channels="both"), cadence={"channel_gap_days": 0})
    world.work_next()
    world.pipedrive.put_person(1, email="outra@example.com")
    world.sync()
    assert choices(world) == ["stop"]
    choose(world, "stop")
    choose(world, "resume")
    assert world.lead()["suppressions"] == []

    choose(world, "stop")
    world.api("POST", "/api/leads/1/opt-out", {"channel": "email"})
    choose(world, "resume")
    assert [row["source"] for row in world.lead()["suppressions"]] == ["operator"]


@pytest.mark.parametrize("order", [(0, 1), (1, 0), (1,)])
def test_an_earlier_address_does_not_undo_another_earlier_ones_stop(world, order):
    world.start()
    for address in ("segunda@example.com", "terceira@example.com"):
        world.work_next()
        world.pipedrive.put_person(1, email=address)
        world.sync()
    for number in order:
        world.request("POST", link_of(world, number))
    world.ticks()

    choose(world, "resume")
    world.ticks()

    assert [row["source"] for row in world.lead()["suppressions"]] == ["earlier_address"]
    assert world.consent() == 395


def test_an_earlier_address_does_not_undo_a_held_request(world):
    world.start(opt_out={"legacy_requests_per_day": 0})
    world.work_next()
    world.pipedrive.put_person(1, email="nova@example.com")
    world.sync()
    choose(world, "stop")
    world.post_form("/unsubscribe?pessoa_id=1")

    choose(world, "resume")

    assert [row["reason"] for row in world.lead()["suppressions"]] == ["opted_out", "opt_out_held"]


def test_an_earlier_address_does_not_undo_the_stop_of_a_twins_earlier_one(world):
    world.start(world.person(1), world.person(2))
    world.work("2027-01-04")
    for number in (0, 1):
        world.pipedrive.put_person(number + 1, email="nova@example.com")
    world.sync()
    for number in (0, 1):
        world.request("POST", link_of(world, number))

    choose(world, "resume")

    assert [row["source"] for row in world.lead()["suppressions"]] == ["earlier_address"]


@pytest.mark.parametrize(("restricted_by", "consent"), [(None, 396), ("salesperson", 395), ("operator", 395)])
def test_an_earlier_address_sets_the_field_back_only_if_its_own_stop_changed_it(
    world, restricted_by, consent
):
    world.start()
    world.work_next()
    if restricted_by == "operator":
        world.api("POST", "/api/leads/1/opt-out", {"channel": "email"})
    elif restricted_by == "salesperson":
        world.pipedrive.put_person(1, consent=395)
    world.ticks(2)
    world.pipedrive.put_person(1, email="outra@example.com")
    world.ticks(2)

    for choice in ("stop", "resume"):
        choose(world, choice)
        world.ticks()
    world.work("2027-02-02")
    assert (world.consent(), len(world.messages)) == (consent, 1 if restricted_by else 2)


def test_nobody_on_hold_is_told_that_they_get_messages(world):
    world.start(world.person(1, "both"), world.person(2, "both", phone=world.phone(1), email=None))
    world.work("2027-01-04")
    world.work("2027-01-05")

    paused = choose(world, "pause:30")
    assert ("Você recebe" in paused, paused.count("Depois da pausa, você volta a receber")) == (False, 2)
    assert choose(world, "unpause").count("Você recebe") == 2
    world.api("POST", "/api/leads/2/hold", {})
    assert "Você recebe" not in page_at(world, f"{link_of(world)}?preferencias=1").text_content()


@pytest.mark.parametrize("path", ["/unsubscribe/", "/webhook/unsubscribe/"])
def test_the_old_link_works_with_a_slash(world, path):
    world.start()

    assert page_at(world, path).findtext(".//h1") == "Este link não funciona"
    assert page_at(world, f"{path}?pessoa_id=1").findtext(".//h1") == "Cancelar inscrição?"
    world.post_form(f"{path}?pessoa_id=1")
    assert world.reason() == "opted_out"
