import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from infinito_tools.cli.failures import Failure
from infinito_tools.cli.policy_fields import patch_of
from infinito_tools.cli.terminal import printable

DOCS = Path(__file__).parents[2] / "docs"
HEAVY = {"boto3", "jinja2", "moto", "psycopg2", "pydantic", "requests"}
RUN = "from infinito_tools.cli.main import app; app(prog_name='infinito')"


def test_help_imports_nothing_heavy():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-c", RUN, "--help"], capture_output=True, text=True, check=True
    )
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "typer" in imported and imported & HEAVY == set()
    assert "status" in result.stdout


def test_the_shell_completes_subcommands():
    typing = {"_INFINITO_COMPLETE": "complete_bash", "COMP_WORDS": "infinito senders re", "COMP_CWORD": "2"}
    result = subprocess.run(
        [sys.executable, "-c", RUN], env=os.environ | typing, capture_output=True, text=True
    )
    assert result.stdout.split() == ["resume", "retire"]


def resolve(command, words):
    """The command that the words name, and the words that are left."""
    while hasattr(command, "commands") and words and not words[0].startswith("-"):
        command, words = command.commands[words[0]], words[1:]
    return command, words


@pytest.mark.parametrize("page", ["cli.md", "deploy.md", "runbook.md"])
def test_the_docs_show_only_commands_and_options_that_exist(command, page):
    lines = re.findall(r"(?:^ *|`|\$\()infinito ([^`\n#|>)]+)", (DOCS / page).read_text(), re.MULTILINE)
    assert lines
    for line in lines:
        found, words = resolve(command, shlex.split(line))
        takers = [found, *getattr(found, "commands", {}).values()]
        known = {name for each in takers for p in each.params for name in (*p.opts, *p.secondary_opts)}
        assert {word for word in words if word.startswith("--")} <= known | {"--help"}, line


def test_the_manual_names_every_command(command):
    manual = (DOCS / "cli.md").read_text()

    def names(group):
        for name, each in getattr(group, "commands", {}).items():
            yield from (name, *names(each))

    assert [name for name in names(command) if not re.search(rf"[` ]{name}[` ]", manual)] == []


@given(st.text(st.characters(max_codepoint=0x2070) | st.sampled_from("\x1b\r\n\x9b\u202e\ud800")))
def test_any_text_prints_as_one_line_without_control_codes(text):
    shown = printable(text)
    assert len(shown.splitlines()) <= 1
    assert not re.search("[\x00-\x1f\x7f-\x9f\u202e]", shown.encode().decode())


def test_assignments_become_one_patch():
    typed = [
        "email.daily_cap = 800",
        "email.reply_mailbox=a=b@example.com",
        "review.clusters=[3,4]",
        "calendar.state=null",
    ]
    assert patch_of(typed) == {
        "email": {"daily_cap": 800, "reply_mailbox": "a=b@example.com"},
        "review": {"clusters": [3, 4]},
        "calendar": {"state": None},
    }


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (["email.daily_cap"], "is not FIELD=VALUE"),
        (["email..daily_cap=1"], "is not FIELD=VALUE"),
        (["email.daily_cap=1.000"], r"ambiguous. Write 1000 or 1\.$"),
        (["email=null", "email.daily_cap=1"], "twice"),
        (["email.daily_cap=1", "email.daily_cap=2"], "twice"),
    ],
)
def test_an_assignment_that_could_be_misread_is_refused(typed, cause):
    with pytest.raises(Failure, match=cause):
        patch_of(typed)
