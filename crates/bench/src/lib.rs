//! One timed trial, the same natively and in a browser. `driver/` chooses the trials and compares.

mod bounded;
mod drawing;
mod inputs;
mod materials;
mod patterns;
mod seeks;
mod soups;

use sandbox_core::formats::write_recording;
use web_time::Instant;

/// Runs the trial that `request` names, on the text of a file if it takes one. The answer is a line
/// of words, of which the first is the milliseconds that the work took, or else the text of a file.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn trial(request: &str, file: &str) -> String {
    let n = |word: &str| word.parse::<usize>().expect("a whole number");
    let long = |word: &str| word.parse::<u64>().expect("a whole number");
    match request.split(' ').collect::<Vec<_>>()[..] {
        ["sand", rows, cols, steps] => {
            bounded::sand(&inputs::sand_soup(n(rows), n(cols)), long(steps))
        }
        ["resting-sand", side, steps] => {
            bounded::sand(&inputs::nearly_resting(n(side)), long(steps))
        }
        ["plain-sand", rows, cols, steps] => bounded::plain_sand(n(rows), n(cols), long(steps)),
        ["playground", side, steps] => {
            materials::run(inputs::soup("playground", n(side)), 0, long(steps))
        }
        ["resting-playground", side, steps] => materials::run(
            materials::in_playground(inputs::nearly_resting(n(side)).into()),
            1,
            long(steps),
        ),
        ["scene", steps] => materials::scene(file, long(steps)),
        ["scene-seeks"] => materials::seeks(file),
        ["life", rule, grid, side, steps] => {
            bounded::life(rule, grid == "torus", n(side), long(steps))
        }
        ["threaded", kind, side, steps, threads] => {
            bounded::threaded(kind, n(side), long(steps), n(threads))
        }
        ["plain-life", side, steps] => bounded::plain_life(n(side), long(steps)),
        ["round-trip", kind, side, steps] => bounded::round_trip(kind, n(side), long(steps)),
        ["bits", kind, side] => bounded::bits_per_cell(kind, n(side)),
        ["pattern", steps, format] => patterns::run(file, long(steps), format),
        ["middle", side, steps] => patterns::middle(file, n(side), long(steps)),
        ["draw", kind, side, zoom] => drawing::measure(kind, n(side), zoom == "fitted"),
        ["seeks", side, steps] => seeks::measure(n(side), long(steps)),
        ["censuses", soups] => soups::one_by_one(long(soups)),
        ["soup-search", soups] => soups::search(long(soups)),
        ["soup", side] => patterns::soup(n(side), false),
        ["staked-soup", side] => patterns::soup(n(side), true),
        ["downpour", side, steps] => write_recording(&inputs::downpour(n(side), long(steps))),
        _ => panic!("there is no trial {request}"),
    }
}

fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn fingerprint(bytes: impl Iterator<Item = u8>) -> String {
    let hash =
        bytes.fold(1, |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}
