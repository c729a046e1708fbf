// The console's case. docs/case.md says what to measure and how to print it.
// Sizes are in millimetres. Seen from the front, x runs right, y up, and z towards you.

// A piece as it lies on the printer, or the whole console.
show = "console"; // [console, exploded, face, bezel, deck, back, panel-test]
// Whether a PiSugar 3 sits under the Pi. Only the back differs.
pisugar = false;

/* [Panel] */
// The circuit board: width, height, thickness.
panel_board = [27.3, 27.3, 1.2];
// How far the glass stands above the board.
panel_glass = 1.6;
// How far the small components stand behind the board.
panel_components = 1.2;
// The square at each corner of the board's back that is bare of components.
panel_bare_corner = 3.5;
// The lit area: width, height.
panel_lit = [21.7, 10.9];
// From the board's middle to the lit area's: right, and up towards the pins.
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
// These sizes are guesses: measure yours.

// From the Pi's underside to the PiSugar's, at the screws.
pisugar_thickness = 3;
// Length, width, and how far it stands below the PiSugar's board.
cell = [48, 30, 7];
// A lithium cell swells with age, and nothing may press on it.
cell_room = 1.5;
// "bottom" is the edge with the Pi's sockets, and "left" the one with its card.
charge_edge = "bottom"; // [bottom, left]
// The socket's middle: along that edge from the corner that the two share, and below the Pi.
charge_at = [50, 4];
button_edge = "bottom"; // [bottom, left]
// The power button's middle, measured in the same way.
button_at = [16, 4];

/* [Pi Zero] */
pi_board = [65, 30, 1.6];
// From the edges to the middle of each hole.
pi_hole_inset = 3.5;
// The card's middle, from the edge with the sockets.
card_at = 16.9;
// The power socket's middle, from the edge with the card.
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

PIECES = ["back", "deck", "bezel", "face"];
COLOURS = ["#d8402f", "#ffc233", "#23262d", "#f6eedb"];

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
    up(show == "deck" ? -rim : 0) piece(show);
} else {
    translate([width, 0, top]) rotate([0, 180, 0]) piece(show);
}
