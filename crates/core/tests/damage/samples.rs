//! Short texts that between them use every kind of line in every format.

use crate::ordeal::{BOARD, SAND};

pub(crate) const COURSE: &[&str] =
    &[SAND, BOARD, "Title\n3x4\n0\n....\n.o#.\n.~..\n", "0,1,0,0\n0,1,1,1\n0,0,0,0\n"];

pub(crate) const PICTURES: &[&str] = &[".o\n##\n", "!Name\n.O\n\nOOO\n"];

pub(crate) const RLE: &[&str] = &["x = 3, y = 3, rule = B3/S23\n1b1o1$2b1o1$3o!", "2o3$1b2o!"];

pub(crate) const PATTERNS: &[&str] = &[
    RLE[0],
    RLE[1],
    "#CXRLE Pos=-3,4 Gen=7\n#N Glider\n#O Guy\n#C Small.\nx = 3, y = 3, rule = B36/S23:T20,20\nbo$2bo$3o!\nafter",
    "#P 1 2\n#r 23/3\nx=3,y=3,rule=LifeHistory BAC$AEB2$DA!",
    "!Name: Glider\n!Author: Guy\n.O\n\n..O\nOOO\n",
    "#Life 1.05\n#D Two.\n#R 23/36\n#P -1 -1\n.*\n**\n#P\n*\n",
    "#Life 1.06\n0 -1\n1 0\n-1 1\n",
    "[M2]\n#R B3/S23:P30,30\n#G 5\n.**$**$.*$\n1 0 1 1 0\n2 2 0 0 2\n3 0 3 0 0\n4 0 4 0 1\n5 5 0 0 5\n",
    "[M2]\n.*$..*$***$\n4 1 0 0 1\n5 2 0 2 0\n6 0 3 0 0\n",
    "xq4_15y03zw1x7",
];

pub(crate) const POSTS: &[&str] = &[
    "Found in a\n16x16 soup: [code]#N G\nx = 3, y = -3, h = 1\nbz$2bo$3o![/code] x = 1, y = 1 o!",
    "> > Look:\n> > ```rle\n> >  O\u{200b}\n> >   O\n> > OOO\n> > ```\n> Nice",
    "Hi,\n\n!Name: G\n.O\n2.O\n…O\n\n-- \nMe",
    "See\n#Life 1.05\n#P 1 1\n *\n**\n\nBye",
    "# A board\n3\n4\n-X--\n--X-\nXXX-\n\n# a note",
    "3 3\n. O .\n. . O\nO O O\n",
    "board = [[0,1,0],\n [0,0,1]];",
    ",1,\n,,1\n1,1,1\n",
    "At https://catagolue.hatsya.com/object/xq4_153/b36s23.",
    "x =3D 3, y =3D 3\nbo$2b=\no$3o! [[ PASTE ]]",
];

pub(crate) const RECORDINGS: &[&str] = &[
    include_str!("../formats/version-1.sandbox"),
    "sandbox recording 1\nworld sand 6 4\ncells AAQDCAVV\nedit 0 fill 1 1 2 2 3\n\
     edit 1 add-emitter 1 0 2\nplayhead 2\nkeyframe\nworld sand 6 4\ncells A(8)\nemitter 1 0 2\n\
     end 9\neof\n",
    "sandbox recording 1\nworld life 6 3 torus\nrule B36/S23\ncells CEH\nedit 0 cells 1 1 2 1\n\
     edit 1 plane 1 1 8 8\nedit 2 unbounded\nedit 2 fill 0 0 3 1 1\nend 4\neof\n",
    "sandbox recording 1\nauthor \"Guy\"\ngeneration 7\nworld life unbounded\ntree 0 0\n\
     block 70402\nnode 4 1 0 0 0\nedit 0 cells 9 9 3 1\nedit 1 fill 20 20 2 2 1\n\
     edit 2 rule B36/S23\nedit 3 torus 0 0 16 16\nend 5\neof\n",
    "sandbox recording 1\nworld life unbounded\ntree 0 0\nblock 70402\nmarker 1 \"m\"\nplayhead 4\n\
     keyframe\nworld life unbounded\ntree 1 1\nblock 70402\nend 8\neof\n",
];

pub(crate) const REPLAYS: &[&str] = &[
    "<html><title>A &amp; B</title>\n<pre id=\"frames\" data-first-step=\"0\">3 4 2\n\
     .o..\n..&#35;.\n~...\n....\n.o#.\n.~..</pre>\n</html>",
    "<html>\n<p>3 4 2</p>\n<p>.X..</p>\n.X.X\n.X..\n\n..X.\nXX..\n..X.`;\n</html>",
];

pub(crate) const LIVE_REPLAY: &str =
    "<html><script>1</script>\n<script id=\"sandbox-recording\">H4sI</script></html>";

pub(crate) const PRINTED: &[&str] = &[
    "Generation 0\n. X . .\n. X . X\n. X . .\n\n\u{1b}[2J..X.\nXX..\n..X.\n",
    "4 3 2\n..~\no..\n.#.\n...\n...\n.o~\n.#.\n...\n",
];
