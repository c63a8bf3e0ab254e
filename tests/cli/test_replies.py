from datetime import timedelta

LABELLED = "intent\ttext\nstop\tquero sair\nstop\tXablau\nother\tObrigado!\ninterested\tsair\n"


def test_a_labelled_file_is_scored_with_no_stack(infinito, tmp_path):
    (tmp_path / "replies.tsv").write_text(LABELLED, encoding="utf-8")

    shown = infinito.text("evaluate replies --mistakes", tmp_path / "replies.tsv")

    for line in ("Intents right 2 4", "Stops missed 0 2", "Stops at once 1 2", "Others opted out 1 2"):
        assert line in shown
    assert "3 stop other yes Xablau" in shown


def test_a_doubt_is_listed_decided_and_a_strangers_reply_attached(stack, infinito):
    stack.api("POST", "/api/ignition", {})
    stack.advance(timedelta(hours=9), timedelta(hours=9))
    stack.api(
        "POST", "/sandbox/inbound", {"type": "email_reply", "address": "x@example.org", "text": "Xablau"}
    )
    assert "Xablau" in infinito.text("replies")

    assert infinito.json("replies attach 1 1")["needs_decision"]
    decided = infinito.json("replies decide 1 later --date 01/03/2027")

    assert (decided["person_id"], decided["date"], decided["needs_decision"]) == (1, "2027-03-01", False)
    assert infinito.json("replies --undecided")["items"] == []
