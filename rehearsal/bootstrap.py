"""Runs inside the emulator: starts AWS's runtime client on a handler, as Lambda's own bootstrap does."""

import os
import runpy
import sys
from datetime import datetime
from pathlib import Path

sys.path[:1] = ["/var/task", "/opt/python", os.environ["LAMBDA_RUNTIME_DIR"]]

from infinito.runtime.clock import SystemClock  # noqa: E402

# The one change to what is deployed: sending keeps business hours, so the sandbox tells the time.
_CLOCK = Path(os.environ["REHEARSAL_CLOCK"])
SystemClock.now = lambda self: datetime.fromisoformat(_CLOCK.read_text())  # type: ignore[method-assign]

runpy.run_module("awslambdaric", run_name="__main__")
