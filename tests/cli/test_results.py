from datetime import timedelta


def test_results_deals_calls_and_the_control_group_are_shown(stack, infinito, tmp_path):
    assert "no control group" in infinito.text("results lift")
    stack.api("POST", "/api/ignition", {})
    assert "Customers 0 of 1 0 of 1 20.0% (assumed)" in infinito.text("results preview")
    stack.advance(timedelta(hours=9), timedelta(hours=9))
    stack.api("POST", "/sandbox/deals", [{"id": 1, "person_id": 1, "status": "won", "value": 1500.5}])

    shown = infinito.text("results --by content --sort revenue --csv", tmp_path / "results.csv")
    assert "Orçamento de obra ~ 1 0 0 0 0 0 1 (100.0%) BRL 1,500" in shown
    assert '"1500,5"' in (tmp_path / "results.csv").read_text(encoding="utf-8")
    assert "cannot be written" in infinito.text("results --csv", tmp_path / "none" / "a.csv", exits=2)
    assert "BRL 1,500.50 Ana Souza" in infinito.text("results deals --by channel --group email")
    assert infinito.text("calls") == "Nobody to call today."
    assert "Holding out 20% until 2028-01-04" in infinito.text("policy set control.share=0.2")
    assert "Too early to tell." in infinito.text("results lift")


def test_a_saved_policy_ends_an_experiment_only_when_that_is_confirmed(stack, infinito, tmp_path):
    (tmp_path / "saved.json").write_text('{"control": {"share": 0}}')
    infinito("policy set control.share=0.2")

    infinito("policy apply", tmp_path / "saved.json", exits=1)
    assert stack.api("GET", "/api/policy")["control"]["share"] == 0.2
    infinito("policy apply --yes", tmp_path / "saved.json")
    assert stack.api("GET", "/api/policy")["control"]["share"] == 0
