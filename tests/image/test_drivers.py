"""The image has no udev, so it must load by name each driver that udev would have loaded."""

import re
import subprocess

from rig.flashed import ARCH, BOOT
from rig.places import BUILT

KERNEL = BUILT.parent / f"image-{ARCH}/kernel"
# These have no node in the device tree: another driver makes each of them.
MADE_BY_DRIVERS = "platform:raspberrypi-cpufreq", "platform:cpufreq-dt", "platform:bcm2835-wdt"
NOT_NEEDED = {
    *("bcm2711_thermal", "bcm2835_thermal"),  # The firmware itself slows a hot processor.
    *("genet", "mdio_bcm_unimac", "hci_uart"),  # Ethernet and Bluetooth.
    *("phy_generic", "reset_raspberrypi"),  # USB.
    *("v3d", "vc4", "vchiq"),  # Video and sound.
    "pwm_bcm2835",  # The buzzer's tones are made in software.
}


def enabled_devices(tree):
    source = subprocess.check_output(["dtc", "-q", "-I", "dtb", "-O", "dts", tree], text=True)
    # A node's own properties come before its children.
    for properties in re.findall(r"\{([^{}]*)", source):
        names = re.search(r'compatible = "(.*)";', properties)
        if names and 'status = "disabled"' not in properties:
            yield from (f"of:N*T*C{name}" for name in names[1].split("\\0"))


def test_each_device_of_each_board_has_its_driver_or_a_reason_for_none(card):
    trees = [card.boot_file(name) for name in card.names(BOOT) if name.endswith(".dtb")]
    devices = {*MADE_BY_DRIVERS, *(name for tree in trees for name in enabled_devices(tree))}
    aliases = (line.split() for line in (KERNEL / "modules.alias").read_text().splitlines()[1:])
    wanted = {module for _, device, module in aliases if device in devices}
    on_the_image = {path.stem.replace("-", "_") for path in KERNEL.rglob("*.ko")}
    assert {"cpufreq_dt", "leds_gpio"} <= wanted
    assert wanted - on_the_image <= NOT_NEEDED
