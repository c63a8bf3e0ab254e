import json


def test_without_a_model_the_templates_write_a_fixed_and_varied_set(infinito):
    report = infinito.json("evaluate messages")
    bodies = [message["body"] for message in report["messages"]]
    assert (report["count"], report["by_model"], report["first_try"], len(set(bodies))) == (40, 0, 0, 40)
    assert {(message["kind"], bool(message["subject"])) for message in report["messages"]} == {
        (kind, has_subject) for kind in ("nurture", "reactivation") for has_subject in (True, False)
    }
    assert [
        message["body"] for message in infinito.json("evaluate messages --count 3")["messages"]
    ] == bodies[:3]


def test_a_models_tries_faults_and_cost_are_counted(infinito, model_stand_in):
    good = {
        "abertura": "lembrei de você.",
        "pergunta": "Posso te visitar na quinta-feira?",
        "assunto": "Visita",
    }
    priced = good | {"pergunta": "Fecha por R$ 90?"}
    model_stand_in.script(good, priced, good, priced, priced, priced)
    line = f"evaluate messages --count 3 --model x/y --model-url {model_stand_in.base_url}"
    report = infinito.json(line, "--model-key", model_stand_in.key)

    assert (report["by_model"], report["first_try"], report["faults"]["price"]) == (2, 1, 4)
    assert round(report["cost_usd"] / model_stand_in.cost) == 6 and "no price" in json.dumps(
        report["messages"]
    )
    assert {request["model"] for request in model_stand_in.prompts} == {"x/y"}
    assert "--model-key" in infinito(line, "--model-key", "wrong", exits=3).stderr
