from benchmarks.harness import Result, report


def test_a_missed_target_fails_the_run_and_is_named_on_the_last_line(capsys):
    met, missed = Result("reading", "a floor", "1", "2", True), Result("writing", "a floor", "3", "2", False)

    assert (report([met]), report([missed, met])) == (0, 1)
    assert capsys.readouterr().out.splitlines()[-1] == "1 of 2 targets met. Missed: writing"
