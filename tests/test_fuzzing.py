"""Schemathesis makes valid and invalid requests from each OpenAPI file. None may get a 5xx."""

import os
from pathlib import Path
from uuid import uuid4

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

OPENAPI = Path(__file__).parents[1] / "docs" / "openapi"
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "2"))


def nurture_keys(sandbox):
    sandbox.queues.hold("summarize")
    sandbox.pipedrive.put_people([{"id": 1, "email": "ana@example.com", "phone": "11987654321"}])
    sandbox.api("POST", "/api/content", {"title": "Guia", "url": "https://example.com", "summary": "Dicas."})
    sandbox.api("POST", "/api/ignition", {})
    return sandbox.url, {None: sandbox.operator_key}


def wallet_keys(sandbox):
    tenant = {"id": str(uuid4()), "name": "Escola", "qualification_threshold": 10}
    key = sandbox.api("POST", "/wallet/v1/tenants", tenant)["api_key"]
    return f"{sandbox.url}/wallet/v1", {None: key, "admin": sandbox.wallet_admin_key}


@pytest.mark.parametrize(("service", "prepare"), [("nurture", nurture_keys), ("wallet", wallet_keys)])
def test_no_request_gets_a_server_error(request, service, prepare):
    sandbox = request.getfixturevalue(service)
    base_url, keys = prepare(sandbox)
    schema = schemathesis.openapi.from_path(OPENAPI / f"{service}.json")
    schema.config.generation.update(with_security_parameters=False)  # or it would spoil the key on purpose
    operations = [result.ok() for result in schema.get_all_operations()]
    answered = {}

    # Deletions go last, since one of them may take the key away.
    for operation in sorted(operations, key=lambda operation: operation.method == "delete"):
        key = keys.get(operation.definition.raw.get("x-scope"), keys[None])
        cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode)

        @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(cases, st.just(key))
        def ask(case, key):
            status = case.call(base_url=base_url, headers={"Authorization": f"Bearer {key}"}).status_code
            answered.setdefault(case.operation.label, set()).add(status)
            assert status < 500, case.as_curl_command()

        ask()

    assert len(answered) == len(operations)
    assert sum(401 in statuses for statuses in answered.values()) < len(operations) / 10
