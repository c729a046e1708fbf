import pytest

from pocket24_drivers.wiring import BatteryWiring, Wiring


@pytest.mark.parametrize(
    ("configured", "built", "finding"),
    [
        ("none", "none", "ok No gauge is set, and none answers."),
        ("none", "pisugar3", 'note A gauge answers. To use it, set battery.gauge to "pisugar3".'),
        ("pisugar3", "pisugar3", "ok The pisugar3 reads 64 %, on external power."),
        ("pisugar3", "none", "FAIL No pisugar3 battery gauge answers at I2C address 0x57. Switch"),
        ("max17040", "max17040", "note The max17040 reads 64 %. Some UPS boards use GPIO 5, 6, 12"),
        (
            "max17040",
            "pisugar3",
            "FAIL No max17040 battery gauge answers at I2C address 0x36. Another does. "
            'To use it, set battery.gauge to "pisugar3".',
        ),
    ],
)
def test_the_doctor_checks_the_gauge(pi, configured, built, finding):
    pi.write("etc/pocket24.toml", f'[battery]\ngauge = "{configured}"\n')
    pi.built = Wiring(battery=BatteryWiring(built))
    pi.prepare = lambda board: board.battery.set(64, charging=True)
    pi.examine()
    assert pi.finding("Battery").startswith(finding)


def test_a_gauge_from_the_hardware_test_is_checked_too(pi):
    pi.write("var/lib/pocket24/parts.toml", "battery.gauge = 'pisugar3'\n")
    pi.built = Wiring()
    pi.examine()
    assert pi.faults == ["Battery"]
