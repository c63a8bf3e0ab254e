from infinito.wallet import routines


def members(tenant, count):
    return [tenant.lead(f"lead-{number}") for number in range(count)]


def invite_of(tenant, community):
    (invite,) = tenant.items(f"/communities/{community}/invites?identity_ref=ana")
    return invite["state"], invite["invite_count"]


def test_a_publication_is_recorded_even_with_no_audience(tenant):
    publication = tenant.publish(tenant.content(), tenant.community())

    assert publication["audience_size"] == 0
    assert tenant.items("/publications") == [publication]


def test_a_publication_reaches_each_eligible_member_once_and_counts_what_follows(world, tenant):
    refs = members(tenant, 6)
    community, content = tenant.community(*refs), tenant.content(consume_within_hours=1, penalty=1)
    tenant.post(f"/communities/{community}/invites", identity_ref="ana", channel="external")
    tenant.set_state(refs[0], "student")
    tenant.lead(refs[1], email=None)
    tenant.deliver(refs[2], content)

    publication = tenant.publish(content, community)
    assert tenant.publish(content, community)["id"] == publication["id"]
    world.settle()
    tenant.consume(refs[3], content)
    world.tick(hours=1)
    tenant.post(f"/communities/{community}/members", identity_ref="ana")
    tenant.publish(content, community)
    world.tick()

    assert publication["audience_size"] == 5
    assert [message.to for message in world.ses.sent] == [f"{ref}@example.org" for ref in refs[3:]]
    assert tenant.reach(publication) == {"sent": 3, "failed": 1, "skipped": 1, "consumed": 1, "expired": 2}
    assert len(tenant.items(f"/deliveries?publication_id={publication['id']}")) == 3


def test_a_publication_resumes_after_its_worker_runs_out_of_time_or_fails(world, tenant, monkeypatch):
    publication = tenant.publish(tenant.content(), tenant.community(*members(tenant, 7)), "external")
    world.hints.waiting.clear()
    seconds = iter([240, 0])
    routines.run_jobs(world.wallet, lambda: next(seconds))
    with monkeypatch.context() as patch:
        patch.setattr(routines.publications, "advance", lambda *arguments, **others: 1 / 0)
        world.tick()
    assert tenant.reach(publication) == {"sent": 4}

    world.tick()

    assert tenant.reach(publication) == {"sent": 7}
    assert len(tenant.items("/deliveries")) == 7


def test_a_job_that_has_failed_is_counted_for_a_day(world, tenant, metrics, monkeypatch):
    tenant.publish(tenant.content(), tenant.community(*members(tenant, 3)), "external")
    monkeypatch.setattr(routines.publications, "advance", lambda *arguments, **others: 1 / 0)
    for _ in range(5):
        world.tick()
    assert metrics()["FailedJobs"] == 0

    world.tick()
    assert metrics()["FailedJobs"] == 1

    world.tick(days=1, minutes=5)
    assert metrics()["FailedJobs"] == 0


def test_a_member_of_two_communities_gets_the_content_once_whatever_the_channels(world, tenant):
    world.whatsapp_sender()
    content = tenant.content()
    for channel in ("email", "whatsapp", "email"):
        tenant.publish(content, tenant.community("ana"), channel)

    world.settle()

    assert len(world.ses.sent + world.chatwoot.sent) == 1


def test_a_single_delivery_does_not_wait_behind_a_publication(world, tenant):
    world.admin.patch(f"/senders/{world.sender()['id']}", daily_cap=1)
    tenant.publish(tenant.content(), tenant.community(*members(tenant, 3)))
    tenant.deliver("ana", tenant.content(), "email")

    world.settle()

    assert [message.to for message in world.ses.sent] == ["ana@example.org"]


def test_an_invite_is_sent_expires_once_and_can_be_repeated(world, tenant):
    community = tenant.community(invite_url="https://example.com/entrar", invite_lifetime_hours=48)
    path = f"/communities/{community}"
    for _ in range(2):
        tenant.post(f"{path}/invites", identity_ref="ana")
        world.settle()
    world.tick(hours=47)
    assert invite_of(tenant, community) == ("pending", 1)
    assert ["https://example.com/entrar" in message.text for message in world.ses.sent] == [True]

    world.tick(hours=1)
    world.tick(hours=1)
    assert tenant.items(f"{path}/invites?state=expired")[0]["expired_at"] == "2027-01-06T11:00:00Z"

    tenant.post(f"{path}/invites", identity_ref="ana")
    world.settle()
    assert invite_of(tenant, community) == ("pending", 2)

    tenant.post(f"{path}/members", identity_ref="ana")
    world.tick(days=9)
    assert tenant.get(path)["invites"] == {"pending": 0, "joined": 1, "expired": 0}
    assert tenant.refusal("POST", f"{path}/invites", {"identity_ref": "ana"})[0] == 409


def test_an_invite_without_a_lifetime_never_expires_and_one_that_bounced_does_not_count(world, tenant):
    community = tenant.community()
    tenant.post(f"/communities/{community}/invites", identity_ref="ana")
    world.tick()
    world.tick(days=400)
    assert invite_of(tenant, community) == ("pending", 1)

    world.ses.report("bounce", "ana@example.org")
    world.settle()

    assert invite_of(tenant, community) == ("none", 0)


def test_a_lead_that_joins_or_leaves_meanwhile_is_not_messaged(world, tenant):
    community = tenant.community()
    invite = tenant.post(f"/communities/{community}/invites", identity_ref="ana")
    tenant.post(f"/communities/{community}/members", identity_ref="ana")
    world.settle()
    assert tenant.fate(invite["id"]) == ("skipped", "already_joined")

    publication = tenant.publish(tenant.content(), community)
    tenant.call("DELETE", f"/communities/{community}/members/ana")
    world.settle()

    assert (tenant.reach(publication), world.ses.sent) == ({"skipped": 1}, [])


def test_recording_a_message_as_external_keeps_its_queued_publication_from_repeating_it(world, tenant):
    content = tenant.content()
    publication = tenant.publish(content, tenant.community("ana", tenant.lead("bia")))
    tenant.deliver("ana", content, "external")

    world.settle()

    assert [message.to for message in world.ses.sent] == ["bia@example.org"]
    assert tenant.reach(publication) == {"sent": 1, "skipped": 1}
