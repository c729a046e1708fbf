// The printed pieces, each in its place in the closed console.

FACE_DOWN = ["face", "bezel", "panel-test"];

module piece(name) {
    if (name == "back") back();
    else if (name == "deck") deck();
    else if (name == "bezel") bezel();
    else if (name == "face") face();
    else if (name == "plunger") plunger();
    else if (name == "panel-test") panel_test();
    else assert(false, str("There is no piece called ", name));
}

module outline() translate([width, length] / 2) rounded([width, length], corner, $fn = 48);

// A tub for the Pi, the battery, the buzzer and the wires.
module back() difference() {
    union() {
        difference() {
            loft([[0, -2], [1.2, -0.85], [2.2, -0.25], [3.4, 0], [rim, 0]]) outline();
            between(wall, rim + PAST) cavity();
        }
        between(wall - PAST, post_top) posts();
        between(wall - PAST, wall + 5) translate(buzzer_at) difference() {
            circle(d = buzzer[0] + 2 * play + 3.2);
            circle(d = buzzer[0] + 2 * play);
        }
    }
    between(max(post_top - 7, 1.3), post_top + PAST) at_each(pi_holes) circle(d = screw_pilot);
    between(-PAST, wall + PAST) translate(buzzer_at) grille();
    at_each(screws) screw_well();
    for (opening = OPENINGS) passage(opening, wall + 0.5, play);
    if (pisugar) between(plunger_bottom - play, plunger_bottom + plunger_stem[1] + play)
        translate(plunger_at) strip(plunger_stem[0] + 2 * play, -wall - PAST, PAST);
}

// They are flat on the side of the cell, which is nearly as long as the gap between them.
module posts() difference() {
    at_each(pi_holes) circle(d = 5.5);
    if (pisugar) translate(pi_middle)
        square([pi_board.x - 2 * pi_hole_inset - screw_pilot - 2.5, pi_board.y], true);
}

// It passes a press on to the PiSugar's button, and still stands out when it is fully in.
module plunger() at_plunger_height() {
    strip(plunger_head.x, 0, plunger_head.y);
    strip(plunger_stem[0], -wall - plunger_travel - 0.4, PAST);
}

module at_plunger_height()
    between(plunger_bottom, plunger_bottom + plunger_stem[1]) translate(plunger_at) children();

module cavity() difference() {
    offset(r = 2) offset(r = -2) difference() {
        offset(delta = -wall) outline();
        at_each(screws) circle(d = max(screw_head[0], boss_diameter) + 2 * play + 3.2);
    }
    at_each(props) circle(d = 6);
}

module grille() at_each([[0, 0], for (a = [0:60:300]) 3.5 * [cos(a), sin(a)]])
    circle(d = 2, $fn = 12);

module screw_well() {
    head = screw_head[0] / 2 + play;
    shank = screw_shank / 2 + play;
    socket = boss_diameter / 2 + play;
    rotate_extrude() polygon([
        [0, -PAST], [head, -PAST], [head, screw_seat], [shank, screw_seat],
        [shank, socket_floor], [socket, socket_floor], [socket, rim + PAST], [0, rim + PAST]
    ]);
}

// The plate to which the keypad sticks. It holds the panel by its corners, whose holes vary.
module deck() {
    between(rim, deck_top) difference() {
        outline();
        at_each(screws) circle(d = boss_diameter + 2 * play);
        translate([width / 2, ribbon_turn]) rounded([ribbon_plug.x + 3, ribbon_plug.z + 2], 1);
        translate(panel_at) offset(delta = play) panel_back();
    }
    if (!wide_panel) between(deck_top - PAST, top) suits();
}

// The part of the panel's back that may carry components.
module panel_back() for (bare = [[2, 0], [0, 2]])
    square([panel_board.x, panel_board.y] - bare * panel_bare_corner, true);

// The frame that covers the edges of the keypad and of its labels.
module face() difference() {
    union() {
        loft([[deck_top, 0], [top - 3.4, 0], [top - 2.2, -0.25], [top - 1.2, -0.85], [top, -2]])
            outline();
        between(socket_floor + play, deck_top + PAST) at_each(screws) circle(d = boss_diameter);
    }
    between(socket_floor, top - 1.3) at_each(screws) circle(d = screw_pilot);
    between(deck_top - PAST, keypad_top) {
        translate(keypad_at) offset(delta = play) square([keypad.x, keypad.y], true);
        translate([width / 2, keypad_foot]) square([ribbon.x + 4, 12], true);
    }
    between(deck_top, top) keypad_window();
    // The slope round the keys stops short of the logo, however thick the panel makes the face.
    slope = min(top - keypad_top - 1.3, 2.4);
    loft([[top - slope, 0], [top + PAST, slope * 0.95]]) keypad_window();
    bezel_blank(play, PAST);
    between(top - 0.8, top + PAST) translate(logo_at) logo();
}

module keypad_window() translate(keypad_at) rounded([keypad.x - 3, keypad.y - 3], 3);

// It is wider behind than in front, so that the face holds it in.
module bezel_blank(grown = 0, past = 0) translate(lit_at) {
    between(deck_top - past, top + past) offset(delta = grown) rounded(bezel, bezel_corner, $fn = 32);
    loft([[deck_top - past, grown + 1], [deck_top + 1.4, grown + 1], [deck_top + 2.8, grown - 0.2]])
        rounded(bezel, bezel_corner, $fn = 32);
}

// The screen's surround, with the panel's pocket behind it.
module bezel() difference() {
    bezel_blank();
    panel_pocket();
    if (!wide_panel) between(deck_top - PAST, top + PAST) suit_holes();
}

// The middle of the bezel alone, to try the panel in before anything large is printed.
module panel_test() difference() {
    between(deck_top, top) translate(panel_at) rounded(panel_board + [5, 5, 0], 2);
    panel_pocket();
}

module panel_pocket() {
    between(deck_top - PAST, glass_top + play) translate(panel_at)
        offset(delta = play) square([panel_board.x, panel_board.y], true);
    translate(lit_at) {
        // Makers put the picture in slightly different places.
        window = panel_lit + [4, 4];
        between(glass_top, top) rounded(window, 1);
        loft([[top - 0.5, 0], [top + PAST, 0.48]]) rounded(window, 1);
    }
}
