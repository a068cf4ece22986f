// The Starbox case, in millimetres. README.md says how to print and check it.
// x runs right and y runs back from the middle of the panel; z runs up from the top of the base.

/* [What to make] */
part = "assembled"; // [assembled, shell, base, outline, star, gold, silver, marks, bulbs, layout]
pi = "zero"; // [zero, 3, 4, 5]
power_button = true;

/* [The box] */
width = 176;
depth = 140;
inside_height = 70;
wall = 3;
panel = 3;
base = 4;
corner = 8;

/* [Holes] */
star_hole = 25;
button_hole = 12.4;
lamp_hole = 5.3;
speaker_seat = 41;
// Room all round a plug's body
plug_gap = 1;
// For screws that cut their own thread: M3 in the shell, M2.5 under the Pi
shell_pilot = 2.6;
pi_pilot = 2.2;
standoff = 6;

/* [Hidden] */
$fn = 24;
overlap = 0.01;
engraving = 0.6;
font = "DejaVu Sans:style=Bold";
rib = [3, 8]; // thickness, depth
post = 10;
board_thickness = 1.4;

// ---- Where things are ----

inner = [width / 2 - wall, depth / 2 - wall];
star_at = [0, depth / 2 - 56];
speaker_at = [width / 2 - 33, 29 - depth / 2];
power_at = [-48, inside_height - 19]; // x and z, on the back wall
team_x = width / 2 - 20;

buttons = [for (n = [0:2]) [["left", "back", "right"][n], [24 - width / 2 + 23 * n, 28 - depth / 2]]];

function team_lamps(team, x) = concat(
    [[team, star_at + [x, 34]]],
    [for (n = [0:3]) [str(team, n + 1), star_at + [x - 7 + 14 * (n % 2), 7 - 14 * floor(n / 2)]]]
);
lamps = concat(team_lamps("gold", -team_x), team_lamps("silver", team_x));

grille_hole = 3;
grille = concat([speaker_at], [
    for (ring = [1:3], n = [1:6 * ring])
        speaker_at + 5.3 * ring * [cos(60 * n / ring), sin(60 * n / ring)]
]);

// The last two stand beside the star, and carry a slap straight down to the base.
post_inset = inner - [4, 4];
posts = [
    [-post_inset.x, -post_inset.y], [post_inset.x, -post_inset.y], [-post_inset.x, post_inset.y],
    star_at + [0, 30], star_at - [0, 30],
];

// ---- The Pi ----
// It lies along the right wall. Board x runs back from the SD card's end, and board y runs left
// from the edge that has the power socket.

assert(pi == "zero" || pi == "3" || pi == "4" || pi == "5", "pi must be \"zero\", \"3\", \"4\" or \"5\"");
assert(width >= 176 && depth >= 140, "The parts need a panel of at least 176 by 140");

board_at = [inner.x - 1.5, inner.y - 88];
board_holes = [for (x = [3.5, 61.5], y = [3.5, pi == "zero" ? 26.5 : 52.5]) [x, y]];

// What the plugs on one edge take up: from, to, and height above the board.
side_plugs = [
    for (row = [["zero", [3.4, 59.5, 6.7]], ["3", [5.1, 58.5, 9.1]], ["4", [4.9, 59, 8]], ["5", [4.9, 45.2, 5.7]]])
        if (row[0] == pi) row[1]
][0];
end_plugs = [0.5, 55.5, 17];

// A Pi 5's own power button faces the front wall, far from it. A 3 mm rod reaches it.
rod_at = [18.4, standoff + board_thickness + 1.7]; // board y, and z
rod_hole = 3.8;

module on_board() translate(board_at) rotate(90) children();

// ---- Flat shapes ----

module outline(inset = 0)
    offset(r = corner - inset) square([width, depth] - 2 * [corner, corner], center = true);

module discs(points, diameter, sides = $fn)
    for (point = points) translate(point) circle(d = diameter, $fn = sides);

function places(named) = [for (pair = named) pair[1]];

module panel_holes() {
    discs([star_at], star_hole, 48);
    discs(places(buttons), button_hole);
    discs(places(lamps), lamp_hole, 16);
    discs(grille, grille_hole, 8);
}

module star_shape(points = 50, hollows = 25)
    polygon([for (n = [0:9]) (n % 2 == 0 ? points : hollows) * [sin(36 * n), cos(36 * n)]]);

module star_art() translate(star_at) star_shape();

module word(words, size)
    text(words, size = size, font = font, halign = "center", valign = "center", $fn = 4);

module team_name(words, x) translate(star_at + [x, 21]) word(words, 5);

module team_art(words, x) {
    team_name(words, x);
    translate(star_at + [x, 34]) difference() { circle(r = 6.5); circle(r = 5.3); }
    translate(star_at + [x, 0]) difference() {
        square(28, center = true);
        for (dx = [-6.7, 6.7], dy = [-6.7, 6.7]) translate([dx, dy]) square(12.2, center = true);
    }
}

module button_marks() {
    below = [0, -15];
    translate(buttons[0][1] + below) scale([0.8, 1]) rotate(180) circle(r = 3.2, $fn = 3);
    translate(buttons[1][1] + below) word("BACK", 4.5);
    translate(buttons[2][1] + below) scale([0.8, 1]) circle(r = 3.2, $fn = 3);
}

// A row of marquee bulbs round the paper art.
module bulbs() {
    edge = [width, depth] / 2 - [3.5, 3.5];
    discs([for (n = [-10:10], y = [-edge.y, edge.y]) [n * (edge.x - 6) / 10, y]], 2);
    discs([for (n = [-8:8], x = [-edge.x, edge.x]) [x, n * (edge.y - 6) / 8]], 2);
}

module star_line() difference() { star_art(); offset(delta = -1.6) star_art(); }

// Strokes are narrow, so that the layer over them bridges.
module engraved() {
    star_line();
    team_art("GOLD", -team_x);
    team_art("SILVER", team_x);
    button_marks();
}

module ribs() {
    difference() {
        union() {
            translate([0, star_at.y]) square([width - wall, rib[0]], center = true);
            square([rib[0], depth - wall], center = true);
            discs([star_at], 50 + 2 * rib[0]);
        }
        discs([star_at], 50);
    }
    difference() { discs([speaker_at], speaker_seat + 4, 32); discs([speaker_at], speaker_seat, 32); }
}

// ---- The two printed parts, as assembled ----

module slab(from, to) translate([0, 0, from]) linear_extrude(to - from, convexity = 10) children();

// Open to the rim, so that they print without a bridge and the shell drops over the Pi.
module port_notches() on_board() {
    top = standoff + board_thickness + plug_gap;
    slab(-1, top + side_plugs[2])
        translate([side_plugs[0] - plug_gap, -10]) square([side_plugs[1] - side_plugs[0] + 2 * plug_gap, 10]);
    if (pi != "zero") slab(-1, top + end_plugs[2])
        translate([85, end_plugs[0] - plug_gap]) square([10, end_plugs[1] - end_plugs[0] + 2 * plug_gap]);
}

// A teardrop, whose point is uppermost on the printer and all but hidden by the button's rim.
module power_hole()
    translate([power_at[0], depth / 2 + 1, power_at[1]]) rotate([90, 0, 0]) linear_extrude(wall + 2)
        hull() { circle(d = button_hole); rotate(-135) square(button_hole / 2); }

// A teardrop too.
module rod_opening() on_board()
    translate([-depth, rod_at[0], rod_at[1]]) rotate([0, 90, 0]) linear_extrude(depth)
        hull() { circle(d = rod_hole); rotate(-45) square(rod_hole / 2); }

// A fork on the base, which leads the rod to the button.
module rod_guide() on_board() translate([-16, rod_at[0]]) {
    slab(-overlap, rod_at[1] - rod_hole / 2) square([8, rod_hole + 5], center = true);
    slab(-overlap, rod_at[1] + 4) for (side = [-1, 1])
        translate([0, side * (rod_hole + 2.5) / 2]) square([8, 2.5], center = true);
}

module walls() difference() {
    slab(0, inside_height + overlap) difference() {
        union() { difference() { outline(); outline(wall); } discs(posts, post, 16); }
        discs(posts, shell_pilot, 8);
    }
    port_notches();
    if (power_button) power_hole();
    if (pi == "5") rod_opening();
}

module shell() {
    face = inside_height + panel;
    walls();
    slab(inside_height - rib[1], inside_height + overlap) ribs();
    slab(inside_height, face - engraving + overlap) difference() { outline(); panel_holes(); }
    slab(face - engraving, face) difference() { outline(); panel_holes(); engraved(); }
}

module base() {
    difference() {
        slab(-base, 0) difference() {
            outline();
            discs(posts, 3.4, 12);
            on_board() for (x = [12:6:54]) translate([x, 9]) square([2.5, 38]); // vents
        }
        for (at = posts) translate([at.x, at.y, -base - overlap]) cylinder(d1 = 6.6, d2 = 3, h = 2, $fn = 12);
    }
    slab(-overlap, standoff) on_board() difference() {
        discs(board_holes, 5.8, 16);
        discs(board_holes, pi_pilot, 8);
    }
    if (pi == "5") rod_guide();
}

// ---- The picture ----

module dome(diameter, height) scale([1, 1, 2 * height / diameter]) sphere(d = diameter, $fn = 64);

module assembled() {
    face = inside_height + panel;
    color("#5a2a82") shell();
    color("#ffc940") base();
    color("#1f7a45") slab(standoff, standoff + board_thickness) on_board() square(pi == "zero" ? [65, 30] : [85, 56]);
    color("#ffc940") slab(face - engraving, face + 0.05) { star_line(); team_art("GOLD", -team_x); }
    color("#e6ebf2") slab(face - engraving, face + 0.05) { team_art("SILVER", team_x); button_marks(); }
    color("#140b1e") slab(face - 1, face - 0.5) discs([speaker_at], speaker_seat - 4);
    translate([star_at.x, star_at.y, face]) {
        color("#1d1526") cylinder(d = 61, h = 9, $fn = 96);
        color("#ffd23f") translate([0, 0, 10]) dome(52, 9);
    }
    for (at = places(buttons)) translate([at.x, at.y, face]) {
        color("#1d1526") cylinder(d = 17, h = 4, $fn = 48);
        color("#e0284a") translate([0, 0, 4.5]) dome(12.5, 4);
    }
    for (lamp = lamps) translate([lamp[1].x, lamp[1].y, face + 1])
        color(lamp[1].x < 0 ? "#ffe066" : "#ff5a4d") dome(5.3, 4);
}

// ---- Output ----

// What the checks and the drilling template need to know. It reads as JSON.
module layout() echo(layout = [
    ["size", [width, depth]], ["inside_height", inside_height], ["panel", panel], ["wall", wall],
    ["base", base], ["star", star_at], ["buttons", buttons], ["lamps", lamps], ["speaker", speaker_at],
    ["grille", grille], ["power", power_button ? [power_at] : []],
    ["board", [board_at.x, board_at.y, standoff]],
    ["star_hole", star_hole], ["button_hole", button_hole], ["lamp_hole", lamp_hole],
    ["grille_hole", grille_hole],
]);

// The shell and the base come out lying as they print.
if (part == "assembled") assembled();
else if (part == "shell") translate([0, 0, inside_height + panel]) rotate([0, 180, 0]) shell();
else if (part == "base") translate([0, 0, base]) base();
else if (part == "outline") outline();
else if (part == "star") star_art();
else if (part == "gold") team_art("GOLD", -team_x);
else if (part == "silver") team_art("SILVER", team_x);
else if (part == "marks") button_marks();
else if (part == "bulbs") bulbs();
else if (part == "layout") layout();
else assert(false, str("There is no part called ", part));
