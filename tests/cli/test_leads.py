from datetime import timedelta


def test_a_shadow_draft_is_shown_by_why_and_by_review(stack, infinito):
    assert "No drafts are ready." in infinito.text("review shadow")
    stack.api("PATCH", "/api/policy", {"rollout": {"shadow": True}})
    infinito("ignite --yes")
    stack.advance(timedelta(hours=9, minutes=30), step=timedelta(hours=3))

    (draft,) = infinito.json("review shadow")["items"]
    listed, why = infinito.text("review shadow"), infinito.text("why 1")
    assert (stack.messages, "Ana Souza (1)" in listed, "draft for 2027-01-04" in why) == ([], True, True)
    for text in (listed, why):
        assert " ".join(draft["touch"]["body"].split()) in " ".join(text.split())


def test_leads_are_listed_by_search_and_state_with_a_total(stack, infinito):
    infinito("ignite --yes")
    stack.api("POST", "/api/leads/1/hold", {})

    held = infinito.text("leads --state held")
    assert ("Ana Souza" in held, "Ana Lima" in held, "1 of 1." in held) == (True, False, True)
    assert [lead["person_id"] for lead in infinito.json("leads ana lima")["items"]] == [2]
    assert "1 of 2." in infinito.text("leads --limit 1 --offset 1")
    assert "--channel does not apply" in infinito.text("leads --channel email")
    assert "state" in infinito.text("leads --state sleepy", exits=2)


def test_why_gives_no_date_while_a_reply_waits_for_a_decision(stack, infinito):
    infinito("ignite --yes")
    stack.api("POST", "/api/leads/1/replies", {"text": "Gosto dos artigos, mas já deu"})

    why = infinito.text("why 1")
    assert ("until someone decides" in why, "On hold until" in why) == (True, False)
