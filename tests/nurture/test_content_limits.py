from datetime import date

from infinito.nurture.rules.limited_items import LimitedItem, LimitedItems
from infinito.nurture.rules.simulation import Pool
from tests.links import article_of


def add(world, slug, **fields):
    item = {"url": f"https://example.com/{slug}", "title": f"Guia de {slug}", "summary": "Dicas."}
    return world.api("POST", "/api/content", item | fields)


def test_an_item_goes_only_between_its_days_and_to_its_clusters(world):
    add(world, "passado", send_until="2027-01-03")
    add(world, "futuro", send_from="2027-06-01")
    add(world, "clientes", clusters=[4])
    add(world, "hoje", send_from="2027-01-04", send_until="2027-01-04", clusters=[1])
    world.start(world.person(1), world.person(2, won=2), content=0)
    left = world.api("GET", "/api/content/running-out")
    assert (left["active"], [lead["left"] for lead in left["leads"]]) == (2, [1, 1])
    content = world.api("GET", "/api/forecast")["content"]
    assert (content["items"], content["runs_out_on"][:7]) == (3, "2027-02")

    world.work("2027-01-04")
    links = {
        message.to: article_of(world, message).split("https://example.com/")[1].split("?")[0]
        for message in world.messages
    }
    assert links == {world.email(1): "hoje", world.email(2): "clientes"}


def test_a_date_is_cleared_by_null_and_must_be_in_order(world):
    add(world, "natal", send_from="2027-12-01", send_until="2027-12-24", clusters=[3, 2, 3])
    refused = world.request("PATCH", "/api/content/1", {"send_until": "2027-11-01"}, key=world.operator_key)
    item = world.api("PATCH", "/api/content/1", {"send_from": None, "title": None})

    assert (refused.status, item["send_from"], item["send_until"], item["clusters"]) == (
        422,
        None,
        "2027-12-24",
        [2, 3],
    )


def test_an_article_that_an_earlier_release_stored_twice_goes_once(world):
    world.start(content=2)
    world.rows("UPDATE contents SET url = 'http://www.example.com/guia-0/#topo' WHERE id = 2 RETURNING 1")
    world.api("PATCH", "/api/content/2", {"url": "http://www.example.com/guia-0/#topo", "title": "Outro"})
    world.ticks()
    world.work_next()

    assert len(world.messages) == 1


def test_the_forecast_gives_an_item_only_while_it_is_open_and_once():
    march = LimitedItem(date(2027, 3, 1), date(2027, 3, 31), (), had_by=[2])
    pool = Pool(1, {}, LimitedItems([march]))
    days = (date(2027, 1, 4), date(2027, 2, 1), date(2027, 3, 1), date(2027, 3, 22))

    assert [pool.draw([1, 2], day) for day in days] == [2, 0, 1, 0]
