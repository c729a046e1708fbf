// The name and the four suits, drawn here so that the model needs no font.

function arc(middle, radius, from, to) = let (steps = ceil(abs(to - from) / 24)) [
    for (i = [0:steps]) let (angle = from + (to - from) * i / steps)
        middle + radius * [cos(angle), sin(angle)]
];

// Each letter is its left edge and its pen strokes. Small letters are 4 high.
LETTERS = [
    [0, [[[0, 4], [0, -1.8]], arc([2, 2], 2, 0, 360)]],
    [6.4, [arc([2, 2], 2, 0, 360)]],
    [12.8, [arc([2, 2], 2, 55, 305)]],
    [18.5, [[[0, 6], [0, 0]], [[2.9, 4], [0.3, 2], [3, 0]]]],
    [23.6, [concat([[0.2, 2]], arc([2, 2], 2.15, 0, 285))]],
    [30.1, [[[0, 4], [2.6, 4]], concat([[0.9, 5.6]], arc([2.3, 1.4], 1.4, 180, 280))]],
    [36, [concat(arc([2, 4.1], 1.9, 160, -35), [[0.1, 0], [4, 0]])]],
    [42.5, [[[3.9, 0], [3.9, 6], [0, 1.5], [4.9, 1.5]]]]
];

module logo() scale(1.22) translate([-23.7, -2.4])
    offset(r = -0.53, $fn = 12) offset(r = 0.53, $fn = 12)
        for (letter = LETTERS, stroke = letter[1], i = [1:len(stroke) - 1])
            translate([letter[0], 0]) hull()
                at_each([stroke[i - 1], stroke[i]]) circle(d = 1, $fn = 12);

module heart() for (side = [-1, 1]) hull() {
    translate([side * 2.15, 1.9]) circle(2.5);
    translate([0, -3.8]) circle(0.8);
}

module stem() polygon([[-0.8, 0], [-0.8, -3], [-2.6, -5], [2.6, -5], [0.8, -3], [0.8, 0]]);

module spade() {
    translate([0, 1.2]) scale([1, -0.85]) heart();
    stem();
}

module club() {
    at_each([[0, 2.6], [-2.5, -0.6], [2.5, -0.6], [0, 0]]) circle(2.15);
    stem();
}

module diamond() scale([4.4, 5.6]) circle(1, $fn = 4);

// They stand on the deck and show through the bezel: a second colour from any printer.
module suits($fn = 16) translate(lit_at) {
    x = (panel_board.x / 2 + abs(panel_lit_offset.x) + bezel.x / 2) / 2 - 0.5;
    blunt(0.7) {
        translate([-x, 6.6]) spade();
        translate([x, 6.6]) heart();
        translate([-x, -6.6]) diamond();
        translate([x, -6.6]) club();
    }
}

module suit_holes($fn = 16) offset(r = -0.7) offset(r = 0.7 + play) suits();
