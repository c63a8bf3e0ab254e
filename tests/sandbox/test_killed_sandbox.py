import shutil
from datetime import timedelta

from functions.manifest import WALLET
from infinito_tools.sandbox import host


def test_a_sandbox_killed_during_a_long_move_goes_on_from_its_last_tick(postgres_admin, clock, tmp_path):
    start, kept, killed = clock.now(), tmp_path / "kept", tmp_path / "killed"
    with host.Sandbox(postgres=postgres_admin, functions=WALLET, now=start, data=kept) as sandbox:
        sandbox.advance(timedelta(days=3), timedelta(days=1))
        shutil.copytree(kept, killed)
        sandbox._saved_at -= 2 * host.SAVE_SECONDS
        sandbox.advance(timedelta(days=1), timedelta(days=1))
        assert host.read_state(kept).now == start + timedelta(days=3)

    revived = host.Sandbox(data=killed)
    assert revived.unsaved_span == (start, revived.clock.now()) == (start, start + timedelta(days=3))
    assert host.Sandbox(data=kept).unsaved_span is None
