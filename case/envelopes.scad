// The room that each bought part needs, and that plugs and fingers need to reach it.

ENVELOPES = concat(
    ["pi", "pi-jumpers", "keypad", "keys", "ribbon", "panel", "picture"],
    ["buzzer", "wires", "screws"],
    pisugar ? ["pisugar", "cell", "plunger-travel"] : [],
    [for (opening = OPENINGS) opening[0]]
);

module envelope(name) {
    if (name == "pi") pi();
    if (name == "pi-jumpers") between(pi_top + header_base, rim - 1) header();
    if (name == "pisugar") between(post_top, pi_bottom) pi_outline();
    if (name == "cell") swollen_cell();
    if (name == "plunger-travel") at_plunger_height()
        strip(plunger_head.x, plunger_head.y, plunger_head.y + plunger_travel);
    if (name == "keypad") between(deck_top, keypad_top)
        translate(keypad_at) square([keypad.x, keypad.y], true);
    if (name == "keys") between(keypad_top, top)
        translate(keypad_at) rounded(4 * key_pitch - [2, 2], 3);
    if (name == "ribbon") ribbon();
    if (name == "panel") panel();
    if (name == "picture") translate(lit_at)  // As seen from up to 25° aside.
        loft([[glass_top, 0], [top, (top - glass_top) * tan(25)]]) square(panel_lit, true);
    if (name == "buzzer") translate(buzzer_at) {
        between(wall, wall + buzzer[1]) circle(d = buzzer[0]);
        between(wall + 1, wall + buzzer[1] + jumper) square([10, 2.6], true);
    }
    if (name == "wires") wires();
    if (name == "screws") {
        at_each(screws) up(screw_seat) screw(case_screw_length);
        at_each(pi_holes) up(pi_top) mirror([0, 0, 1]) screw(pi_screw_length);
    }
    for (opening = OPENINGS) if (name == opening[0]) passage(opening, pi_at.x - 1);
}

// It hangs from the PiSugar and takes no size from the back, so a shallow back cuts it.
module swollen_cell() {
    cell_top = pi_bottom - pisugar_thickness - cell_standoff;
    between(cell_top - cell.z - cell_swelling[1], cell_top) translate(pi_middle)
        offset(delta = cell_swelling[0]) square([cell.x, cell.y], true);
}

module pi_outline() difference() {
    translate(pi_middle) rounded(pi_board, 3);
    at_each(pi_holes) circle(d = 2.75);
}

module header() translate(pi_at + [pi_board.x / 2, pi_board.y - pi_hole_inset])
    square([51, 5.2], true);

module pi() {
    between(pi_bottom, pi_top) pi_outline();
    // The header's pins stick out below. A PiSugar's own height allows for them.
    between(pi_bottom - (pisugar ? 0 : 2), pi_top + header_base) header();
    translate(pi_at) {
        // The video socket, the two USB sockets, the SD card in its holder, and the processor.
        between(pi_bottom + 1, pi_top + 3.4) translate([12.4, 3.3]) square([11.4, 7.6], true);
        between(pi_bottom + 1, pi_top + 2.8)
            at_each([[41.4, 2], [power_at, 2]]) square([8, 6], true);
        between(pi_bottom + 1, pi_top + 1.5) {
            translate([6, card_at]) square([14, 12], true);
            translate([28, 14]) square(14, true);
        }
    }
}

// It turns down through the deck and runs back under it, to its plug and the jumpers in that.
module ribbon() translate([width / 2, 0]) {
    film = 0.4;
    end = ribbon_turn + ribbon.y - (keypad_foot - ribbon_turn) - wall;
    between(deck_top, deck_top + film) strip(ribbon.x, ribbon_turn, keypad_foot);
    between(rim - film, deck_top + film) strip(ribbon.x, ribbon_turn, ribbon_turn + film);
    between(rim - film, rim) strip(ribbon.x, ribbon_turn, end + 1);
    between(rim - ribbon_plug.z, rim) strip(ribbon_plug.x, end, end + ribbon_plug.y + jumper);
}

module panel() translate(panel_at) {
    between(deck_top, glass_top) square([panel_board.x, panel_board.y], true);
    between(deck_top - panel_components, deck_top + 1) panel_back();
    // Up to seven pins, with their jumpers.
    between(deck_top - header_base - jumper, deck_top + 1) {
        translate([0, panel_board.y / 2 - 1.6]) square([18, 2.6], true);
        if (panel_side_pins) for (side = [-1, 1])
            translate([side * (panel_board.x / 2 - 1.6), 0]) square([2.6, 18], true);
    }
}

// The slack of fourteen 20 cm jumpers, coiled, and their way to the Pi between the two pillars.
module wires() between(wall + 1, rim - ribbon_plug.z - 1) translate([width / 2, 0]) {
    coil = [keypad_at.y + 6, panel_at.y - 10];
    translate([-30, coil[0]]) square([60, coil[1] - coil[0]]);
    translate([-10, pi_at.y + pi_board.y + 1]) square([20, 30]);
}

// The head is below z = 0. The shank is drawn without its thread, which is meant to cut in.
module screw(length) {
    between(-screw_head[1], 0) circle(d = screw_head[0]);
    between(-1, length) circle(d = screw_pilot - 0.1);
}
