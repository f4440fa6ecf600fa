use serde_json::{Value, json};

use crate::*;

const GLIDER: &str =
    "#CXRLE Pos=10,-20 Gen=100\n#N Glider\n#O Guy\n#C Small.\nx = 3, y = 3\nbo$2bo$3o!\n";
const GUN: &str = include_str!("../../../../worlds/gosperGun.rle");

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("glider.rle", GLIDER);
    folder.write("gun.rle", GUN);
    folder
}

fn facts(folder: &Folder, args: &str) -> Value {
    serde_json::from_str(&folder.output(&format!("info {args} --json"))).unwrap()
}

#[test]
fn a_pattern_goes_to_out_rle_with_its_notes_position_and_generation() {
    let folder = folder();
    assert_eq!(folder.output("glider.rle 8"), "Simulated 8 steps of glider.rle (3x3), 9 frames.\n");
    let moved = "#CXRLE Pos=12,-18 Gen=108\n#N Glider\n#O Guy\n#C Small.\n\
                 x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
    assert_eq!(folder.read("out.rle"), moved);
    assert!(folder.read("replay.html").contains("\n5 5 9\n.X...\n..X..\nXXX..\n.....\n.....\n"));

    folder.write("plane.rle", "x = 3, y = 1, rule = B3/S23:P3,3\n3o!");
    assert!(folder.output("plane.rle 1 --out -").contains("B3/S23:P3,3\no$o$o!"));
}

#[test]
fn every_extension_reads_back_packed_or_not() {
    let folder = folder();
    for name in ["a.rle", "a.cells", "a.lif", "a.mc", "a.MC.gz", "a.rle.gz"] {
        folder.output(&format!("gun.rle 60 --no-replay --out {name}"));
        assert_eq!(facts(&folder, &format!("{name} --at 30"))["population"], 36 + 15, "{name}");
    }
}

#[test]
fn a_format_without_room_is_refused() {
    let folder = folder();
    folder.refuses("glider.rle 1 --out a.dat", "B3/S23 on an unbounded grid; use .rle");
    folder.refuses("blinker.dat 1 --out a.cells", "B3/S23 on a bounded plane");
    folder.refuses("grain.txt 1 --out a.mc", "which is sand");
    folder.refuses("gun.rle 1000000000000 --no-replay", "use macrocell (.mc)");
    assert_eq!(folder.names(), ["blinker.dat", "glider.rle", "grain.txt", "gun.rle"]);
}

#[test]
fn an_apgcode_is_a_world_unless_a_file_has_that_name() {
    let folder = folder();
    assert_eq!(facts(&folder, "xs4_33")["population"], 4);
    folder.write("xs4_33", BLINKER);
    assert_eq!(facts(&folder, "xs4_33")["population"], 3);
    folder.refuses("info 3o!", "cannot open file");
    folder.refuses("info absent,xs4_33", "cannot open file");
    let address = "https://catagolue.hatsya.com/object/xs4_33/b36s23";
    assert_eq!(facts(&folder, address)["rule"], "B36/S23");
}

#[test]
fn info_gives_the_bounding_box_and_identifies() {
    let folder = folder();
    let expected = json!({
        "kind": "life", "rule": "B3/S23", "topology": "unbounded", "rows": 3, "cols": 3,
        "x": 250_000_000_000_000_010_i64, "y": 249_999_999_999_999_980_i64,
        "step": 10_u64.pow(18), "generation": 10_u64.pow(18) + 100, "population": 5, "stable": false,
        "repeat": { "from": 0, "period": 4, "shift": [1, 1], "speed": "c/4 diagonal" },
    });
    assert_eq!(facts(&folder, "glider.rle --at 1000000000000000000"), expected);
    folder.write("pair.rle", "2o!");
    assert!(folder.output("info pair.rle").contains("Fate        died at step 1\n"));
    assert_eq!(facts(&folder, "gun.rle")["repeat"], Value::Null);
}

#[test]
fn a_population_past_2_to_the_64_keeps_every_digit() {
    let folder = folder();
    let nodes: String = (1..=57).map(|n| format!("{} {n} {n} {n} {n}\n", n + 3)).collect();
    folder.write("blocks.mc", format!("[M2]\n**$**$\n{nodes}"));
    assert_eq!(facts(&folder, "blocks.mc")["population"].to_string(), (1_u128 << 116).to_string());
}

#[test]
fn until_stable_finds_the_step_or_gives_up_at_the_limit() {
    let folder = folder();
    // The glider runs into a block far away, and both vanish.
    folder.write("crash.lif", "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n1000000 1000001\n1000001 1000001\n1000000 1000002\n1000001 1000002\n");
    let summary = folder.output("crash.lif 1000000000000 --until-stable --no-replay");
    let steps: u64 = summary.split(' ').nth(1).unwrap().parse().unwrap();
    assert_eq!(facts(&folder, &format!("crash.lif --at {steps}"))["stable"], true);
    assert_eq!(facts(&folder, &format!("crash.lif --at {}", steps - 1))["stable"], false);
    let summary = folder.output("glider.rle 1000000000000 --until-stable --no-replay");
    assert!(summary.starts_with("Simulated 1000000000000 steps"));
}

#[test]
fn a_replay_whose_window_outgrows_the_limit_is_left_out() {
    let folder = folder();
    assert!(folder.notes("glider.rle 1000000").contains("replay.html is not written"));
    folder.refuses("glider.rle 1000000 --replay r.html", "64 MiB");
}

#[test]
fn a_gif_frames_the_whole_flight_and_a_png_the_last_frame() {
    let folder = folder();
    folder.output("glider.rle 40 --no-replay --out run.gif");
    let gif = gif::Decoder::new(fs::File::open(folder.path("run.gif")).unwrap()).unwrap();
    assert_eq!([gif.width(), gif.height()], [(13 + 4) * 16; 2]);
    folder.output("glider.rle 40 --no-replay --out last.png");
    let png = fs::read(folder.path("last.png")).unwrap();
    assert_eq!(png[16..24], [(3 + 4) * 16_u32; 2].map(u32::to_be_bytes).concat());
}

#[test]
fn a_pattern_that_outgrows_its_memory_says_so() {
    let folder = folder();
    folder.write("seeds.rle", "x = 4, y = 3, rule = Seeds\n2obo$b2o$o2bo!");
    folder.refuses(
        "seeds.rle 100000 --no-replay --memory 1M",
        "1 MiB of memory; allow more with --memory",
    );
    folder.refuses("info seeds.rle --memory lots", "such as 512M");
}

#[test]
fn rle_that_golly_would_misread_gets_a_warning() {
    let folder = folder();
    let notes = folder.notes("glider.rle 8000000000 --no-replay");
    assert!(notes.starts_with("Warning: Golly") && notes.contains("macrocell (.mc)"), "{notes}");
    assert_eq!(folder.notes("glider.rle 8000000000 --no-replay --out far.mc"), "");
    assert_eq!(folder.notes("glider.rle 800000000 --no-replay"), "");
}
