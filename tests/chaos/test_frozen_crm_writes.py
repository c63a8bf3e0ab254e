"""A worker that wakes after its lease has ended writes nothing more to Pipedrive."""

from infinito.nurture.crm import access, consent_writes


def test_a_late_consent_write_does_not_undo_a_refusal_made_meanwhile(world, monkeypatch):
    world.start(world.person(channels="both"))
    world.api("POST", "/api/leads/1/opt-out", {"channel": "email"})
    read = consent_writes.people.read

    def read_and_freeze(*arguments):
        monkeypatch.undo()
        pairs = read(*arguments)
        world.clock.advance(minutes=30)
        world.pipedrive.put_person(1, consent=397)
        return pairs

    monkeypatch.setattr(consent_writes.people, "read", read_and_freeze)
    world.sync()

    assert world.consent() == 397


def test_a_create_that_waited_past_its_lease_is_left_to_the_successor(world, monkeypatch):
    world.add_content(1)
    world.pipedrive.put_people([world.person()])
    world.ignite()
    take_turn = access._take_turn

    def freeze_before_the_create(*arguments):
        if arguments[-1] == 5:
            monkeypatch.undo()
            world.clock.advance(minutes=30)
            (touch,) = world.rows("SELECT id, due_date FROM touches")
            world.pipedrive.add_activity(1, "email", touch["due_date"], note=f"[infinito:{touch['id']}]")
        return take_turn(*arguments)

    monkeypatch.setattr(access, "_take_turn", freeze_before_the_create)
    world.sync()

    assert len(world.activities()) == 1
