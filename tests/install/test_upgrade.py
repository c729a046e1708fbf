"""Upgrades, failed upgrades and removal."""

import sys

import pytest

SAVES = "var/lib/pocket24/pocket24.sqlite3"


def test_an_upgrade_swaps_the_release_and_keeps_the_rest(played_pi):
    pi, old = played_pi, played_pi.release
    boot_config = pi.boot_config.read_text()
    pi.mark_next_release("newer")
    assert "No reboot is needed" in pi.install(REAL_PYTHON=sys.executable).stdout
    assert list(old.parent.iterdir()) == [pi.release] != [old]
    assert "# newer" in (pi / "etc/systemd/system/pocket24.service").read_text()
    assert "rotation = 180" in (pi / "etc/pocket24.toml").read_text()
    assert (pi / SAVES).read_text() == "records"
    assert pi.boot_config.read_text() == boot_config
    assert pi.calls("apt-get") == pi.calls("useradd") == []


@pytest.mark.parametrize(
    "failure", ["*-m venv*", "*pip install*", "pocket24 solve*", "*import pocket24.app*"]
)
def test_a_failed_build_never_disturbs_the_running_console(played_pi, failure):
    before = played_pi.snapshot()
    result = played_pi.run(FAIL=failure)
    assert result.returncode == 1
    assert "the earlier release is still in place" in result.stderr
    assert played_pi.snapshot() == before
    assert played_pi.calls("systemctl") == []


def test_a_bad_config_is_named_before_the_service_is_restarted_on_it(played_pi):
    played_pi.write("etc/pocket24.toml", "[display]\nrotation = 90\n")
    result = played_pi.run(REAL_PYTHON=sys.executable)
    assert result.returncode == 1
    assert "display.rotation must be" in result.stderr
    assert played_pi.calls("systemctl") == []


@pytest.mark.parametrize("flaw", ["NEVER_STARTS", "SOON_STOPS", "KEEPS_CRASHING", "GETS_NO_PINS"])
def test_a_release_that_does_not_stay_up_is_rolled_back(played_pi, flaw):
    before = played_pi.snapshot()
    played_pi.mark_next_release(flaw)
    assert played_pi.run().returncode == 1
    assert played_pi.snapshot() == before
    assert len(played_pi.calls("systemctl restart")) == 2


def test_the_saves_are_copied_at_rest_before_the_new_release_migrates_them(played_pi):
    played_pi.mark_next_release("MIGRATES")
    played_pi.install()
    calls = played_pi.calls()
    assert calls.index("systemctl stop pocket24") < calls.index(played_pi.calls("sync -f")[0])
    assert (played_pi / SAVES).read_text() == "migrated\n"
    assert (played_pi / f"{SAVES}.before-upgrade").read_text() == "records"


@pytest.mark.parametrize("trouble", ["SOON_STOPS", "an interruption"])
@pytest.mark.parametrize("parts", [[], [""], ["", "-journal"]])
def test_a_rollback_puts_the_saves_back_as_they_were(played_pi, trouble, parts):
    (played_pi / SAVES).unlink()
    for part in parts:
        played_pi.write(SAVES + part, f"old{part}")
    before = played_pi.snapshot()
    played_pi.mark_next_release(f"MIGRATES {trouble}")
    assert played_pi.run(INTERRUPT="sleep*" * (trouble == "an interruption")).returncode != 0
    assert played_pi.snapshot() == before


def test_with_no_room_for_the_copy_the_old_release_plays_on(played_pi):
    before = played_pi.snapshot()
    played_pi.mark_next_release("MIGRATES")
    assert played_pi.run(FAIL="sync -f */var/lib/pocket24").returncode == 1
    assert played_pi.snapshot() == before
    assert not list((played_pi / SAVES).parent.glob("*before-upgrade*"))
    assert played_pi.calls("systemctl")[-1] == "systemctl restart pocket24"


def test_the_new_release_stays_if_the_old_one_fails_too(played_pi):
    old = played_pi.release
    result = played_pi.run(FAIL="systemctl restart*")
    assert (result.returncode, "not running" in result.stderr) == (3, True)
    assert played_pi.release != old


@pytest.mark.parametrize("moment", ["systemctl daemon-reload", "sleep*"])
def test_an_interrupted_upgrade_is_rolled_back(played_pi, moment):
    before = played_pi.snapshot()
    played_pi.mark_next_release("newer")
    assert played_pi.run(INTERRUPT=moment).returncode != 0
    assert played_pi.snapshot() == before
    assert played_pi.calls("systemctl")[-1] == "systemctl restart pocket24"


def left_of_pocket24(pi):
    paths = (path.relative_to(pi.root) for path in pi.snapshot() if "pocket24" in path.name)
    return {str(path) for path in paths if path.parts[0] not in ("boot", "run")}


def test_uninstalling_keeps_the_config_and_the_saves(played_pi):
    played_pi.install("--uninstall")
    assert played_pi.calls("systemctl")[0] == "systemctl stop pocket24"
    assert left_of_pocket24(played_pi) == {
        "etc/pocket24.toml",
        "var/lib/pocket24",
        "var/lib/pocket24/pocket24.sqlite3",
    }
    assert played_pi.calls("userdel") == []


def test_uninstalling_takes_a_config_that_was_never_edited(pi):
    pi.install()
    pi.install("--uninstall", "--dry-run")
    assert (pi / "etc/pocket24.toml").exists()
    pi.install("--uninstall")
    assert left_of_pocket24(pi) == {"var/lib/pocket24"}


def test_purging_leaves_nothing_and_can_be_repeated(played_pi):
    played_pi.write("etc/pocket24.toml.backup-1", "# From doctor --learn.\n")
    played_pi.install("--uninstall", "--purge")
    assert left_of_pocket24(played_pi) == set()
    assert played_pi.calls("userdel") == ["userdel pocket24"]
    played_pi.install("--uninstall", "--purge")
    assert played_pi.calls("userdel") == []


def test_purging_spares_a_person_whose_login_is_pocket24(pi):
    (pi.facts / "passwd").write_text("pocket24:x:1000:1000::/home/pocket24:/bin/bash\n")
    pi.install()
    pi.install("--uninstall", "--purge")
    assert pi.calls("userdel") == []


def test_a_dry_purge_removes_nothing(played_pi):
    before = played_pi.snapshot()
    assert "Remove" in played_pi.install("--uninstall", "--purge", "--dry-run").stdout
    assert played_pi.snapshot() == before
    assert played_pi.calls() == []
