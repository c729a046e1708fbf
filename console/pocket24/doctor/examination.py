"""The order of the checks, and which are pointless or unsafe once another has failed."""

import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from pocket24.config import SYSTEM_CONFIG, ConfigError, load_config
from pocket24.doctor.access import STATE, check_groups, check_state, find_account
from pocket24.doctor.battery import check_battery
from pocket24.doctor.buses import check_bus, check_panel, check_speed
from pocket24.doctor.config_edit import as_toml, save_pins
from pocket24.doctor.findings import Commands, Finding, Report, fault, fault_from, note, ok
from pocket24.doctor.hands_on import HandsOnTest
from pocket24.doctor.learning import LearningError, ask_for_keys
from pocket24.doctor.service import STOP, check_service, read_service
from pocket24.doctor.software import board_model, check_font, check_pin_library
from pocket24.doctor.system import System
from pocket24.doctor.terminal import signals_as_ctrl_c
from pocket24.hardware_setup.detected_wiring import read_detected
from pocket24_drivers.board import Board, open_display, open_hardware
from pocket24_drivers.continuity import ContinuityTester
from pocket24_drivers.oled import Oled
from pocket24_drivers.ports import DisplayError, HardwareError, PinsBusyError
from pocket24_drivers.wiring import DisplayWiring, KeypadWiring

_HELD = "The service holds the pins and the panel. Stop it to {}."


def examine(system: System, config_path: Path | None) -> int:
    """Returns the exit status. Raises ConfigError: with a bad config no pin is safe to touch."""
    examination = _Examination(system, config_path)
    if board := examination.open_board():
        with signals_as_ctrl_c(), closing(board):
            examination.examine(board)
    else:
        examination.examine_without_board()
    return examination.report.conclude()


def learn_keypad(system: System, config_path: Path | None) -> int:
    """As `examine`, for --learn."""
    examination, keypad = _Examination(system, config_path), None
    if board := examination.open_board():
        with signals_as_ctrl_c(), closing(board):
            keypad = examination.learn(board)
    if keypad:
        examination.offer(keypad)
    return min(examination.report.faults, 1)


class _Examination:
    def __init__(self, system: System, config_path: Path | None) -> None:
        self._system, self._config_path = system, config_path
        config, detected = load_config(config_path), read_detected(system.path(STATE))
        # The parts are tested as the console would drive them.
        self._config = config._replace(
            keypad=detected.keypad(config), battery=detected.battery(config)
        )
        self._picture = detected.adjustment(config)
        self._commands = Commands(config_path)
        self.report = Report(system.terminal)
        self._bus_name = self._config.display.interface.upper()
        self.report.add("Config", ok(str(config_path or "There is no file, so the defaults hold.")))

    def open_board(self) -> Board | None:
        try:
            board = self._system.open_board(self._config.wiring, self._system.root)
        except HardwareError as error:
            self.report.add("Board", fault(error.cause, error.command))
            return None
        self.report.add("Board", ok(board_model(self._system)))
        return board

    def examine_without_board(self) -> None:
        if sys.platform == "linux":  # It is the service's font that is checked.
            self._check("Font", lambda: check_font(self._system, self._config.font, self._commands))
        subjects = "Pin library", "Groups", self._bus_name, "Panel", "Battery", "State", "Service"
        self.report.skip("Needs a Raspberry Pi.", *subjects, "Keys")

    def examine(self, board: Board) -> None:
        system, account = self._system, find_account(self._system)
        has_pins = self._check_pin_library(board)
        self._check("Groups", lambda: check_groups(system, account))
        has_panel = self._check_display(board)
        self._check("Battery", lambda: check_battery(board, self._commands))
        self._check("Font", lambda: check_font(system, self._config.font, self._commands))
        self._check("State", lambda: check_state(system, account))
        service = read_service(system)
        self.report.add("Service", check_service(service))
        if service.holds_pins:
            self.report.add("Pins", note(_HELD.format("test the picture and the keys"), STOP))
        elif has_pins:
            self._test_by_hand(board, has_panel=has_panel)
        else:
            self.report.skip("Needs the pin library.", "Picture", "Keys")

    def learn(self, board: Board) -> KeypadWiring | None:
        if not self._check_pin_library(board):
            return None
        if read_service(self._system).holds_pins:
            self.report.add("Pins", fault(_HELD.format("learn the keypad"), STOP))
            return None
        keypad = self._config.keypad
        try:
            with board.claiming_pins():
                tester = ContinuityTester(board.pin_factory(), keypad.rows + keypad.columns)
            with closing(tester):
                return ask_for_keys(self._system, tester, board.clock, keypad)
        except HardwareError as error:
            self.report.add("Pins", self._pins_fault(error))
        except LearningError as error:
            self.report.add("Keys", fault(str(error), self._commands.learn_keypad))
        return None

    def offer(self, keypad: KeypadWiring) -> None:
        terminal = self._system.terminal
        path = self._config_path or self._system.path(SYSTEM_CONFIG)
        terminal.say("", "The keypad is wired like this:", "", *as_toml(keypad), "")
        if keypad == self._config.keypad:
            terminal.say("The console knows that already. Nothing needs to change.")
        elif not terminal.agrees(f"Write this into {path}?"):
            terminal.say("Nothing was changed.")
        else:
            self.report.add("Config", self._save(path, keypad))

    def _save(self, path: Path, keypad: KeypadWiring) -> Finding:
        try:
            backup = save_pins(path, keypad)
        except (ConfigError, OSError) as error:
            cause = f"{path}: {error.strerror}." if isinstance(error, OSError) else error
            return fault(f"{cause} Put the lines above in yourself.", self._commands.edit_config)
        kept = f" The old file is kept as {backup}." if backup else ""
        return Finding("ok", f"Written.{kept}", "sudo systemctl restart pocket24")

    def _check(self, subject: str, check: Callable[[], Finding]) -> bool:
        """A file that can't be looked at costs one check, not the rest of the report."""
        try:
            finding = check()
        except OSError as error:
            finding = fault(f"It can't be checked: {error.strerror}.", self._commands.doctor)
        return self.report.add(subject, finding)

    def _check_pin_library(self, board: Board) -> bool:
        return self._check(
            "Pin library", lambda: check_pin_library(self._system, board, self._commands)
        )

    def _check_display(self, board: Board) -> bool:
        system, wiring, commands = self._system, board.wiring, self._commands
        if not self._check(self._bus_name, lambda: check_bus(system, wiring, commands)):
            self.report.skip(f"Needs {self._bus_name}.", "Panel")
            return False
        if wiring.display.interface == "spi":
            self.report.skip("An SPI panel can't answer. Go by the test picture.", "Panel")
            return True
        self._check("I2C speed", lambda: check_speed(system, wiring))
        return self._check("Panel", lambda: check_panel(system, board, commands))

    def _test_by_hand(self, board: Board, *, has_panel: bool) -> None:
        try:
            display = open_display(board)
            display.adjust(*self._picture)
            # The pins come first: whoever else has them may be drawing, too.
            with open_hardware(board, display) as hardware, closing(display):
                wiring = board.wiring._replace(display=self._driven_as(display))
                test = HandsOnTest(
                    self._system, hardware, wiring, self._commands, has_panel=has_panel
                )
                test.run()
        except HardwareError as error:
            self.report.add("Pins", self._pins_fault(error))
            return
        if has_panel:
            self.report.add("Picture", test.judge_picture())
        else:
            self.report.skip("Needs the panel.", "Picture")
        self.report.add("Keys", test.judge_keys())

    def _driven_as(self, display: Oled) -> DisplayWiring:
        """The settings behind the test picture, so that the advice on it names the other ones."""
        with suppress(DisplayError):  # The test reports it.
            display.repair()  # This connects, which asks the panel for its controller.
        rotation, _chosen = self._picture
        controller = display.controller or "ssd1306"
        return self._config.display._replace(rotation=rotation, controller=controller)

    def _pins_fault(self, error: HardwareError) -> Finding:
        if not isinstance(error, PinsBusyError):
            return fault_from(error, "sudo reboot")
        return fault(
            "Another program, or a dtoverlay in config.txt, holds a pin. End it, or move the wire.",
            "sudo fuser -v /dev/gpiochip*",
        )
