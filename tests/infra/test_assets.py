import json
import os
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import cache_from_source
from pathlib import Path
from threading import Thread

import certifi
import pytest

from functions.manifest import FUNCTIONS
from infra import assets
from infra.assets import CA_BUNDLE_IN_LAMBDA, LAMBDA, AssetError, Target, rds_ca_bundle, stage

THIS_MACHINE = Target(f"{sys.version_info.major}.{sys.version_info.minor}", None)
SOME_CERTIFICATES = Path(certifi.where())
UNZIPPED_LIMIT = 250 * 1024 * 1024

IMPORT_EACH_HANDLER = """
import importlib, json, os, pkgutil, sys
paths, environments = json.load(sys.stdin)
sys.path += paths
from infinito.runtime.clock import SystemClock
from infinito.runtime.settings import Settings
for name, environment in environments.items():
    os.environ.clear()
    os.environ.update(environment)
    module = importlib.import_module(f"functions.{name}")
    assert callable(module.handler)
    module.wire(Settings.from_environment(), SystemClock())
    print(module.__file__)
# Handlers put off many imports until their first use.
for found in pkgutil.walk_packages(sys.modules["infinito"].__path__, "infinito."):
    importlib.import_module(found.name)
"""


def test_every_handler_imports_and_wires_from_the_staged_assets_alone(lean, tmp_path):
    staged = stage(tmp_path, ca_bundle=None, target=THIS_MACHINE)
    paths = [str(staged.code), str(staged.core / "python"), str(staged.vendor / "python")]
    aws = {name: value for name, value in os.environ.items() if name.startswith("AWS_")}
    environments = {function.name: {**aws, **lean.environment(function.name)} for function in FUNCTIONS}
    result = subprocess.run(
        # No site-packages, no working directory and no PYTHONPATH; no bytecode lands in the cached layer.
        [sys.executable, "-I", "-S", "-B", "-c", IMPORT_EACH_HANDLER],
        input=json.dumps([paths, environments]),
        capture_output=True,
        text=True,
        cwd=tmp_path,
    )
    assert result.returncode == 0, result.stderr
    assert result.stdout.splitlines() == [str(staged.code / f"functions/{f.name}.py") for f in FUNCTIONS]


def test_the_layers_hold_arm64_binaries_for_lambdas_python_and_fit_its_limit(tmp_path):
    staged = stage(tmp_path, ca_bundle=None)
    files = [path for folder in (tmp_path, staged.vendor) for path in folder.rglob("*") if path.is_file()]
    extensions = [path.name for path in files if path.suffix == ".so" and ".cpython-" in path.name]
    suffix = f".cpython-{LAMBDA.python.replace('.', '')}-aarch64-linux-gnu.so"
    assert f"_psycopg{suffix}" in extensions and all(name.endswith(suffix) for name in extensions)
    # A deploy adds bytecode, which is about as large as its source.
    sizes = [path.stat().st_size * (2.5 if path.suffix == ".py" else 1) for path in files]
    assert sum(sizes) < UNZIPPED_LIMIT
    assert not staged.deployable


@pytest.fixture
def small_vendor_layer(tmp_path, monkeypatch):
    """One of the real pins, so that a build takes a moment."""
    pins = assets.VENDOR_PINS.read_text().replace("\\\n", " ").splitlines()
    (tmp_path / "pins.txt").write_text(next(line for line in pins if line.startswith("itsdangerous==")))
    monkeypatch.setattr(assets, "VENDOR_PINS", tmp_path / "pins.txt")
    monkeypatch.setattr(assets, "CACHE", tmp_path / "cache")


@pytest.mark.usefixtures("small_vendor_layer")
def test_deployable_assets_have_the_bundle_and_bytecode_that_survives_a_zip(tmp_path):
    staged = stage(tmp_path / "staged", ca_bundle=SOME_CERTIFICATES, target=THIS_MACHINE)
    bundle = staged.core / Path(CA_BUNDLE_IN_LAMBDA).relative_to("/opt")
    assert staged.deployable and bundle.read_bytes() == SOME_CERTIFICATES.read_bytes()
    for folder in (staged.code, staged.core, staged.vendor):
        compiled = [Path(cache_from_source(source)).read_bytes() for source in folder.rglob("*.py")]
        unchecked_hash = b"\x01\x00\x00\x00"
        assert {bytecode[4:8] for bytecode in compiled} == {unchecked_hash}
        assert not any(str(tmp_path).encode() in bytecode for bytecode in compiled)


@pytest.mark.usefixtures("small_vendor_layer")
def test_lambda_can_read_assets_staged_under_a_strict_umask(tmp_path):
    usual = os.umask(0o077)
    try:
        staged = stage(tmp_path / "staged", ca_bundle=SOME_CERTIFICATES, target=THIS_MACHINE)
    finally:
        os.umask(usual)
    for folder in (staged.code, staged.core, staged.vendor):
        assert {path.stat().st_mode & 0o777 for path in folder.rglob("*")} == {0o644, 0o755}


@pytest.mark.usefixtures("small_vendor_layer")
def test_changed_pins_are_built_again_and_a_failed_build_is_not_kept(tmp_path):
    first = stage(tmp_path / "first", ca_bundle=None).vendor
    assert stage(tmp_path / "second", ca_bundle=None).vendor == first
    assets.VENDOR_PINS.write_text(assets.VENDOR_PINS.read_text().split()[0])
    with pytest.raises(AssetError, match=r"(?s)Could not install the packages.*hash"):
        stage(tmp_path / "third", ca_bundle=None)
    assert list(assets.CACHE.iterdir()) == [first]


@pytest.mark.usefixtures("small_vendor_layer")
def test_a_bundle_without_certificates_is_refused_by_name(tmp_path):
    with pytest.raises(AssetError, match="rds_ca_bundle, holds no PEM certificate"):
        stage(tmp_path / "staged", ca_bundle=Path(__file__), target=THIS_MACHINE)


@pytest.fixture
def site(tmp_path):
    (tmp_path / "bundle.pem").write_bytes(SOME_CERTIFICATES.read_bytes())
    (tmp_path / "login.html").write_text("<p>Sign in to use this network</p>")
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_the_bundle_is_kept_only_when_it_holds_certificates_and_is_fetched_once(site, tmp_path):
    cache = tmp_path / "cache"
    with pytest.raises(AssetError, match=r"404.*give its path as rds_ca_bundle"):
        rds_ca_bundle(f"{site}/missing.pem", cache)
    with pytest.raises(AssetError, match="holds no PEM certificate"):
        rds_ca_bundle(f"{site}/login.html", cache)
    bundle = rds_ca_bundle(f"{site}/bundle.pem", cache)
    assert bundle.read_bytes() == SOME_CERTIFICATES.read_bytes()
    assert rds_ca_bundle(f"{site}/missing.pem", cache) == bundle
