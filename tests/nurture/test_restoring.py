"""What a restored database learns from Pipedrive about the time that it lost."""

import pytest

TABLES = ("leads", "touches", "enrolments", "marks", "content_uses", "crm_outbox", "last_activities")


@pytest.fixture
def restore(world):
    """Back up now, and return a function that restores that backup."""

    def back_up():
        for table in TABLES:
            world.rows(f"CREATE TABLE backup_{table} AS TABLE {table}")
        return put_back

    def put_back():
        world.rows(f"TRUNCATE {', '.join(TABLES)} CASCADE")
        for table in TABLES:
            world.rows(f"INSERT INTO {table} OVERRIDING SYSTEM VALUE TABLE backup_{table}")
        world.rows("""UPDATE marks SET value = '"earlier"' WHERE name = 'database_instance'""")
        world.invoke("migrate")
        world.ticks(4)  # the workers run before the operator gets to reconcile

    return back_up


def reconcile(world):
    return world.api("GET", f"/api/jobs/{world.api('POST', '/api/reconciliation')['id']}")


def test_an_activity_deleted_after_the_backup_still_stops_its_channel(world, restore):
    world.crowd(2)
    put_back = restore()
    world.work("2027-01-04")
    (following,) = (activity for activity in world.activities(1) if not activity["done"])
    world.pipedrive.edit_activity(following["id"], deleted=True)
    world.ticks()

    put_back()
    assert reconcile(world)["progress"]["stopped"] == 1
    assert world.reason(1) == "activity_deleted"
    world.work_next(2)
    assert [message.to for message in world.messages[2:]] == [world.email(2)]


def test_an_activity_completed_after_the_restore_is_followed_by_the_next(world, restore):
    world.start()
    restore()()
    world.pipedrive.edit_activity(world.activities()[0]["id"], done=True)
    reconcile(world)
    world.ticks()
    assert [activity["done"] for activity in world.activities()] == [True, False]


@pytest.mark.parametrize(
    "url",
    [
        "https://example.com/guia#custos",
        "https://example.com/guia?p=1#custos",
        "https://example.com/guia?utm_source=a&utm_medium=b&utm_campaign=c&utm_content=d",
    ],
)
def test_an_item_sent_after_the_backup_is_not_sent_again(world, restore, url):
    world.api("POST", "/api/content", {"title": "Guia de obra", "url": url, "summary": "Dicas."})
    world.start(content=0)
    put_back = restore()
    world.work("2027-01-04")
    put_back()
    world.api(
        "POST", "/api/content", {"title": "Outro guia", "url": "https://example.com/gui", "summary": "Mais."}
    )
    reconcile(world)
    assert [item["title"] for item in world.lead()["contents"]] == ["Guia de obra"]
