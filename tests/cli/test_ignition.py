def test_a_pace_is_shown_and_saved_only_once_it_is_confirmed(stack, infinito):
    infinito("policy set ignition.per_day.email=0")

    declined = infinito("ignite --by 01/2027", input="n\n", exits=1).output
    assert "reaches everyone by 2027-01-31" in declined and "WhatsApp numbers" in declined
    assert stack.api("GET", "/api/policy")["ignition"]["per_day"]["email"] == 0

    infinito("ignite --by 2027-01 --keep --no-wait", input="y\n")
    stack.settle()
    assert stack.api("GET", "/api/policy")["ignition"]["per_day"]["email"] == 1
    assert "The whole base are enrolled 0" in infinito.text("newcomers")
    assert infinito.json("newcomers --no-keep")["items"][0]["keep"] is False
    assert "such as 2027-06-30" in infinito.text("ignite --by junho", exits=2)


def test_a_waiting_job_is_cancelled(stack, infinito):
    stack.pipedrive.fail("throttle", on="persons")
    job = infinito.json("ignite --no-wait")

    assert "Ignition was cancelled" in infinito.text("jobs --cancel", job["id"])


def test_a_pace_that_is_outdated_by_the_time_of_the_answer_is_asked_about_again(stack, infinito, monkeypatch):
    versions = []

    def confirm(*_question, **_options):
        if not versions:
            stack.api("PATCH", "/api/policy", {"ignition": {"per_day": {"email": 0}}})
        versions.append(stack.api("GET", "/api/policy")["version"])

    monkeypatch.setattr("typer.confirm", confirm)
    said = infinito("ignite --by 2027-01").output

    assert "nothing was saved" in said
    assert versions == [versions[0]] * 2
    assert stack.api("GET", "/api/policy")["ignition"]["per_day"]["email"] == 1
