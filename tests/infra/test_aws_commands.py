"""The `aws` commands in the docs, against botocore's models of the services."""

import re

import botocore.session
import pytest
from botocore import xform_name

from infra.assets import ROOT

GLOBAL_OPTIONS = {"query", "output", "cli-binary-format"}
NOT_IN_THE_MODELS = {("logs", "tail"), ("rds", "wait")}


def commands():
    for page in ("deploy", "runbook"):
        text = (ROOT / "docs" / f"{page}.md").read_text().replace("\\\n", " ")
        for service, operation, rest in re.findall(r"(?=\baws ([a-z0-9]+) ([a-z-]+)( [^`\n]*))", text):
            if (service, operation) not in NOT_IN_THE_MODELS:
                options = set(re.findall(r" --(?:no-)?([a-z-]+)", rest)) - GLOBAL_OPTIONS
                yield pytest.param(service, operation, options, id=f"{page}: {service} {operation}")


@pytest.mark.parametrize(("service", "operation", "options"), list(commands()))
def test_a_command_has_the_options_that_its_operation_needs_and_no_others(service, operation, options):
    model = botocore.session.get_session().get_service_model(service)
    names = {xform_name(name, "-"): name for name in model.operation_names}
    shape = model.operation_model(names[operation]).input_shape
    assert {xform_name(name, "-") for name in shape.required_members} <= options
    assert options <= {xform_name(name, "-") for name in shape.members}
