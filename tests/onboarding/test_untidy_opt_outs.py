import pytest

from infinito.sending.phones import normalize_phone
from infinito_tools.cli.failures import Failure
from infinito_tools.onboarding.imports.opt_outs import read_opt_outs
from infinito_tools.onboarding.imports.sources import Source
from tests.onboarding.installation import person


@pytest.mark.parametrize("phone", ["5.53199876543E12", "5,53199876543e+12", "5.532E+12"])
def test_a_phone_that_a_spreadsheet_shortened_opts_out_no_stranger(tmp_path, phone):
    assert normalize_phone(phone) is None  # nor is the stranger written to, if Pipedrive holds it
    (tmp_path / "rows.csv").write_text(f"telefone;nome\n{phone};Ana\n")
    with pytest.raises(Failure, match=r"line 2.*shortened by a spreadsheet"):
        read_opt_outs(Source(str(tmp_path / "rows.csv")))


def test_the_good_rows_of_a_log_are_taken_on_request_and_the_rest_listed(ready, tmp_path):
    ready.sb.pipedrive.put_people([person(1), person(2)])
    log = tmp_path / "log.csv"
    log.write_text("pessoa_id\n1\nundefined\n2\n")
    assert "--skip-bad-rows" in ready.run("import", "opt-outs", log, expect=2).stderr
    assert ready.sb.rows("SELECT id FROM suppressions") == []

    assert (
        "Not imported: line 3: 'undefined'" in ready.run("import", "opt-outs", log, "--skip-bad-rows").stdout
    )
    report = ready.json("import", "opt-outs", log, "--skip-bad-rows")
    assert (report["already_recorded"], [row["line"] for row in report["bad_rows"]]) == (2, [3])
