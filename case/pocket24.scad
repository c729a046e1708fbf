// The console's case. docs/case.md says what to measure and how to print it.
// Sizes are in millimetres. Seen from the front, x runs right, y up, and z towards you.

// A piece as it lies on the printer, or the whole console.
show = "console"; // [console, exploded, face, bezel, deck, back, plunger, panel-test]
// Whether a PiSugar 3 sits under the Pi. It takes a deeper back, and the plunger.
pisugar = false;

/* [Panel] */
// The module's size in inches. It chooses a row of PANELS, which fills in the sizes below.
panel = 0.96; // [0.96, 1.3, 1.54, 2.42]
// Where makers' boards differ a little, a row has the largest.
PANELS = [
    // inches, board, glass, components, lit area, pins at the sides
    [0.96, [27.3, 27.8, 1.2], 1.6, 1.2, [21.7, 10.9], false],
    [1.3, [35.4, 33.5, 1.2], 1.6, 1.2, [29.4, 14.7], false],
    [1.54, [43, 38, 1.2], 1.8, 1.5, [35.05, 17.52], true],
    [2.42, [72, 43.5, 1.2], 2.7, 2, [55.01, 27.49], true]
];
PRESET = [for (row = PANELS) if (row[0] == panel) row][0];
// The circuit board: width, height, thickness.
panel_board = PRESET[1];
// How far the glass, with any frame round it, stands above the board.
panel_glass = PRESET[2];
// How far the small components stand behind the board.
panel_components = PRESET[3];
// The lit area: width, height.
panel_lit = PRESET[4];
// Whether to keep room for pins at the left and right edges, as well as at the top.
panel_side_pins = PRESET[5];
// The square at each corner of the board's back that is bare of components.
panel_bare_corner = 3.5;
// From the board's middle to the lit area's: right, and up.
panel_lit_offset = [0, 2];

/* [Keypad] */
// Width, height, thickness.
keypad = [70, 77, 0.8];
// From one key's middle to the next: across, down.
key_pitch = [16, 17.5];
// The sheet of labels, with its film.
label_thickness = 0.3;
// Width, and length up to the plug.
ribbon = [20, 88];
// Width, length, thickness.
ribbon_plug = [20.6, 14, 2.8];

/* [Wires and buzzer] */
// A jumper's plug, and the bend of its wire.
jumper = 18;
// Diameter, height.
buzzer = [12, 8.5];

/* [PiSugar 3] */
// From the Pi's underside to the PiSugar's, at the screws.
pisugar_thickness = 2.5;
// Length, width, thickness.
cell = [52, 30, 9];
// The cell hangs by magnets on parts that stand this far below the PiSugar's board.
cell_standoff = 3;
// A lithium cell swells with age, and nothing may press on it: at each edge, and in thickness.
cell_swelling = [0.5, 2.5];
// From the PiSugar's board to the floor. The maker's own shell leaves 14 to 15.
battery_bay = 15;
// The charging socket's middle: from the edge with the SD card, and below the Pi.
charge_at = [53, 4];
// The power button's middle, measured in the same way.
button_at = [10.5, 3.5];
// From the inside of the wall to the button.
button_depth = 3;

/* [Pi Zero] */
pi_board = [65, 30, 1.6];
// From the edges to the middle of each hole.
pi_hole_inset = 3.5;
// The SD card's middle, from the edge with the sockets.
card_at = 16.9;
// The power socket's middle, from the edge with the SD card.
power_at = 54;
// The moulded part of a USB plug: width, thickness.
usb_plug = [12.4, 7];

/* [Printing] */
wall = 2;
// The play on each side of anything that fits into something else.
play = 0.2;
// The hole in which an M2.5 screw cuts its own thread.
screw_pilot = 2.1;
// Diameter, height.
screw_head = [5, 2.1];
case_screw_length = 10;
// Without a PiSugar, and with one.
pi_screw_lengths = [6, 10];

/* [Hidden] */
$fn = 24;
// The checks ask for "facts", and for the piece or envelope of this name "in-place".
name = "";

include <layout.scad>
include <shapes.scad>
include <ornaments.scad>
include <pieces.scad>
include <envelopes.scad>

PIECES = concat(["back", "deck", "bezel", "face"], pisugar ? ["plunger"] : []);
COLOURS = concat(["#d8402f", "#ffc233", "#23262d", "#f6eedb"], pisugar ? ["#ffc233"] : []);

if (show == "console" || show == "exploded") {
    for (i = [0:len(PIECES) - 1])
        color(COLOURS[i]) up(show == "exploded" ? 30 * i : 0) piece(PIECES[i]);
    %for (name = ENVELOPES) envelope(name);
} else if (show == "in-place") {
    if (search([name], ENVELOPES) == [[]]) piece(name);
    else envelope(name);
} else if (show == "facts") {
    echo(facts = [
        ["pieces", PIECES], ["colours", COLOURS], ["face_down", FACE_DOWN],
        ["envelopes", ENVELOPES], ["size", [width, length, top]], ["keypad_top", keypad_top],
        ["keypad", keypad], ["keypad_at", keypad_at], ["key_pitch", key_pitch],
        ["lit", panel_lit], ["lit_at", lit_at], ["glass_top", glass_top]
    ]);
} else if (search([show], FACE_DOWN) == [[]]) {
    up(show == "deck" ? -rim : show == "plunger" ? -plunger_bottom : 0) piece(show);
} else {
    translate([width, 0, top]) rotate([0, 180, 0]) piece(show);
}
