"""The NAT instance's user data in bash, with each system command replaced by one that logs its call."""

import shutil
import subprocess

import pytest

SILENT = ("fallocate", "chmod", "mkswap", "swapon", "sysctl", "systemctl", "sleep", "cfn-signal")


@pytest.fixture
def boot(lean, tmp_path):
    def run(dnf_failures):
        commands = dict.fromkeys(SILENT, "") | {
            "ip": "echo default via 10.0.0.1 dev ens5 proto dhcp",
            "dnf": f"(( ++tries > {dnf_failures} ))",
        }
        functions = "".join(
            f'{name}() {{ echo {name} "$@" >> calls; {body or ":"}; }}\n' for name, body in commands.items()
        )
        script = lean.one("EC2::Instance")["UserData"]["Fn::Base64"]
        for folder in ("/opt/aws/bin/", "/etc/sysctl.d/", "/etc/sysconfig/"):
            script = script.replace(folder, "")
        assert "/etc/" not in script
        (tmp_path / "awk").symlink_to(shutil.which("awk"))
        subprocess.run(
            [shutil.which("bash"), "-c", functions + script],
            cwd=tmp_path,
            env={"PATH": tmp_path, "tries": "0"},
        )
        return (tmp_path / "calls").read_text().splitlines()

    return run


@pytest.mark.parametrize("dnf_failures", [0, 4])
def test_it_forwards_and_then_signals_even_if_dnf_fails_at_first(boot, tmp_path, dnf_failures):
    *_, started, signal = boot(dnf_failures)
    assert started == "systemctl enable --now iptables"
    assert signal.startswith("cfn-signal --exit-code 0 ")
    assert "-A POSTROUTING -o ens5 -j MASQUERADE" in (tmp_path / "iptables").read_text()


def test_it_signals_failure_when_dnf_never_succeeds(boot):
    *_, last, signal = boot(dnf_failures=99)
    assert last.startswith("dnf install") and signal.startswith("cfn-signal --exit-code 1 ")
