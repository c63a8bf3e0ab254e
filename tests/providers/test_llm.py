import pytest

from infinito.providers.errors import AccountFault, NoAnswer, NotNow, Refused
from infinito.providers.llm import Llm
from infinito.providers.llm.client import dialect_parameters
from infinito_tools.sandbox import stand_ins
from infinito_tools.sandbox.stand_ins import json_response, model_error, text_response

SCHEMA = {"type": "object", "properties": {"choice": {"type": "integer"}}, "required": ["choice"]}
GOOD = {"choice": 7}


class Waits(list):
    sleep = list.append


@pytest.fixture
def model(clock):
    with stand_ins.Model(clock) as model:
        yield model


def complete(url, models=("first",), *, waits=None, deadline_seconds=20):
    llm = Llm(url, stand_ins.Model.key, Waits() if waits is None else waits)
    messages = [{"role": "user", "content": "7 ou 9?"}]
    return llm.complete(models, messages, "choice", SCHEMA, deadline_seconds=deadline_seconds, max_tokens=900)


def asked(model):
    return [prompt["model"] for prompt in model.prompts]


def with_retry_after(response, seconds):
    response.headers["retry-after"] = str(seconds)
    return response


def trickle(connection, stopping):
    connection.sendall(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n")
    for _ in range(500):
        connection.sendall(b"1\r\n \r\n")
        stopping.wait(0.01)
    answer = rb'{"choices": [{"message": {"content": "{\"choice\": 1}"}}]}'
    connection.sendall(b"%x\r\n%b\r\n0\r\n\r\n" % (len(answer), answer))


def test_a_completion_is_structured_and_priced(model):
    model.script(GOOD)
    completion = complete(model.base_url)
    assert (completion.data, completion.model) == (GOOD, "first")
    assert completion.cost_usd == model.cost
    assert model.prompts[0]["response_format"]["json_schema"] == {
        "name": "choice",
        "strict": True,
        "schema": SCHEMA,
    }


def test_each_server_gets_only_the_parameters_that_it_knows():
    routing = {"require_parameters": True, "data_collection": "deny"}
    assert dialect_parameters("https://openrouter.ai/api/v1", 9, "low") == {
        "max_tokens": 9,
        "provider": routing,
        "reasoning": {"effort": "low"},
    }
    assert dialect_parameters("https://openrouter.ai/api/v1", 9, None) == {
        "max_tokens": 9,
        "provider": routing,
    }
    assert dialect_parameters("https://api.openai.com/v1", 9, None) == {"max_completion_tokens": 9}
    assert dialect_parameters("http://127.0.0.1/v1", 9, "low") == {"max_tokens": 9, "reasoning_effort": "low"}


def test_padding_a_code_fence_and_missing_usage_are_tolerated(model):
    body = r'{"choices": [{"message": {"content": "```json\n{\"choice\": 7}\n```"}}]}'
    model.script(text_response(f"\n \n {body}", 200))
    completion = complete(model.base_url)
    assert (completion.data, completion.cost_usd) == (GOOD, 0)


@pytest.mark.parametrize(
    "bad",
    [
        None,
        "Claro! Eu escolheria o 7.",
        "[7]",
        {"other": 7},
        text_response("  ", 200),
        text_response("<html>Bad gateway</html>", 502),
        model_error(502, status=200),
        model_error(429),
        json_response({"choices": [{"finish_reason": "error", "message": {"content": '{"choice": 1}'}}]}),
    ],
)
def test_a_passing_failure_is_tried_again(model, bad):
    model.script(bad, GOOD)
    assert complete(model.base_url).data == GOOD


def test_tries_are_bounded_and_what_they_cost_is_on_the_error(model):
    model.default = "not JSON"
    with pytest.raises(NoAnswer) as failure:
        complete(model.base_url, ["first", "second"])
    assert asked(model) == ["first", "second", "first", "second"]
    assert failure.value.cost_usd == pytest.approx(4 * model.cost)


def test_the_fallback_is_asked_at_once_and_the_failed_try_is_counted(model):
    model.script(model.completion('{"cho', finish_reason="length"), GOOD)
    waits = Waits()
    completion = complete(model.base_url, ["first", "second"], waits=waits)
    assert (completion.model, waits) == ("second", [])
    assert completion.cost_usd == pytest.approx(2 * model.cost)


@pytest.mark.parametrize("finish_reason", ["length", "content_filter"])
def test_an_answer_that_would_fail_the_same_way_is_not_bought_twice(model, finish_reason):
    model.default = model.completion('{"choice": 7}', finish_reason=finish_reason)
    with pytest.raises(Refused):
        complete(model.base_url)
    assert asked(model) == ["first"]


@pytest.mark.parametrize(
    "fault",
    [
        model_error(401),
        model_error(402),
        model_error(402, status=200),
        model_error(403, limit_source="key"),
        json_response({"error": {"code": "insufficient_quota"}}, 429),
    ],
)
def test_a_fault_of_the_account_stops_at_once(model, fault):
    model.script("not JSON", fault)
    with pytest.raises(AccountFault) as failure:
        complete(model.base_url, ["first", "second", "third"])
    assert (asked(model), failure.value.cost_usd) == (["first", "second"], model.cost)


def test_moderation_refuses_the_prompt_and_does_not_quote_it(model):
    model.default = model_error(403, reasons=["x"], flagged_input="Marina Teles")
    with pytest.raises(Refused) as failure:
        complete(model.base_url)
    assert "Marina" not in str(failure.value)


def test_a_retired_model_is_a_fault_only_when_no_other_answers(model):
    model.script(model_error(404), GOOD, model_error(404))
    assert complete(model.base_url, ["retired", "second"]).model == "second"
    with pytest.raises(AccountFault):
        complete(model.base_url, ["retired"])


def test_a_402_with_retry_after_is_waited_out(model):
    model.script(with_retry_after(model_error(402, limit_source="openrouter_in_flight_budget"), 3), GOOD)
    waits = Waits()
    assert complete(model.base_url, waits=waits).data == GOOD
    assert waits == [3]


def test_a_wait_past_the_deadline_is_left_to_the_caller(model):
    model.script(with_retry_after(model_error(429), 60), GOOD)
    with pytest.raises(NotNow) as failure:
        complete(model.base_url)
    assert (failure.value.retry_after, asked(model)) == (60, ["first"])


def test_keep_alive_whitespace_does_not_extend_the_deadline(raw_server):
    with pytest.raises(NoAnswer):
        complete(raw_server(trickle).url, deadline_seconds=0.15)


def test_a_model_that_hangs_leaves_time_for_the_fallback(raw_server):
    server = raw_server(trickle)
    with pytest.raises(NoAnswer):
        complete(server.url, ["first", "second"], deadline_seconds=0.8)
    assert server.connections == 2
