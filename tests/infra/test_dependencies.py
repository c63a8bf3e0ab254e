import ast
import re
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions

import pytest

from infra.assets import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
OURS = {"functions", "infinito", "infinito_tools", "infra"}
# Each is versioned in step with the package that brings it.
BROUGHT_BY = {"botocore": "boto3", "pydantic_core": "pydantic"}
RUN_BY_MAKE = ROOT / "tools/infinito_tools/translations.py"  # only in a checkout, which has the dev group


def canonical(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


@cache
def distributions():
    return {module: set(map(canonical, names)) for module, names in packages_distributions().items()}


def imported_in(folder):
    for path in set((ROOT / folder).rglob("*.py")) - {RUN_BY_MAKE}:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


@pytest.mark.parametrize(
    ("folder", "groups"),
    [
        ("layers/core", ["lambda", None]),
        ("functions", ["lambda", None]),
        ("tools", [None]),
        ("infra", ["cdk"]),
    ],
)
def test_whatever_is_imported_is_declared_where_it_runs(folder, groups):
    modules = {BROUGHT_BY.get(name, name) for name in imported_in(folder)} - OURS - sys.stdlib_module_names
    for group in groups:
        requirements = PROJECT["dependency-groups"][group] if group else PROJECT["project"]["dependencies"]
        declared = set(map(canonical, requirements))
        assert {name for name in modules if not distributions()[name] & declared} == set(), group
