"""`pocket24 doctor` on good wiring and on bad."""

from pocket24_drivers import KeypadWiring, VirtualBoard, Wiring

OUTPUT = "/run/doctor.txt"
# The doctor wants 20 ms of a steady contact, and learning reads 36 pins every 5 ms or so.
SCANS_TO_BE_SURE = 90


def start(guest, command):
    guest.run(f"({command}; echo status $?) >{OUTPUT} 2>&1 &")


def wait_to_read(guest, words):
    def output():
        said = guest.run(f"cat {OUTPUT}")
        assert words in said or "status " not in said, said
        return words in said and said

    return guest.wait_for(f"the doctor to say {words!r}", output, seconds=60)


def test_it_passes_on_good_wiring_and_names_a_wrong_address_in_the_config(power_on):
    guest, player = power_on()
    guest.stop_the_service()
    start(guest, "pocket24 doctor")
    wait_to_read(guest, "Press each key once")
    *most, last = guest.board.keypad.keys
    player.tap("".join(most))
    player.hold(last, scans=10)
    said = wait_to_read(guest, "status")
    assert "All 16 keys work" in said
    assert said.endswith("No fault found.\nstatus 0")
    assert not guest.board.panel.lit

    guest.board.i2c.address = 0x3D
    said = guest.run("systemctl start pocket24 && pocket24 doctor")
    assert "It answers at 0x3D, probably as an SSD1306." in said
    player.wait_for_the_title()

    guest.run("sed -i 's/^#address = .*/address = 0x3C/' /etc/pocket24.toml")
    said = guest.run("pocket24 doctor", status=1)
    assert "It answers at 0x3D, not 0x3C. Set display.address to 0x3D." in said
    assert said.endswith("1 fault found.")


def test_it_sees_that_the_service_waits_for_a_pin_that_another_program_holds(power_on):
    guest, player = power_on()
    guest.stop_the_service()
    claim = "lgpio.gpio_claim_input(lgpio.gpiochip_open(0), 21); print('held', flush=True)"
    python = "/opt/pocket24/current/bin/python"
    start(guest, f'cd /run; {python} -c "import lgpio, signal; {claim}; signal.pause()"')
    wait_to_read(guest, "held")
    guest.run("systemctl start pocket24")
    player.wait_to_see("The keypad is not ready")
    assert "The pins are in use by another program." in guest.run("pocket24 doctor", status=1)

    guest.run("pkill --full 'python -c [i]mport lgpio'")
    player.open_the_first_menu()
    assert guest.service("NRestarts") == "0"


def test_it_learns_a_reversed_ribbon(power_on):
    usual = KeypadWiring()
    reversed_ = KeypadWiring(rows=usual.columns[::-1], columns=usual.rows[::-1])
    guest, player = power_on(VirtualBoard(built=Wiring(keypad=reversed_)))
    guest.stop_the_service()
    start(guest, "echo y | pocket24 doctor --learn")
    for number in range(1, 9):
        asked = wait_to_read(guest, f"({number} of 8)").splitlines()[-1]
        player.hold(asked.split()[1], SCANS_TO_BE_SURE)
    said = wait_to_read(guest, "status")
    assert "rows = [21, 20, 16, 12]" in said
    assert said.endswith("status 0")

    guest.run("systemctl restart pocket24")
    player.start_the_first_game()
    player.answer()
    player.wait_to_see("✓ Right!")
