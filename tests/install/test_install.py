"""A first install, and the refusals that come before it."""

import fcntl
import shutil
import tomllib
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]


def test_a_fresh_pi_gets_a_running_console_and_is_told_to_reboot(pi):
    assert "A reboot is due" in pi.install().stdout
    for name, place in {
        "pocket24.toml": "etc",
        "pocket24.service": "etc/systemd/system",
        "60-pocket24.rules": "etc/udev/rules.d",
    }.items():
        assert (pi / place / name).read_text() == (PROJECT / "systemd" / name).read_text()
    assert (pi / "usr/local/bin/pocket24").samefile(pi.release / "bin/pocket24")
    assert (pi / "etc/modules-load.d/pocket24.conf").read_text() == "i2c-dev\n"
    assert pi.calls("usermod") == ["usermod --append --groups gpio,i2c,spi pocket24"]
    assert pi.calls("systemctl")[:3] == [
        "systemctl daemon-reload",
        "systemctl enable --quiet pocket24",
        "systemctl restart pocket24",
    ]


def test_the_service_can_read_everything_whatever_the_umask(pi):
    pi.install()
    for path in pi.release, pi.release / "bin", pi / "opt/pocket24", pi / "etc/pocket24.toml":
        assert path.stat().st_mode & 0o066 == 0o044


def test_apt_supplies_lgpio_where_it_can(pi):
    pi.install()
    (apt_call,) = pi.calls("apt-get install")
    assert {"python3-lgpio", "python3-pil", "xfonts-wqy"} <= set(apt_call.split())
    (pip_call,) = pi.calls("python -I -m pip")
    assert pip_call.endswith(f"--compile {pi.source}")


def test_a_wheel_of_lgpio_spares_the_compiler(pi):
    pi.install(APT_LACKS="python3-lgpio")
    (apt_call,) = pi.calls("apt-get install")
    assert "lgpio" not in apt_call
    extras = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    assert pi.calls("python -I -m pip")[-1].endswith(extras["optional-dependencies"]["lgpio"][0])


def test_lgpio_is_compiled_as_a_last_resort(pi):
    pi.install(APT_LACKS="python3-lgpio", FAIL="*--only-binary*")
    assert pi.calls("apt-get install")[-1].endswith("gcc libc6-dev python3-dev swig")
    (build,) = pi.calls("PYPI=1")
    assert "lgpio" in build


def test_a_dead_apt_source_does_not_stop_it(pi):
    assert "apt-get update failed" in pi.install(FAIL="apt-get update*").stderr


def test_an_image_that_is_not_booted_is_enabled_but_not_started(pi):
    shutil.rmtree(pi / "run/systemd")
    pi.boot_config.unlink()
    assert "A reboot is due" in pi.install().stdout
    assert pi.calls("systemctl") == ["systemctl enable --quiet pocket24"]


@pytest.mark.parametrize("flaw", ["NEVER_STARTS", "GETS_NO_PINS"])
def test_a_console_that_does_not_run_ends_with_what_is_left_to_do(pi, flaw):
    pi.mark_next_release(flaw)
    result = pi.run()
    assert (result.returncode, "Installed" in result.stdout) == (3, False)
    assert "sudo reboot" in result.stderr
    assert "sudo pocket24 doctor" in result.stderr
    assert (pi / "usr/local/bin/pocket24").exists()


def test_only_devices_in_the_wrong_group_are_triggered(pi):
    groups = {"gpiochip0": "gpio", "gpiochip1": "root", "i2c-1": "root", "spidev0.0": "spi"}
    for node, group in groups.items():
        pi.write(f"dev/{node}", group)
    (pi / "dev/gpiochip4").symlink_to("gpiochip1")
    pi.install()
    triggered = [call.rpartition("/")[2] for call in pi.calls("udevadm trigger")]
    assert triggered == ["gpiochip1", "i2c-1"]


@pytest.mark.parametrize("flags", [[], ["--dry-run"]])
def test_it_warns_that_an_overlay_forgets_everything(pi, flags):
    pi.write("proc/cmdline", "console=tty1 overlayroot=disabled rootwait\n")
    assert pi.install(*flags).stderr == ""
    pi.write("proc/cmdline", "overlayroot=tmpfs console=tty1 rootwait\n")
    assert "every save vanish at power-off" in pi.install(*flags).stderr


def test_it_names_cloud_init_until_that_is_disabled(pi):
    assert "cloud-init" not in pi.install().stdout
    pi.write("etc/cloud/cloud.cfg", "")
    assert "sudo touch /etc/cloud/cloud-init.disabled" in pi.install().stdout
    pi.write("etc/cloud/cloud-init.disabled", "")
    assert "cloud-init" not in pi.install().stdout


def test_a_failed_build_leaves_no_release_and_no_boot_change(pi):
    stock = pi.boot_config.read_text()
    assert pi.run(FAIL="*pip install*").returncode == 1
    assert not list((pi / "opt/pocket24/releases").iterdir())
    assert pi.boot_config.read_text() == stock


@pytest.mark.parametrize(
    ("system", "codename", "architecture"),
    [("raspbian", "bookworm", "armhf"), ("raspbian", "trixie", "armhf"), ("debian", "trixie", "")],
)
def test_supported_systems(pi, system, codename, architecture):
    pi.write("etc/os-release", f'ID={system}\nVERSION_CODENAME="{codename}"\n')
    assert "Installed." in pi.install(ARCHITECTURE=architecture).stdout


@pytest.mark.parametrize(
    ("flags", "environment", "codename", "cause"),
    [
        ([], {"USER_ID": "1000"}, "bookworm", "needs root"),
        (["--uninstall"], {"USER_ID": "1000"}, "bookworm", "needs root"),
        ([], {"ARCHITECTURE": "amd64"}, "bookworm", "not a Raspberry Pi"),
        ([], {}, "bullseye", "bullseye"),
        (["--purge"], {}, "bookworm", "goes with --uninstall"),
        (["--dryrun"], {}, "bookworm", "--dryrun"),
    ],
)
def test_it_refuses_in_one_line_before_any_change(pi, flags, environment, codename, cause):
    pi.write("etc/os-release", f"ID=debian\nVERSION_CODENAME={codename}\n")
    before = pi.snapshot()
    result = pi.run(*flags, **environment)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, cause in line) == (2, True)
    assert pi.snapshot() == before
    assert set(pi.calls()) <= {"id -u", "dpkg --print-architecture"}


def test_two_runs_at_once_are_refused(pi):
    with (pi / "run/pocket24-install.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert "another install.sh" in pi.run().stderr
    assert not (pi / "opt").exists()


def test_a_dry_run_prints_the_plan_without_root(pi):
    before = pi.snapshot()
    plan = pi.install("--dry-run", USER_ID="1000").stdout
    assert "dtparam=i2c_arm_baudrate=400000" in plan
    assert "Installed" not in plan
    assert pi.snapshot() == before
    assert pi.calls() == ["dpkg --print-architecture"]


def test_a_dry_run_warns_of_an_unsupported_system(pi):
    assert "would refuse" in pi.install("--dry-run", ARCHITECTURE="amd64").stderr
