import errno
import random

import pytest
from luma.core.interface.serial import i2c
from luma.oled import device
from PIL import Image, ImageChops

from pocket24_drivers import DisplayError, DisplayWiring, VirtualBoard, Wiring, open_display
from pocket24_drivers.controllers import full_set_up
from pocket24_drivers.frames import as_image
from pocket24_drivers.wiring import BuzzerWiring

VARIANTS = [
    DisplayWiring(controller, interface, rotation)
    for controller in ("ssd1306", "sh1106", "ssd1309")
    for interface in ("i2c", "spi")
    for rotation in (0, 180)
]
PICTURE = random.Random(1).randbytes(1024)


def lit_display(wiring=VARIANTS[0]):
    board = VirtualBoard(Wiring(display=wiring))
    display = open_display(board)
    display.show(PICTURE)
    return board, display


def scribble(rng, frame):
    frame = bytearray(frame)
    for _ in range(rng.randrange(6)):
        left, width, top = rng.randrange(128), rng.randint(1, 60), rng.randrange(8)
        for page in range(top, rng.randint(top + 1, 8)):
            for x in range(left, min(128, left + width)):
                frame[page * 128 + x] = rng.randrange(256)
    return bytes(frame)


@pytest.mark.parametrize("wiring", VARIANTS, ids=lambda wiring: str(wiring[:3]))
def test_every_variant_shows_each_frame_and_mends_a_brown_out(wiring):
    (board, display), rng, frame = lit_display(wiring), random.Random(2), PICTURE
    for _ in range(20):
        frame = scribble(rng, frame)
        display.show(frame)
        assert board.seen == frame
        display.repair()
    assert board.panel.blackouts == 0
    board.panel.brown_out()
    display.repair()
    assert board.seen == frame
    display.close()
    assert not board.panel.lit


@pytest.mark.parametrize("wiring", VARIANTS[::2], ids=lambda wiring: str(wiring[:2]))
def test_a_set_up_that_is_put_off_comes_with_the_first_repair(wiring):
    board, sent = VirtualBoard(Wiring(display=wiring)), bytearray()
    obey = board.panel.command
    board.panel.command = lambda stream: (sent.extend(stream), obey(stream))
    set_up = bytes(full_set_up(wiring.controller))
    display = open_display(board)
    display.put_off_the_set_up()
    display.show(PICTURE)
    assert board.seen == PICTURE
    assert set_up not in sent
    display.repair()
    assert board.seen == PICTURE
    assert set_up in sent


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
def test_stock_luma_draws_the_same_picture_on_the_model(controller):
    ours, _ = lit_display(DisplayWiring(controller))
    theirs = VirtualBoard(ours.wiring)
    getattr(device, controller)(i2c(bus=theirs.i2c)).display(ours.picture())
    assert theirs.seen == PICTURE


@pytest.mark.parametrize("address", [0x3C, 0x3D])
@pytest.mark.parametrize(("controller", "status"), [("ssd1306", 0x43), ("sh1106", 0x48)])
def test_the_panel_is_found_and_told_by_its_status(controller, status, address):
    board = VirtualBoard(built=Wiring(display=DisplayWiring(controller, address=address)))
    assert board.panel.status == status
    with open_display(board) as display:
        display.show(PICTURE)
        assert (board.seen, display.controller, display.address) == (PICTURE, controller, address)
    assert not board.panel.lit


def test_a_fixed_address_is_the_only_one_tried():
    built = Wiring(display=DisplayWiring(address=0x3D))
    board = VirtualBoard(Wiring(fixed=frozenset({"display.address"})), built=built)
    with pytest.raises(DisplayError, match=r"address 0x3C\."):
        open_display(board).show(PICTURE)


@pytest.mark.parametrize("guess", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
def test_on_a_panel_that_cannot_be_read_a_wrong_guess_only_shifts_the_picture(controller, guess):
    board = VirtualBoard(built=Wiring(display=DisplayWiring(controller, readable=False)))
    display, rng, frame = open_display(board), random.Random(5), PICTURE
    display.adjust(0, guess)
    shift = 2 * (guess == "sh1106") - 2 * (controller == "sh1106")
    for _ in range(20):
        display.show(frame := scribble(rng, frame))
        display.repair()
        middle = 2, 0, 126, 64
        shifted = ImageChops.offset(as_image(frame), shift, 0)
        assert board.picture().crop(middle) == shifted.crop(middle)
        assert (board.seen == frame) == (not shift)


@pytest.mark.parametrize("controller", ["ssd1306", "sh1106", "ssd1309"])
def test_whatever_the_status_says_the_picture_is_readable_and_a_choice_makes_it_whole(controller):
    middle = 2, 0, 126, 64
    shifted = [ImageChops.offset(as_image(PICTURE), shift, 0).crop(middle) for shift in (-2, 0, 2)]
    for identity in range(16):
        board = VirtualBoard(built=Wiring(display=DisplayWiring(controller)))
        board.panel.identity = identity
        display = open_display(board)
        display.show(PICTURE)
        assert board.picture().crop(middle) in shifted
        display.adjust(0, "sh1106" if controller == "sh1106" else "ssd1306")
        display.repair()
        assert board.seen == PICTURE


def test_a_status_that_both_kinds_give_settles_nothing():
    board = VirtualBoard()
    board.panel.identity = 6
    (display := open_display(board)).show(PICTURE)
    assert display.controller is None


def test_an_ssd1315_is_driven_as_an_ssd1306():
    board, _display = lit_display(DisplayWiring("ssd1315"))
    assert board.seen == PICTURE


def test_an_ssd1309_that_is_named_gets_nothing_that_only_suits_an_ssd1306():
    named, _display = lit_display(DisplayWiring("ssd1309"))
    unnamed = VirtualBoard(built=named.wiring)
    open_display(unnamed).show(PICTURE)
    assert (named.seen, named.panel.misfits) == (PICTURE, set())
    assert (unnamed.seen, unnamed.panel.misfits) == (PICTURE, {"charge pump", "VCOMH level"})


RES_ON_25 = Wiring(display=DisplayWiring("ssd1309"), fixed=frozenset({"display.reset_pin"}))


@pytest.mark.parametrize(
    "told",
    [Wiring(display=RES_ON_25.display), Wiring(fixed=RES_ON_25.fixed)],
    ids=["by its controller", "by its pin"],
)
def test_the_reset_pin_is_driven_on_i2c_and_released(told):
    board = VirtualBoard(told, built=RES_ON_25)
    with open_display(board) as display:
        display.show(PICTURE)
        assert board.seen == PICTURE
    assert board.pins.pin(25).driven is None


@pytest.mark.parametrize(
    "told", [Wiring(), Wiring(display=RES_ON_25.display, buzzer=BuzzerWiring(25))]
)
def test_a_pin_that_was_not_given_to_the_panel_is_left_alone(told):
    board = VirtualBoard(told, built=RES_ON_25)
    with pytest.raises(DisplayError, match="No panel answers"):
        open_display(board).show(PICTURE)
    assert 25 not in board.keypad.pins


def test_a_busy_reset_pin_matters_only_to_a_panel_that_has_one():
    with_pin, without = VirtualBoard(RES_ON_25), VirtualBoard(Wiring(display=RES_ON_25.display))
    with_pin.pins.busy = without.pins.busy = {25}
    with pytest.raises(DisplayError, match=r"reset pin can't be driven\. The pins are in use"):
        open_display(with_pin).show(PICTURE)
    open_display(without).show(PICTURE)
    assert without.seen == PICTURE


@pytest.mark.parametrize("mode", ["1", "L", "RGB"])
def test_it_takes_a_pillow_image(mode):
    board = VirtualBoard()
    open_display(board).show(as_image(PICTURE).convert(mode))
    assert board.seen == PICTURE


def test_an_image_of_another_size_is_refused():
    with pytest.raises(ValueError, match="128×64, not 128×32"):
        open_display(VirtualBoard()).show(Image.new("1", (128, 32)))


def test_only_what_changed_is_sent():
    board, display = lit_display()
    before = board.bus.bytes_sent
    display.show(PICTURE)
    assert board.bus.bytes_sent == before
    display.show(PICTURE[:300] + bytes(byte ^ 1 for byte in PICTURE[300:305]) + PICTURE[305:])
    assert board.bus.bytes_sent == before + 12


def test_a_whole_page_is_one_transfer():
    (board, display), sizes = lit_display(), []
    board.bus.on_transfer = sizes.append
    display.show(bytes(byte ^ 1 for byte in PICTURE))
    assert sizes == [2 + 3, 2 + 128] * 8


def test_a_panel_that_cannot_be_read_is_refreshed_blind():
    board = VirtualBoard()
    board.i2c.readable = False
    display = open_display(board)
    display.show(PICTURE)
    board.panel.brown_out()
    display.repair()
    assert board.seen == PICTURE


def test_a_healthy_panel_is_asked_and_not_redrawn():
    board, display = lit_display()
    before = board.bus.bytes_sent
    display.repair()
    assert board.bus.bytes_sent == before + 4


def test_spoilt_pixels_are_scrubbed_in_time():
    board, display = lit_display()
    board.panel.data(bytes(128))
    for _ in range(64):
        display.repair()
    assert board.seen == PICTURE


def test_a_brown_out_in_the_dark_is_mended_on_waking():
    board, display = lit_display()
    display.show(PICTURE, 0)
    board.panel.brown_out()
    display.show(PICTURE)
    assert board.seen == PICTURE


def test_after_broken_transfers_the_picture_is_right():
    (board, display), rng, frame = lit_display(), random.Random(3), PICTURE
    board.i2c.error_rate = 0.1
    shown = 0
    for _ in range(150):
        frame = scribble(rng, frame)
        try:
            display.show(frame)
        except DisplayError:
            continue
        assert board.seen == frame
        shown += 1
    assert shown > 110


@pytest.mark.parametrize(
    ("code", "cure"),
    [(errno.ENOENT, "do_i2c"), (errno.EACCES, "usermod -aG i2c"), (None, "address 0x3C")],
)
def test_a_failure_names_its_cure_and_the_next_attempt_starts_afresh(code, cure):
    board = VirtualBoard()
    board.i2c.open_errno = code
    board.i2c.unplug()
    display = open_display(board)
    with pytest.raises(DisplayError, match=cure):
        display.show(PICTURE)
    board.i2c.open_errno = None
    board.i2c.plug()
    display.repair()
    assert board.seen == PICTURE
