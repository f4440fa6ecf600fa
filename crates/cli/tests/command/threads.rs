//! `--threads`, on worlds that are large enough to be shared.

use super::Folder;

/// Rows of cells drawn at random from `symbols`.
fn noise(rows: usize, cols: usize, symbols: &[u8]) -> String {
    let mut seed = 1_u64;
    let mut cell = || {
        seed = seed * 48271 % 2147483647;
        char::from(symbols[seed as usize / 256 % symbols.len()])
    };
    (0..rows).map(|_| String::from_iter((0..cols).map(|_| cell())) + "\n").collect()
}

fn large_worlds() -> Folder {
    let folder = Folder::new();
    let sand = noise(2100, 1500, b"#oooo~~~~...........");
    folder.write("sand.txt", format!("2100 1500\n1\n0 700 water\n{sand}"));
    let soup = noise(2100, 4100, b"bo").replace('\n', "$\n");
    folder.write("soup.rle", format!("x = 4100, y = 2100, rule = B3/S23:T4100,2100\n{soup}!"));
    folder
}

#[test]
fn no_number_of_threads_changes_a_cell() {
    let folder = large_worlds();
    for world in ["sand.txt", "soup.rle"] {
        let after = |rest: &str| folder.output(&format!("{world} --no-replay --out - {rest}"));
        let alone = after("333 --threads 1");
        assert!(alone != after("332 --threads 1"), "{world} is at rest");
        for flag in ["", " --threads 2", " --threads 999"] {
            assert!(alone == after(&format!("333{flag}")), "{world}{flag}");
        }
    }
}

#[test]
fn a_number_that_is_no_count_is_refused() {
    let folder = Folder::new();
    for count in ["0", "-1", "many", "1.5"] {
        folder.refuses(&format!("grain.txt 1 --threads {count}"), "--threads");
    }
}

#[test]
fn a_repeat_is_noticed_as_soon_with_threads_as_without() {
    let folder = Folder::new();
    folder.write("large.rle", "x = 3, y = 1, rule = B3/S23:T4096,4096\n3o!");
    let [alone, shared] = ["1", "2"]
        .map(|count| folder.output(&format!("info large.rle --at 40 --json --threads {count}")));
    assert!(alone.contains("\"repeat\""), "{alone}");
    assert_eq!(alone, shared);
}
