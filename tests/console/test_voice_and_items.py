VOICE = "/console/cadence/policy/voice"


def test_the_sample_follows_what_is_typed_and_saves_nothing(operator):
    page = operator.get(VOICE)
    typed = {"csrf": page.all('[name="csrf"]')[0].value, "messages.company": "<Alfa>", "email.from": "owner"}
    sample = operator.post("/console/cadence/sample", typed).text("#sample")

    assert "Carla Menezes <Alfa>" in sample and "— Equipe <Alfa>" in sample
    assert "<Alfa>" not in operator.get("/console/cadence/sample").text("#sample")
    assert "not valid" in operator.post("/console/cadence/sample", typed | {"email.from": "x"}).text(
        "#sample"
    )


def test_saving_a_page_opened_earlier_changes_only_what_was_typed(operator):
    api = operator.sandbox.api
    item = {
        "url": "https://example.com/velho",
        "title": "Cura “úmida”",
        "summary": "Antigo.",
        "clusters": [2],
    }
    address = f"/api/content/{api('POST', '/api/content', item)['id']}"
    page = operator.get(address.replace("/api/content", "/console/content/items"))
    api("PATCH", address, {"summary": "Novo.", "clusters": [3], "send_from": "2027-01-05"})

    refused = operator.submit(page, "Save", title="Cura", send_until="ontem")
    operator.submit(refused, "Save", send_until="31/12/2027")
    saved = api("GET", address)
    assert [
        saved[name] for name in ("title", "summary", "clusters", "send_from", "send_until", "pitches_by")
    ] == [
        "Cura",
        "Novo.",
        [3],
        "2027-01-05",
        "2027-12-31",
        "summary",
    ]

    operator.submit(page, "Save", {"pitches.0": "que ensina\r\na curar", "questions.0": "Vocês curam?"})
    assert api("GET", address)["pitches"][0] == {"why": "que ensina a curar", "question": "Vocês curam?"}
