"""Stages the handlers and the two layers as Lambda lays them out, without Docker."""

import hashlib
import shutil
import ssl
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from uv import find_uv_bin

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / "build" / "lambda"
VENDOR_PINS = ROOT / "layers" / "vendor" / "requirements.txt"

RDS_CA_BUNDLE_URL = "https://truststore.pki.rds.amazonaws.com/global/global-bundle.pem"
CA_BUNDLE_NAME = "rds-ca-bundle.pem"
CA_BUNDLE_IN_LAMBDA = f"/opt/{CA_BUNDLE_NAME}"


class AssetError(Exception):
    """One sentence on what could not be staged, and what to do about it."""


@dataclass(frozen=True)
class Target:
    python: str
    platform: str | None  # None is this machine's


LAMBDA = Target("3.13", "aarch64-manylinux_2_28")


@dataclass(frozen=True)
class Assets:
    code: Path  # /var/task
    core: Path  # /opt
    vendor: Path  # /opt; the folder's name identifies its contents
    deployable: bool


def stage(folder: Path, *, ca_bundle: Path | None, target: Target = LAMBDA) -> Assets:
    """Assets without the CA bundle could not reach the database, so no bytecode is spent on them."""
    assets = Assets(
        code=folder / "code",
        core=folder / "core",
        vendor=_vendor_layer(target, bytecode=ca_bundle is not None),
        deployable=ca_bundle is not None,
    )
    sources_only = shutil.ignore_patterns("__pycache__", ".*")
    shutil.copytree(ROOT / "functions", assets.code / "functions", ignore=sources_only)
    shutil.copytree(ROOT / "layers/core/infinito", assets.core / "python/infinito", ignore=sources_only)
    if ca_bundle:
        _check_certificates(ca_bundle, source=f"The file {ca_bundle}, given as rds_ca_bundle,")
        shutil.copyfile(ca_bundle, assets.core / CA_BUNDLE_NAME)
        _compile(assets.code, "/var/task", target)
        _compile(assets.core, "/opt", target)
    _open_to_all(assets.code)
    _open_to_all(assets.core)
    return assets


def rds_ca_bundle(url: str = RDS_CA_BUNDLE_URL, cache: Path = CACHE) -> Path:
    """RDS's root certificates, which no ordinary trust store has. They are fetched once."""
    bundle = cache / CA_BUNDLE_NAME
    if bundle.exists():
        return bundle
    cache.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache) as scratch:
        download = Path(scratch) / CA_BUNDLE_NAME
        try:
            with urlopen(url, timeout=30) as response:
                download.write_bytes(response.read())
        except OSError as error:
            raise AssetError(
                f"Could not download {url} ({error}): save a copy and give its path as rds_ca_bundle."
            ) from None
        _check_certificates(download, source=f"The download from {url}")
        return download.replace(bundle)


def _check_certificates(bundle: Path, *, source: str) -> None:
    try:
        ssl.create_default_context(cafile=bundle)
    except ssl.SSLError:
        raise AssetError(f"{source} holds no PEM certificate.") from None


def _vendor_layer(target: Target, *, bytecode: bool) -> Path:
    recipe = VENDOR_PINS.read_bytes() + Path(__file__).read_bytes() + repr((target, bytecode)).encode()
    layer = CACHE / f"vendor-{hashlib.sha256(recipe).hexdigest()[:16]}"
    if layer.exists():
        return layer
    CACHE.mkdir(parents=True, exist_ok=True)
    # Built aside and renamed, so an interrupted build is never mistaken for a finished one.
    with TemporaryDirectory(dir=CACHE) as scratch:
        built = Path(scratch) / "layer"
        platform = ["--python-platform", target.platform] if target.platform else []
        _uv(
            "install the packages of the vendor layer",
            *("pip", "install", "--python", sys.executable, "--target", built / "python"),
            *("--python-version", target.python, *platform, "--only-binary", ":all:"),
            *("--require-hashes", "--link-mode", "copy", "--requirements", VENDOR_PINS),
        )
        # The scripts name this machine's interpreter, and Lambda runs none of them.
        shutil.rmtree(built / "python" / "bin", ignore_errors=True)
        if bytecode:
            _compile(built, "/opt", target)
        _open_to_all(built)
        if not layer.exists():
            built.rename(layer)
    return layer


def _open_to_all(folder: Path) -> None:
    """A zip keeps the modes that the deployer's umask gave, and Lambda reads the files as another user."""
    for path in folder.rglob("*"):
        path.chmod(0o755 if path.is_dir() else 0o644)


def _compile(folder: Path, location: str, target: Target) -> None:
    """A zip loses file times, so only unchecked-hash bytecode spares Lambda a compile at each cold start."""
    _uv(
        f"compile bytecode with Python {target.python}",
        *("run", "--no-project", "--python", target.python, "python", "-m", "compileall", "-q", "-j0"),
        *("--invalidation-mode", "unchecked-hash", "-s", folder, "-p", location, folder),
    )


def _uv(purpose: str, *arguments: str | Path) -> None:
    result = subprocess.run([find_uv_bin(), *arguments], capture_output=True, text=True, check=False)
    if result.returncode:
        raise AssetError(f"Could not {purpose}:\n{result.stderr}{result.stdout}")
