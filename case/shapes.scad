// Plain shapes. They are drawn flat and then raised where possible, as OpenSCAD is slow in 3D.

// Cuts reach this far past a surface, so that no skin of zero thickness is left.
PAST = 0.01;

module up(z) translate([0, 0, z]) children();

module at_each(places) for (place = places) translate(place) children();

module between(low, high) up(low) linear_extrude(high - low) children();

module rounded(size, radius) offset(r = radius) square([size.x, size.y] - [2, 2] * radius, true);

module strip(wide, from, to) translate([-wide / 2, from]) square([wide, to - from]);

// A convex solid through the outline, from a list of [height, how far it is grown there].
module loft(levels) hull() for (i = [0:len(levels) - 1])
    up(levels[i][0] - (i == 0 ? 0 : 0.001)) linear_extrude(0.001)
        offset(delta = levels[i][1]) children();

// Rounds off every point and notch that is too fine to print.
module blunt(radius) offset(r = radius) offset(r = -2 * radius) offset(r = radius) children();

// What passes through an opening, from outside the case to `reach` inside it. The corners are cut
// at 45°, which shortens the bridge above.
module passage(opening, reach, grown = 0) {
    along = opening[2];
    left = opening[1] == "left";
    translate(left ? [-5, pi_at.y + along, opening[3]] : [pi_at.x + along, -5, opening[3]])
        rotate([90, 0, left ? 90 : 180]) linear_extrude(5 + reach) offset(delta = grown)
            offset(delta = 2, chamfer = true) square(opening[4] - [4, 4], true);
}
