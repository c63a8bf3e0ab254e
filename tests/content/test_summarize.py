import json
from datetime import timedelta

import pytest

from functions.manifest import NURTURE
from infinito.nurture.content.pool import archive, edit
from infinito.nurture.content.shapes import ContentChange
from infinito.nurture.context import Context
from infinito.runtime.settings import Settings
from infinito_tools.sandbox.loopback import Response, text_response
from infinito_tools.sandbox.stand_ins.blog import FEED_URL, URL

TITLE = "Como curar o concreto"
DESCRIPTION = "Um roteiro de cura úmida para o canteiro."
OPENING = "A cura mantém a água de que o cimento precisa, e evita fissuras nos primeiros dias."
WRITTEN = {
    "titulo": "Outro",
    "resumo": "Explica a cura. Veja www.alfa.com",
    "tags": ["Cura", "cura", 7],
    "chamadas": [],
}
ARTICLE = f"{URL}/cura"
TICK = timedelta(minutes=5)


@pytest.fixture
def nurture(open_sandbox, request):
    """With one article on its blog, and with a model for the tests that ask for one."""
    sandbox = open_sandbox(NURTURE, model="stand_in" if "model" in request.fixturenames else None)
    sandbox.blog.publish("cura", TITLE, "Por Ana Lima", OPENING, description=DESCRIPTION)
    return sandbox


@pytest.fixture
def model(nurture):
    return nurture.model


def add(nurture, **body):
    return read(nurture, nurture.api("POST", "/api/content", body)["id"])


def read(nurture, content_id=1):
    return nurture.api("GET", f"/api/content/{content_id}")


def test_with_no_model_the_summary_is_the_pages_description_and_opening(nurture):
    item = add(nurture, url=ARTICLE)
    assert (item["status"], item["title"], item["summarized_by"]) == ("active", TITLE, "page")
    assert (item["summary"], item["tags"]) == (f"{DESCRIPTION} {OPENING}", ["concreto", "canteiro"])


def test_the_model_writes_summary_and_tags_which_are_cleaned_and_paid_for(nurture, model):
    model.script(WRITTEN)
    item = add(nurture, url=ARTICLE)
    assert (item["title"], item["summary"], item["tags"]) == (TITLE, "Explica a cura. Veja", ["cura"])
    assert item["summarized_by"] == model.models[0]
    instructions, data = (turn["content"] for turn in model.prompts[0]["messages"])
    assert OPENING in json.loads(data)["artigo"]["texto"] and OPENING not in instructions
    assert nurture.rows("SELECT amount FROM daily_counts WHERE name = 'model_usd'") == [
        {"amount": model.cost}
    ]


def test_the_models_sound_pitches_are_kept_until_the_summary_is_edited(nurture, model):
    sound = {"motivo": "Mostra como a cura evita fissuras.", "pergunta": "como vocês curam as lajes"}
    invented = {"motivo": "que reduz as fissuras em 87%", "pergunta": "Como vocês curam?"}
    model.script(WRITTEN | {"chamadas": [sound, invented, "x"]})
    item = add(nurture, url=ARTICLE)
    kept = [{"why": "que mostra como a cura evita fissuras", "question": "Como vocês curam as lajes?"}]
    assert (item["pitches"], item["pitches_by"]) == (kept, model.models[0])
    assert nurture.api("PATCH", "/api/content/1", {"summary": OPENING})["pitches_by"] == "summary"


def test_a_given_summary_calls_no_model_even_when_the_title_must_be_fetched(nurture, model):
    item = add(nurture, url=ARTICLE, summary="Meu resumo.", tags=["meu"])
    assert (item["title"], item["summary"], item["tags"]) == (TITLE, "Meu resumo.", ["meu"])
    assert (item["summarized_by"], model.prompts) == (None, [])


def test_a_text_is_summarised_without_a_fetch_and_is_a_draft_until_it_has_a_link(nurture):
    text = f"{TITLE}\n\n{OPENING}"
    linked, bare = add(nurture, url=ARTICLE, text=text), add(nurture, text=text)
    assert (linked["status"], linked["title"], linked["summary"]) == ("active", TITLE, OPENING)
    assert (bare["status"], nurture.blog.connections) == ("draft", [])
    assert (
        nurture.request("PATCH", "/api/content/2", {"status": "active"}, key=nurture.operator_key).status
        == 422
    )
    assert (
        nurture.api("PATCH", "/api/content/2", {"status": "active", "url": f"{URL}/b"})["status"] == "active"
    )


def test_a_page_that_cannot_be_used_fails_with_its_cause(nurture):
    nurture.blog.pages["/guia.pdf"] = text_response("%PDF", media_type="application/pdf")
    nurture.blog.pages["/vazia"] = text_response("<html><body></body></html>", media_type="text/html")
    nurture.blog.pages["/dentro"] = Response(302, headers={"location": "http://192.168.0.9/"})
    causes = {
        "sumiu": "answered 404",
        "guia.pdf": "not a web page",
        "vazia": "no text",
        "dentro": "not public",
    }
    for path, cause in causes.items():
        item = add(nurture, url=f"{URL}/{path}")
        assert item["status"] == "failed" and cause in item["error"]
    mended = nurture.api("PATCH", "/api/content/2", {"title": "Guia", "summary": "Um guia."})
    assert (mended["status"], mended["error"]) == ("active", None)
    nurture.api("PATCH", "/api/content/1", {"url": ARTICLE})
    nurture.advance(TICK)
    assert read(nurture)["title"] == TITLE


def test_a_site_that_is_down_is_tried_three_times_and_again_on_request(nurture):
    page, nurture.blog.pages["/cura"] = nurture.blog.pages["/cura"], Response(503)
    assert add(nurture, url=ARTICLE)["status"] == "pending"
    nurture.advance(timedelta(hours=2), step=3 * TICK)
    assert (read(nurture)["status"], len(nurture.blog.requests)) == ("failed", 3)
    nurture.blog.pages["/cura"] = page
    nurture.api("POST", "/api/content/1/retry")
    assert read(nurture)["status"] == "active"


def test_a_model_that_stays_down_gives_way_to_the_pages_own_words(nurture, model):
    assert "answered 503" in add(nurture, url=ARTICLE)["error"]
    nurture.advance(timedelta(hours=2), step=3 * TICK)
    assert (read(nurture)["status"], read(nurture)["summarized_by"]) == ("active", "page")


def test_a_spent_budget_makes_it_wait_for_tomorrow(nurture, model):
    model.default = WRITTEN
    nurture.rows("INSERT INTO daily_counts VALUES ('2027-01-04', 'model_usd', 5)")
    assert "daily_cap_usd" in add(nurture, url=ARTICLE)["error"] and not model.prompts
    nurture.advance(timedelta(hours=17), step=timedelta(hours=4))
    nurture.advance(TICK)
    assert read(nurture)["summarized_by"] == model.models[0]


def test_a_lost_hint_is_sent_again_and_a_repeated_one_does_nothing(nurture):
    nurture.queues.hold("summarize")
    add(nurture, url=ARTICLE)
    nurture.queues.lose("summarize")
    nurture.advance(TICK)
    nurture.queues.repeat("summarize")
    assert len(nurture.queues.visible["summarize"]) == 2
    nurture.queues.release("summarize")
    assert (read(nurture)["status"], len(nurture.blog.requests)) == ("active", 1)


def test_an_item_archived_while_it_is_being_summarised_stays_archived(nurture, model):
    operators = Context.wire(Settings(**nurture.lambdas.settings("admin")), nurture.clock)
    model.script(lambda request: archive(operators, 1, "ana") and WRITTEN)
    item = add(nurture, url=ARTICLE)
    operators.database.close()
    assert (item["status"], item["summary"], len(model.prompts)) == ("archived", "", 1)


def test_a_feeds_new_articles_arrive_daily_summarised_as_drafts_and_only_once(nurture):
    nurture.api("POST", "/api/feeds", {"url": FEED_URL})
    nurture.advance(TICK)
    item = read(nurture)
    assert (item["status"], item["url"], item["feed_id"]) == ("draft", ARTICLE, 1) and OPENING in item[
        "summary"
    ]

    nurture.api("PATCH", "/api/content/1", {"url": f"{URL}/novo-endereco", "status": "archived"})
    nurture.blog.publish("lajes", "Lajes & vigas", OPENING)
    nurture.advance(timedelta(hours=23), step=timedelta(hours=12))
    assert nurture.api("GET", "/api/feeds")["items"][0]["items"] == 1
    nurture.advance(timedelta(hours=3), step=timedelta(hours=1))
    items = nurture.api("GET", "/api/content")["items"]
    assert [(item["title"], item["status"]) for item in items] == [
        ("Lajes & vigas", "draft"),
        (TITLE, "archived"),
    ]

    assert nurture.api("DELETE", "/api/feeds/1") == {"items": []}
    assert read(nurture, 2)["feed_id"] is None


def test_a_feed_says_why_it_failed_until_a_poll_succeeds(nurture):
    nurture.api("POST", "/api/feeds", {"url": ARTICLE})
    assert "not an RSS or Atom feed" in nurture.api("GET", "/api/feeds")["items"][0]["error"]
    assert nurture.request("POST", "/api/feeds", {"url": ARTICLE}, key=nurture.operator_key).status == 409
    nurture.blog.pages["/cura"] = nurture.blog.pages["/feed"]
    nurture.api("POST", "/api/feeds/1/poll")
    (feed,) = nurture.api("GET", "/api/feeds")["items"]
    assert (feed["error"], feed["items"]) == (None, 1)


def test_trying_an_archived_item_again_does_not_send_it(nurture):
    add(nurture, url=ARTICLE, status="archived")
    nurture.api("POST", "/api/content/1/retry")

    assert (read(nurture)["status"], read(nurture)["title"]) == ("draft", TITLE)


def test_an_item_made_a_draft_while_it_is_being_summarised_gets_its_summary(nurture, model):
    operators = Context.wire(Settings(**nurture.lambdas.settings("admin")), nurture.clock)
    model.script(lambda request: edit(operators, 1, ContentChange(status="draft"), "ana") and WRITTEN)
    item = add(nurture, url=ARTICLE)
    operators.database.close()
    assert (item["status"], item["title"], item["summarized_by"]) == ("draft", TITLE, model.models[0])
