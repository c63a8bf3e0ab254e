import pytest

from infinito.wallet.outreach import dispatching
from infinito.wallet.outreach.senders import stop_all_if_restored
from infinito_tools.sandbox.loopback import Request
from infinito_tools.sandbox.stand_ins.ses import ses_error
from tests.wallet.world import PUBLIC_URL


def emailed(world, tenant, ref="ana", *, feedback=True, **content):
    send = tenant.deliver(ref, tenant.content(**content), "email")
    world.settle(feedback=feedback)
    return send


def open_link(world, method, body=b"", *, cut=0, email=0, query=""):
    url = world.ses.sent[email].headers["List-Unsubscribe"].strip("<>").removeprefix(PUBLIC_URL)
    return world.http(Request(method, url[: len(url) - cut] + query, {}, body))


def test_a_delivery_is_born_when_ses_accepts_and_links_to_the_stored_file(world, tenant):
    tenant.patch("/tenant", storage_base_url="https://cdn.example.com/files/?lead={identity_ref}")
    content = tenant.content(title="<b>BDI</b> & custos", external_ref=None, object_key="guias/ação 1.pdf")
    send = tenant.deliver("ana", content, "email")
    assert tenant.items("/deliveries") == []

    world.settle()

    (message,) = world.ses.sent
    assert (message.to, message.subject) == ("ana@example.org", "<b>BDI</b> & custos")
    assert "https://cdn.example.com/files/guias/a%C3%A7%C3%A3o%201.pdf?lead=ana" in message.text
    assert "&lt;b&gt;BDI&lt;/b&gt; &amp; custos" in message.html
    assert tenant.fate(send) == ("sent", None)
    assert len(tenant.items("/deliveries")) == 1


def test_a_tenant_writes_under_its_own_name_in_its_own_words(world, tenant):
    emailed(world, tenant)
    tenant.patch("/tenant", from_name="Bia, da Escola", reply_to="Aulas@Example.org")
    tenant.patch("/tenant", content_subject="Nova aula da {tenant}", content_text="Saiu a aula {title}.")
    emailed(world, tenant, title="{tenant} e BDI")
    tenant.patch("/tenant", content_subject=None, invite_text="Venha para {community}!")
    emailed(world, tenant)
    tenant.post(f"/communities/{tenant.community()}/invites", identity_ref="ana", channel="email")
    world.settle()

    default, own, again, invite = world.ses.sent
    assert (default.headers["From"], default.headers.get("Reply-To")) == (
        "Escola <comunidade@example.com>",
        None,
    )
    assert own.headers["From"] == '"Bia, da Escola" <comunidade@example.com>'
    assert (own.headers["Reply-To"], own.subject) == ("aulas@example.org", "Nova aula da Escola")
    assert own.text.startswith("Olá, Ana!\n\nSaiu a aula {tenant} e BDI.\n")
    assert (again.subject, invite.subject) == ("Orçamento", "Convite: Construtores")
    assert "Venha para Construtores!" in invite.text


@pytest.mark.parametrize(
    "patch",
    [
        {"content_text": "Saiu uma aula."},
        {"content_text": "{title} vale {points}"},
        {"invite_subject": "{title}"},
        {"from_name": "Escola\nBcc: x@example.org"},
        {"reply_to": "aulas"},
    ],
)
def test_wording_that_could_not_be_sent_is_refused_by_its_field(tenant, patch):
    status, detail = tenant.refusal("PATCH", "/tenant", patch)

    assert status == 422 and next(iter(patch)) in detail


def test_a_repeated_request_is_one_message_and_a_later_one_is_a_resend(world, tenant):
    content = tenant.content()
    first = tenant.deliver("ana", content, "email")
    assert tenant.deliver("ana", content, "email") == first
    world.tick()
    assert tenant.deliver("ana", content, "email") == first
    world.tick(hours=2)
    assert len(world.ses.sent) == 1

    tenant.deliver("ana", content, "email")
    world.settle()

    (delivery,) = tenant.items("/deliveries")
    assert len(world.ses.sent) == 2
    assert (delivery["first_sent_at"], delivery["last_sent_at"]) == (
        "2027-01-04T11:05:00Z",
        "2027-01-04T13:05:00Z",
    )


@pytest.mark.parametrize(
    ("change", "fate"),
    [
        (lambda t, c: t.set_state("ana", "student"), ("skipped", "lead_not_eligible")),
        (lambda t, c: t.patch(f"/contents/{c}", status="archived"), ("skipped", "content_not_published")),
        (lambda t, c: t.world.clock.advance(days=1), ("skipped", "outside_sending_window")),
        (lambda t, c: t.lead("ana", email=None), ("failed", "no_address")),
    ],
)
def test_what_changes_while_a_send_waits_is_seen_before_it_leaves(world, tenant, change, fate):
    content = tenant.content(send_until="2027-01-04T18:00:00-03:00")
    send = tenant.deliver("ana", content, "email")
    change(tenant, content)

    world.settle()

    assert (tenant.fate(send), world.ses.sent, tenant.items("/deliveries")) == (fate, [], [])


def test_a_lost_answer_is_never_retried_and_starts_no_deadline_until_it_is_confirmed(world, tenant):
    world.ses.fail("lost_reply")
    send = tenant.deliver("ana", tenant.content(consume_within_hours=1, penalty=5), "email")
    world.send()
    late_events = world.ses.take_events()
    world.tick(days=1)
    assert (tenant.fate(send), tenant.items("/deliveries")) == (("unknown", "no_answer"), [])

    world.hear(*reversed(late_events), *late_events)

    assert (tenant.fate(send), len(world.ses.sent)) == (("sent", None), 1)
    assert len(tenant.items("/deliveries")) == 1


def test_a_consumption_or_an_operator_settles_an_unknown_send(world, tenant):
    world.ses.fail("error", times=2)
    consumed, settled = emailed(world, tenant), emailed(world, tenant)

    tenant.consume("ana", tenant.get(f"/sends/{consumed}")["content_id"])
    tenant.post(f"/sends/{settled}/settle", outcome="failed")
    world.tick(days=1)

    assert tenant.fate(consumed) == ("sent", None)
    assert tenant.fate(settled) == ("failed", "settled_by_operator")
    assert tenant.refusal("POST", f"/sends/{settled}/settle", {"outcome": "sent"})[0] == 409
    assert (tenant.score_and_state(), world.ses.sent) == ((10, "engaging"), [])


def test_a_worker_that_dies_after_the_provider_accepted_leaves_an_unknown_and_no_second_message(
    world, tenant, monkeypatch
):
    send = tenant.deliver("ana", tenant.content(), "email")
    with monkeypatch.context() as patch:
        patch.setattr(dispatching.outcomes, "record", lambda *arguments: 1 / 0)
        assert len(world.send()) == 1

    world.tick(feedback=False)
    world.tick(days=1)

    assert (tenant.fate(send), len(world.ses.sent)) == (("unknown", "worker_lost"), 1)


def test_a_send_that_keeps_killing_its_worker_is_given_up(world, tenant, monkeypatch):
    send = tenant.deliver("ana", tenant.content(), "email")
    monkeypatch.setattr(dispatching, "_claim", lambda *arguments: 1 / 0)
    for _ in range(5):
        assert len(world.send()) == 1
        world.clock.advance(minutes=5)

    assert world.send() == []
    assert tenant.fate(send) == ("failed", "attempts_used_up")


def test_throttling_delays_a_send_without_spending_the_cap(world, tenant):
    world.ses.fail("throttle")
    send = emailed(world, tenant)
    assert (tenant.fate(send), world.sender()["sent_today"]) == (("queued", None), 0)

    world.tick()

    assert (tenant.fate(send), len(world.ses.sent)) == (("sent", None), 1)


def test_a_refused_message_fails_for_good_and_cannot_be_consumed(world, tenant):
    world.ses.fail(ses_error("MessageRejected"))
    send = emailed(world, tenant)
    world.tick(days=1)

    report = {"identity_ref": "ana", "content_id": tenant.items("/contents")[0]["id"], "type": "read"}
    assert (tenant.fate(send), world.ses.sent) == (("failed", "refused"), [])
    assert tenant.refusal("POST", "/consumptions", report)[0] == 409


def test_an_account_fault_pauses_the_sender_until_a_probe_gets_through(world, tenant, metrics):
    world.ses.fail(ses_error("SendingPausedException"), times=2)
    sends = [emailed(world, tenant) for _ in range(3)]
    world.tick()
    assert (len(world.ses.requests), metrics()["PausedProviders"]) == (2, 1)

    world.tick()
    world.tick()

    assert [tenant.fate(send) for send in sends] == [("sent", None)] * 3
    assert (len(world.ses.sent), metrics()["PausedProviders"]) == (3, 0)


def test_five_unanswered_sends_in_a_row_pause_the_sender(world, tenant):
    world.ses.fail("error", times=9)

    states = [tenant.fate(emailed(world, tenant))[0] for _ in range(7)]

    assert states == ["unknown"] * 5 + ["queued"] * 2
    assert world.sender()["pause_reason"] == "no_answer"


def test_a_backlog_over_the_daily_cap_waits_for_the_next_morning(world, tenant):
    world.admin.patch(f"/senders/{world.sender()['id']}", daily_cap=2)
    for _ in range(3):
        emailed(world, tenant)
    world.tick(hours=23, minutes=55)
    assert len(world.ses.sent) == 2

    world.tick()

    assert len(world.ses.sent) == 3


@pytest.mark.parametrize(
    ("feedback", "reason", "deliveries"), [("bounce", "undeliverable", 0), ("complaint", "complained", 1)]
)
def test_a_bounce_or_complaint_stops_the_address_and_leaves_the_lead_eligible(
    world, tenant, feedback, reason, deliveries
):
    emailed(world, tenant, consume_within_hours=1, penalty=5)
    world.ses.report(feedback, "ana@example.org")
    world.settle()

    assert tenant.fate(emailed(world, tenant)) == ("failed", reason)
    assert (len(world.ses.sent), len(tenant.items("/deliveries"))) == (1, deliveries)
    assert tenant.score_and_state() == (0, "engaging")


def test_only_three_soft_bounces_in_a_row_stop_an_address(world, tenant):
    for _ in range(3):
        assert tenant.fate(emailed(world, tenant)) == ("sent", None)
        world.ses.report("soft_bounce", "ana@example.org")
        events = world.ses.take_events()
        world.hear(*events, *events)

    assert tenant.fate(emailed(world, tenant)) == ("failed", "undeliverable")


@pytest.mark.parametrize(("days_ago", "pause"), [(6, "bounce_rate"), (8, None)])
def test_the_bounce_rate_is_that_of_the_last_seven_days(world, tenant, days_ago, pause):
    first = emailed(world, tenant)
    add_99_sends_with_3_bounces(world, first)
    world.clock.advance(days=days_ago)
    world.ses.report("bounce", "ana@example.org")
    world.settle()

    assert world.sender()["pause_reason"] == pause


def add_99_sends_with_3_bounces(world, first):
    world.sql(
        """INSERT INTO sends
            (tenant_id, lead_id, content_id, channel, state, sender_id, requested_at, attempted_at, harm)
        SELECT tenant_id, lead_id, content_id, channel, state, sender_id, requested_at, attempted_at,
            CASE WHEN n <= 3 THEN 'bounce' END
        FROM sends, generate_series(1, 99) n WHERE id = %(id)s""",
        id=first,
    )


def test_a_high_bounce_rate_stops_email_until_an_operator_resumes_it(world, tenant):
    add_99_sends_with_3_bounces(world, emailed(world, tenant))
    world.ses.report("bounce", "ana@example.org")
    send = emailed(world, tenant, tenant.lead("bia"))
    world.tick(days=1)
    assert (tenant.fate(send), world.sender()["pause_reason"]) == (("queued", None), "bounce_rate")

    world.admin.post(f"/senders/{world.sender()['id']}/resume")
    world.settle()

    assert tenant.fate(send) == ("sent", None)


def test_a_send_that_was_waiting_in_a_restored_backup_is_not_sent_again(world, tenant):
    stop_all_if_restored(world.wallet, "first")
    send = tenant.deliver("ana", tenant.content(), "email")

    stop_all_if_restored(world.wallet, "restored")
    world.admin.post(f"/senders/{world.sender()['id']}/resume")
    world.tick()

    assert (tenant.fate(send), world.ses.sent) == (("unknown", "database_restored"), [])


def test_opening_the_unsubscribe_link_changes_nothing(world, tenant):
    emailed(world, tenant)

    assert "Cancelar inscrição" in open_link(world, "GET").text
    assert (open_link(world, "HEAD").status, open_link(world, "POST", cut=5).status) == (200, 404)
    assert tenant.fate(emailed(world, tenant)) == ("sent", None)


def test_one_click_covers_the_address_in_every_tenant_and_outlives_erasure(world, tenant):
    emailed(world, tenant)
    other = world.tenant()
    other.lead("twin", email="ANA@example.org ")

    assert "Inscrição cancelada" in open_link(world, "POST", b"List-Unsubscribe=One-Click").text
    tenant.call("DELETE", "/leads/ana")
    tenant.lead("ana")

    assert (
        tenant.fate(emailed(world, tenant))
        == other.fate(emailed(world, other, "twin"))
        == ("failed", "unsubscribed")
    )
    assert len(world.ses.sent) == 1


def test_the_person_can_undo_an_opt_out_but_only_an_operator_lifts_a_complaint(world, tenant):
    emailed(world, tenant)
    open_link(world, "POST")
    assert "Inscrição reativada" in open_link(world, "POST", b"choice=resubscribe").text
    assert tenant.fate(emailed(world, tenant)) == ("sent", None)

    world.ses.report("complaint", "ana@example.org")
    complaint = world.ses.take_events()
    world.hear(*complaint)
    open_link(world, "POST", b"choice=resubscribe")
    assert tenant.fate(emailed(world, tenant)) == ("failed", "complained")

    world.clock.advance(days=1)
    world.admin.post(
        "/suppressions/lift", channel="email", address="ana@example.org", because="asked by phone"
    )
    world.hear(*complaint)
    history = world.admin.post("/suppressions/search", channel="email", address="ana@example.org")["items"]
    assert [(entry["reason"], entry["lifted_because"]) for entry in history] == [
        ("complained", "asked by phone"),
        ("unsubscribed", "the person asked"),
    ]


@pytest.mark.parametrize(
    ("how", "after_undoing"), [("link", ("sent", None)), ("complaint", ("failed", "unsubscribed"))]
)
def test_a_stop_from_an_earlier_address_covers_the_present_one(world, tenant, how, after_undoing):
    emailed(world, tenant)
    tenant.lead("ana", email="nova@example.org")

    open_link(world, "POST")
    if how == "complaint":
        open_link(world, "POST", b"choice=resume")
        world.ses.report("complaint", "ana@example.org")
        world.settle()
    assert tenant.fate(emailed(world, tenant)) == ("failed", "unsubscribed")

    open_link(world, "POST", b"choice=resume")
    assert tenant.fate(emailed(world, tenant)) == after_undoing


def test_a_bounce_of_an_earlier_address_leaves_the_present_one(world, tenant):
    emailed(world, tenant)
    tenant.lead("ana", email="nova@example.org")
    world.ses.report("bounce", "ana@example.org")
    world.settle()

    assert tenant.fate(emailed(world, tenant)) == ("sent", None)


@pytest.mark.parametrize("order", [(0, 1), (1, 0), (1,)])
@pytest.mark.parametrize("present", ["segunda@example.org", "terceira@example.org"])
def test_an_earlier_address_lifts_no_stop_but_its_own(world, tenant, order, present):
    emailed(world, tenant)
    emailed(world, tenant, tenant.lead("ana", email="segunda@example.org"))
    tenant.lead("ana", email=present)
    for email in order:
        open_link(world, "POST", email=email)

    open_link(world, "POST", b"choice=resume")

    assert tenant.fate(emailed(world, tenant)) == ("failed", "unsubscribed")


def test_an_earlier_address_does_not_undo_the_stop_of_a_twins_earlier_one(world, tenant):
    emailed(world, tenant)
    emailed(world, tenant, tenant.lead("bia", email="bia@example.org"))
    for identity_ref in ("bia", "ana"):
        tenant.lead(identity_ref, email="nova@example.org")
    for email in (0, 1):
        open_link(world, "POST", email=email)

    open_link(world, "POST", b"choice=resume")

    assert tenant.fate(emailed(world, tenant, "ana")) == ("failed", "unsubscribed")


@pytest.mark.parametrize("order", [("reply",), ("link", "reply"), ("reply", "link")])
def test_an_emails_link_neither_offers_nor_lifts_a_stop_that_the_phones_holder_typed(world, tenant, order):
    inbox_id = world.whatsapp_sender()["inbox_id"]
    emailed(world, tenant)
    for way in order:
        if way == "link":
            open_link(world, "POST", b"choice=stop_other")
        else:
            world.chatwoot.reply("+5531987650001", "SAIR", inbox_id=inbox_id)
            world.settle()

    open_link(world, "POST", b"choice=resume_other")

    assert [row["lifted_at"] for row in tenant.get("/leads/ana/export")["suppressions"]] == [None]
    page = open_link(world, "GET", query="?preferencias=1").text
    assert "não receberá mais mensagens no WhatsApp" in page and "resume_other" not in page


def test_an_address_that_only_bounced_is_not_told_that_it_has_left(world, tenant):
    emailed(world, tenant)
    world.ses.report("bounce", "ana@example.org")
    world.settle()

    assert "Cancelar inscrição?" in open_link(world, "GET").text
    open_link(world, "POST")
    assert "já está cancelada" in open_link(world, "GET").text


def test_the_page_never_confirms_an_opt_out_that_was_not_stored(world, tenant):
    emailed(world, tenant)
    world.sql("ALTER TABLE suppressions RENAME TO away")

    page = open_link(world, "POST")

    assert page.status == 503
    assert "ainda não foi registrado" in page.text
