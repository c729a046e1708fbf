// Where everything goes, worked out from the sizes in pocket24.scad.

// The outline.
width = max(keypad.x + 18, pi_board.x + 20);
corner = 9;
keypad_at = [width / 2, 12 + keypad.y / 2];
keypad_foot = keypad_at.y - keypad.y / 2;
logo_at = [width / 2, keypad_foot + keypad.y + 8.2];
// The panel's pocket, made symmetrical about the picture.
pocket = [for (axis = [0, 1]) panel_board[axis] + 2 * abs(panel_lit_offset[axis]) + 2 * play];
// A wide panel leaves no room beside it for the suits, for round corners or for the top screws.
wide_panel = pocket.x > keypad.x - 24;
bezel = [max(keypad.x + 2, pocket.x + 4), pocket.y + (wide_panel ? 4 : 2.8)];
bezel_corner = wide_panel ? 3 : 6;
lit_at = [width / 2, logo_at.y + 7.4 + bezel.y / 2];
length = lit_at.y + bezel.y / 2 + (wide_panel ? 12 : 9);

// The Pi lies in the bottom left corner, so that its SD card and its sockets each meet a wall.
pi_at = [wall + 1.3, wall + 1.3];
pi_middle = pi_at + [pi_board.x, pi_board.y] / 2;
pi_holes = [
    for (x = [pi_hole_inset, pi_board.x - pi_hole_inset])
        for (y = [pi_hole_inset, pi_board.y - pi_hole_inset]) pi_at + [x, y]
];
pi_screw_length = pi_screw_lengths[pisugar ? 1 : 0];
header_base = 2.5;

// Heights above the outside of the back.
post_top = wall + (pisugar ? battery_bay : 4);
pi_bottom = post_top + (pisugar ? pisugar_thickness : 0);
pi_top = pi_bottom + pi_board.z;
rim = pi_top + header_base + jumper + 1;
deck_top = rim + wall;
keypad_top = deck_top + keypad.z + label_thickness;
glass_top = deck_top + panel_board.z + panel_glass;
top = glass_top + play + 1.8;

// The plunger is a flat T. Its head stays inside the wall, and slides in to meet the button.
plunger_stem = [6, 1.6];
plunger_head = [8.4, 1.3];
plunger_at = [pi_at.x + button_at[0], wall];
plunger_bottom = pi_bottom - button_at[1] - plunger_stem[1] / 2;
plunger_travel = button_depth - plunger_head.y + 0.5;

panel_at = lit_at - panel_lit_offset;
ribbon_turn = keypad_foot - 4;
buzzer_at = [width - 22, length - 16];
// Two pillars hold the deck against a thumb, one on each side of the ribbon.
props = [for (side = [-1, 1]) [width / 2 + side * (ribbon.x / 2 + 7), keypad_at.y]];

// The screws go in from behind. The Pi has the fourth corner, so that screw stands above it.
screws = [
    [7.5, length - 7.5], [width - 7.5, length - 7.5], [width - 7.5, 7.5],
    [6.1, pi_at.y + pi_board.y + 6]
];
screw_shank = 2.5;
boss_diameter = 5;
// The face's bosses pass through the deck into sockets in the back, which lines all three up.
socket_floor = rim - 2.5;
screw_seat = socket_floor - 2.4;

// Each is a name, a wall, the middle's place along the Pi's edge and its height, and the width
// and thickness of what must pass.
OPENINGS = [
    ["sd-card", "left", card_at, pi_top + 0.8, [13, 6]],
    pisugar
        ? ["charging-plug", "bottom", charge_at[0], pi_bottom - charge_at[1], usb_plug]
        : ["power-plug", "bottom", power_at, pi_top + 1.4, usb_plug]
];
