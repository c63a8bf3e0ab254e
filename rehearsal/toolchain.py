"""Installs what a rehearsal runs on: an arm64 emulator and Python, AWS's runtime client, and Postgres 17."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from uv import find_uv_bin

from infra.assets import LAMBDA

EMULATOR = "qemu-aarch64-static"
LAMBDA_GLIBC = "2.34"  # Amazon Linux 2023's
POSTGRES = "postgresql=17"
RUNTIME_CLIENT = "awslambdaric>=4,<5"


class RehearsalError(Exception):
    """Its text says what failed."""


@dataclass(frozen=True)
class Toolchain:
    emulator: Path
    python: Path  # for arm64
    system_libraries: Path  # for arm64
    runtime_client: Path
    host_programs: Path  # Postgres, OpenSSL, and a Python that writes Lambda's bytecode


def install(folder: Path) -> Toolchain:
    """Install everything under `folder`, which an unprivileged user must be able to read."""
    if not shutil.which("micromamba"):
        raise RehearsalError(
            "It needs micromamba on the PATH, to install Python and Postgres from conda-forge."
        )
    python = f"python={LAMBDA.python}"
    create = ("micromamba", "create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge")
    run(*create, "--prefix", folder / "host", python, POSTGRES, "openssl")
    run(
        *(*create, "--prefix", folder / "arm64", "--platform", "linux-aarch64", "--no-pyc"),
        *(python, f"sysroot_linux-aarch64={LAMBDA_GLIBC}"),
        CONDA_OVERRIDE_GLIBC=LAMBDA_GLIBC,
    )
    run(
        *(find_uv_bin(), "pip", "install", "--python", sys.executable, "--target", folder / "runtime"),
        *("--python-version", LAMBDA.python, "--python-platform", str(LAMBDA.platform)),
        *("--only-binary", ":all:", "--link-mode", "copy", RUNTIME_CLIENT),
    )
    # Lambda's standard library comes compiled, and under emulation compiling it is most of a cold start.
    library = folder / f"arm64/lib/python{LAMBDA.python}"
    run(folder / "host/bin/python", "-m", "compileall", "-q", "-x", "test|site-packages", library)
    return Toolchain(
        emulator=_emulator(folder),
        python=folder / f"arm64/bin/python{LAMBDA.python}",
        system_libraries=folder / "arm64/aarch64-conda-linux-gnu/sysroot/lib64",
        runtime_client=folder / "runtime",
        host_programs=folder / "host/bin",
    )


def run(*command: str | Path, cwd: Path | None = None, **variables: str) -> str:
    done = subprocess.run(command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True)
    if done.returncode:
        raise RehearsalError(f"{Path(command[0]).name} failed:\n{(done.stdout + done.stderr)[-2000:]}")
    return done.stdout


def _emulator(folder: Path) -> Path:
    """Return the system's, or else Debian's, which only needs unpacking."""
    if found := shutil.which(EMULATOR):
        return Path(found)
    if not shutil.which("apt-get"):
        raise RehearsalError(f"It needs {EMULATOR} on the PATH.")
    if os.geteuid() == 0 and not run("apt-cache", "search", "--names-only", "^qemu-user-static$"):
        run("apt-get", "update", "-qq")
    run("apt-get", "download", "qemu-user-static", cwd=folder)
    run("dpkg-deb", "--extract", *folder.glob("qemu-user-static*.deb"), folder / "qemu")
    return folder / "qemu/usr/bin" / EMULATOR
