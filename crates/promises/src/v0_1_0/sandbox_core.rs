//! sandbox-core 0.1.0, as derive/main.mjs found it. Never edit this.

use sandbox_core::{About, Edit, Error, Recording, Rect, Repeat, Run, Timeline, World, draw, explain, formats, limits, random, rubric, view};
use sandbox_core::compare::{Comparison, Difference, Flaw, Mistake, Report};
use sandbox_core::draw::{Brush, Cell, Clip};
use sandbox_core::explain::{Clause, Explanation, Fate, Patch, Path, Place, Trail};
use sandbox_core::formats::{Format, Opened, Pasted, PlainReplay, Problem, ReadOptions};
use sandbox_core::life::{Board, PlainBoard, Rule, Universe};
use sandbox_core::sand::{Element, Emitter, Grid, PlainGrid};
use sandbox_core::view::{Camera, Framing, Gif, Theme};
use std::fmt::{Debug, Display};
use std::hash::{Hash};
use std::ops::{RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::{FromStr};

traits! { About: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq }
fields! { About { title: String, author: String, comments: Vec<String>, generation: u128, .. } }
signature! { fn About::at_step(self: &About, step: u64) -> About }

traits! { Edit: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq }
fields! { Edit::Cells(Vec<Run>) }
fields! { Edit::Fill { area: Rect, state: u8 } }
fields! { Edit::AddEmitter { x: i64, y: i64, state: u8 } }
fields! { Edit::RemoveEmitters(Rect) }
fields! { Edit::SetRule(Rule) }
fields! { Edit::Bound { window: Rect, wraps: bool } }
fields! { Edit::Unbound }

traits! { Error: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + std::error::Error + Display }
fields! { Error::BadDimensions { rows: usize, cols: usize } }
fields! { Error::TooManyEmitters }
fields! { Error::OutsideGrid }
fields! { Error::Overfull }
fields! { Error::StepTooLarge }
fields! { Error::TooMuchToDraw }
fields! { Error::BadEdit(&'static str) }
fields! { Error::UnsupportedRule { rule: String, family: &'static str } }
fields! { Error::OutOfMemory { cap: usize } }
fields! { Error::OutOfRoom }

traits! { Recording: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq }
signature! { fn Recording::new(start: World) -> Recording }
signature! { fn Recording::start(self: &Recording) -> &World }
signature! { fn Recording::end(self: &Recording) -> u64 }
signature! { fn Recording::set_end(self: &mut Recording, end: u64) -> Result<(), Error> }
signature! { fn Recording::truncate(self: &mut Recording, end: u64) -> Result<(), Error> }
signature! { fn Recording::playhead(self: &Recording) -> u64 }
signature! { fn Recording::set_playhead(self: &mut Recording, step: u64) -> Result<(), Error> }
signature! { fn Recording::about(self: &Recording) -> &About }
signature! { fn Recording::about_mut(self: &mut Recording) -> &mut About }
signature! { fn Recording::edits(self: &Recording) -> &[(u64, Edit)] }
signature! { fn Recording::push_edit(self: &mut Recording, step: u64, edit: Edit) -> Result<(), Error> }
signature! { fn Recording::markers(self: &Recording) -> &[(u64, String)] }
fn recording_set_marker(it: &mut Recording, step: u64, name: impl Into<String>) { it.set_marker(step, name) }

traits! { Rect: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq }
fields! { Rect { x: i64, y: i64, width: u64, height: u64 } }
signature! { fn Rect::spanning(input_0: [i64; 2], input_1: [i64; 2]) -> Rect }
signature! { fn Rect::contains(self: &Rect, x: i64, y: i64) -> bool }
signature! { fn Rect::union(self: Rect, other: Rect) -> Rect }
signature! { fn Rect::grown(self: Rect, margin: u64) -> Rect }

traits! { Repeat: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Display }
fields! { Repeat { from: u64, period: u64, shift: [i64; 2], died: bool, .. } }
signature! { fn Repeat::speed(self: &Repeat) -> Option<String> }

traits! { Run: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq }
fields! { Run { x: i64, y: i64, len: u64, state: u8 } }

traits! { Timeline: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe }
signature! { fn Timeline::edit(self: &mut Timeline, edit: Edit) -> Result<(), Error> }
signature! { fn Timeline::finish_change(self: &mut Timeline) }
signature! { fn Timeline::can_undo(self: &Timeline) -> bool }
signature! { fn Timeline::can_redo(self: &Timeline) -> bool }
signature! { fn Timeline::undo(self: &mut Timeline) }
signature! { fn Timeline::redo(self: &mut Timeline) }
fn timeline_set_title(it: &mut Timeline, title: impl Into<String>) { it.set_title(title) }
fn timeline_set_marker(it: &mut Timeline, step: u64, name: impl Into<String>) -> Result<(), Error> { it.set_marker(step, name) }
signature! { fn Timeline::remove_marker(self: &mut Timeline, step: u64) }
signature! { fn Timeline::set_end(self: &mut Timeline, end: u64) -> Result<(), Error> }
signature! { fn Timeline::new(recording: Recording) -> Timeline }
signature! { fn Timeline::with_budget(recording: Recording, checkpoint_bytes: usize) -> Timeline }
signature! { fn Timeline::fork(self: &Timeline, step: u64) -> Result<Timeline, Error> }
signature! { fn Timeline::bookmark(self: &Timeline) -> Recording }
signature! { fn Timeline::recording(self: &Timeline) -> &Recording }
signature! { fn Timeline::step(self: &Timeline) -> u64 }
signature! { fn Timeline::world(self: &Timeline) -> &World }
signature! { fn Timeline::target(self: &Timeline) -> u64 }
signature! { fn Timeline::seek(self: &mut Timeline, step: u64) -> Result<(), Error> }
signature! { fn Timeline::is_seeking(self: &Timeline) -> bool }
signature! { fn Timeline::is_busy(self: &Timeline) -> bool }
signature! { fn Timeline::is_identifying(self: &Timeline) -> bool }
signature! { fn Timeline::work(self: &mut Timeline) -> Result<(), Error> }
signature! { fn Timeline::go_to(self: &mut Timeline, step: u64) -> Result<&World, Error> }
signature! { fn Timeline::repeat(self: &Timeline) -> Option<Repeat> }
signature! { fn Timeline::activity(self: &Timeline, step: u64) -> Option<u128> }
signature! { fn Timeline::checkpoint_bytes(self: &Timeline) -> usize }

traits! { World: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + From<Grid> + From<Board> + From<Universe> }
fields! { World::Sand(Grid) }
fields! { World::Board(Board) }
fields! { World::Universe(Universe) }
signature! { fn World::kind(self: &World) -> &'static str }
signature! { fn World::rule(self: &World) -> Option<String> }
signature! { fn World::topology(self: &World) -> &'static str }
signature! { fn World::extent(self: &World) -> Rect }
signature! { fn World::bounds(self: &World) -> Option<Rect> }
signature! { fn World::cell(self: &World, x: i64, y: i64) -> u8 }
signature! { fn World::population(self: &World) -> u128 }
signature! { fn World::counts(self: &World) -> Vec<(&'static str, u128)> }
signature! { fn World::is_stable(self: &World) -> bool }
signature! { fn World::advance(self: &mut World, steps: u64) -> Result<(), Error> }

traits! { Comparison: Unpin }
signature! { fn Comparison::new(world: &World, theirs: &str, steps: Option<u64>) -> Result<Comparison, Problem> }
signature! { fn Comparison::work(self: &mut Comparison) -> Option<&Report> }
signature! { fn Comparison::report(self: &Comparison) -> Option<&Report> }
signature! { fn Comparison::their_frame(self: &Comparison, step: u64) -> Option<World> }

traits! { Difference: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug }
fields! { Difference { step: u64, place: Place, cells: usize, expected: &'static str, found: &'static str, around_before: Option<Patch>, around_expected: Patch, around_found: Patch, turn: Option<Explanation>, .. } }
signature! { fn Difference::sentence(self: &Difference, hint: bool) -> String }
signature! { fn Difference::rule_sentence(self: &Difference) -> Option<String> }

traits! { Flaw: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Display }
fields! { Flaw { line: usize, message: String, .. } }

traits! { Mistake: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Hash }
numbers! { Mistake: TopDownScan = 0, MissingSkip = 1, RightBeforeLeft = 2, RightToLeftScan = 3, BottomRowSkipped = 4, NoSwap = 5, SwapLosesWater = 6, DiagonalSwap = 7, EmittersIgnored = 8, EmitAfterStep = 9, UpdatedInPlace = 10, WrapsAround = 11, EdgeReadsNextRow = 12, CountsItself = 13, BorderSkipped = 14 }
fields! { Mistake::TopDownScan }
fields! { Mistake::MissingSkip }
fields! { Mistake::RightBeforeLeft }
fields! { Mistake::RightToLeftScan }
fields! { Mistake::BottomRowSkipped }
fields! { Mistake::NoSwap }
fields! { Mistake::SwapLosesWater }
fields! { Mistake::DiagonalSwap }
fields! { Mistake::EmittersIgnored }
fields! { Mistake::EmitAfterStep }
fields! { Mistake::UpdatedInPlace }
fields! { Mistake::WrapsAround }
fields! { Mistake::EdgeReadsNextRow }
fields! { Mistake::CountsItself }
fields! { Mistake::BorderSkipped }
signature! { fn Mistake::name(self: Mistake) -> &'static str }
signature! { fn Mistake::cause(self: Mistake) -> &'static str }

traits! { Report: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug }
fields! { Report { steps: RangeInclusive<u64>, flaws: Vec<Flaw>, difference: Option<Difference>, origin: Option<Difference>, differing_steps: Vec<RangeInclusive<u64>>, consistent_with: Vec<Vec<Mistake>>, notes: Vec<String>, .. } }
signature! { fn Report::is_match(self: &Report) -> bool }
signature! { fn Report::headline(self: &Report) -> String }

traits! { Brush: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq }
fields! { Brush { size: u8, state: u8 } }
signature! { fn Brush::tip(self: Brush) -> Vec<Run> }
signature! { fn Brush::trace(self: Brush, world: &World, path: &[Cell]) -> Result<Vec<Run>, Error> }
signature! { fn Brush::paint(self: Brush, world: &World, path: &[Cell]) -> Result<Vec<Edit>, Error> }
signature! { fn Brush::pour(self: Brush, world: &World, path: &[Cell]) -> Result<Vec<Edit>, Error> }

alias! { Cell = [i64; 2] }

traits! { Clip: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq }
signature! { fn Clip::copy(world: &World, area: Rect) -> Result<Clip, Error> }
signature! { fn Clip::width(self: &Clip) -> u64 }
signature! { fn Clip::height(self: &Clip) -> u64 }
signature! { fn Clip::runs(self: &Clip) -> &[Run] }
signature! { fn Clip::flipped_horizontally(self: &Clip) -> Clip }
signature! { fn Clip::flipped_vertically(self: &Clip) -> Clip }
signature! { fn Clip::rotated(self: &Clip) -> Result<Clip, Error> }
signature! { fn Clip::paste(self: &Clip, world: &World, input_2: Cell) -> Option<Edit> }

signature! { fn draw::flood(world: &World, input_1: Cell, state: u8) -> Result<Option<Edit>, Error> }
signature! { fn draw::grid(world: &World, width: u64, height: u64, wraps: bool) -> Option<Edit> }
signature! { fn draw::rectangle(world: &World, area: Rect, state: u8) -> Option<Edit> }
signature! { fn draw::remove_emitters(world: &World, area: Rect) -> Option<Edit> }
signature! { fn draw::toggle_emitter(world: &World, at: Cell, reach: u64, state: Option<u8>) -> Result<Option<Edit>, Error> }

traits! { Clause: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq }
fields! { Clause { text: String, fired: Option<bool>, reason: String, target: Option<Place>, .. } }

traits! { Explanation: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug }
fields! { Explanation { place: Place, summary: String, clauses: Vec<Clause>, notes: Vec<String>, around: Patch, fate: Fate, .. } }
signature! { fn Explanation::rule(self: &Explanation) -> Option<usize> }

traits! { Fate: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug }
fields! { Fate::Sand { element: Element, to: Option<Place>, found: World, previous: Option<Place>, next: Option<Place>, .. } }
fields! { Fate::Life { alive: bool, neighbors: u8, next: bool, .. } }

traits! { Patch: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq }
fields! { Patch { corner: Place, rows: Vec<String>, .. } }

traits! { Path: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq }
fields! { Path { first_step: u64, places: Vec<Place>, .. } }

traits! { Place: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Display }
fields! { Place { row: i64, col: i64 } }

traits! { Trail: Unpin }
signature! { fn Trail::new(timeline: &Timeline, place: Place) -> Result<Trail, Error> }
signature! { fn Trail::work(self: &mut Trail) -> Result<Option<&Path>, Error> }

signature! { fn explain::explain(world: &World, place: Place) -> Result<Explanation, Error> }

traits! { Format: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Hash }
numbers! { Format: SandWorld = 0, Snapshot = 1, Board = 2, Recording = 3, PlainReplay = 4, Rle = 5, Plaintext = 6, Life105 = 7, Life106 = 8, Macrocell = 9, Apgcode = 10 }
fields! { Format::SandWorld }
fields! { Format::Snapshot }
fields! { Format::Board }
fields! { Format::Recording }
fields! { Format::PlainReplay }
fields! { Format::Rle }
fields! { Format::Plaintext }
fields! { Format::Life105 }
fields! { Format::Life106 }
fields! { Format::Macrocell }
fields! { Format::Apgcode }
signature! { fn Format::name(self: Format) -> &'static str }
signature! { fn Format::from_name(name: &str) -> Option<Format> }
signature! { fn Format::extension(self: Format) -> &'static str }
signature! { fn Format::label(self: Format) -> &'static str }
signature! { fn Format::for_world(world: &World) -> &'static [Format] }
signature! { fn Format::check(self: Format, world: &World) -> Result<(), Problem> }

traits! { Opened: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Debug }
fields! { Opened { recording: Recording, warnings: Vec<Problem>, format: Format, .. } }

traits! { Pasted: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Debug + PartialEq + Eq }
fields! { Pasted { clip: Clip, stands_alone: bool, .. } }

traits! { PlainReplay: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Debug }
signature! { fn PlainReplay::new(window: Rect, frames: u64, title: &str) -> Result<PlainReplay, Problem> }
signature! { fn PlainReplay::starting_at(self: PlainReplay, step: u64) -> PlainReplay }
signature! { fn PlainReplay::push(self: &mut PlainReplay, world: &World) }
signature! { fn PlainReplay::take(self: &mut PlainReplay) -> String }
signature! { fn PlainReplay::finish(self: PlainReplay) -> String }

traits! { Problem: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Display + std::error::Error }
signature! { fn Problem::message(self: &Problem) -> &str }
signature! { fn Problem::is_out_of_memory(self: &Problem) -> bool }
signature! { fn Problem::line(self: &Problem) -> Option<usize> }
signature! { fn Problem::column(self: &Problem) -> Option<usize> }
signature! { fn Problem::excerpt(self: &Problem) -> Option<(&str, usize)> }

traits! { ReadOptions: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default }
fields! { ReadOptions { strict: bool, file_name: String, .. } }

signature! { fn formats::packed_recording(text: &str) -> Option<&str> }
signature! { fn formats::read(text: &str, options: &ReadOptions) -> Result<Opened, Problem> }
signature! { fn formats::read_clip(text: &str, world: &World) -> Result<Option<Pasted>, Problem> }
signature! { fn formats::write(world: &World, about: &About, format: Format) -> Result<String, Problem> }
signature! { fn formats::write_clip(clip: &Clip, world: &World) -> Result<String, Problem> }
signature! { fn formats::write_recording(recording: &Recording) -> String }
fn formats_write_recording_in_pieces(recording: Recording) -> impl Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Iterator<Item = String> { formats::write_recording_in_pieces(recording) }

traits! { Board: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + PartialEq + Eq + Debug + for<'a> From<&'a PlainBoard> }
signature! { fn Board::new(rows: usize, cols: usize) -> Result<Board, Error> }
signature! { fn Board::rows(self: &Board) -> usize }
signature! { fn Board::cols(self: &Board) -> usize }
signature! { fn Board::rule(self: &Board) -> Rule }
signature! { fn Board::set_rule(self: &mut Board, rule: Rule) }
signature! { fn Board::wraps(self: &Board) -> bool }
signature! { fn Board::set_wraps(self: &mut Board, wraps: bool) }
signature! { fn Board::get(self: &Board, row: usize, col: usize) -> bool }
signature! { fn Board::set(self: &mut Board, row: usize, col: usize, alive: bool) }
fn board_row(it: &Board, row: usize) -> impl Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Iterator<Item = bool> + '_ { it.row(row) }
fn board_set_row(it: &mut Board, row: usize, cells: impl IntoIterator<Item = bool>) { it.set_row(row, cells) }
signature! { fn Board::count_neighbors(self: &Board, row: usize, col: usize) -> u8 }
signature! { fn Board::update(self: &mut Board) }
signature! { fn Board::advance(self: &mut Board, steps: u64) }
signature! { fn Board::is_stable(self: &Board) -> bool }
signature! { fn Board::population(self: &Board) -> u64 }

traits! { PlainBoard: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + for<'a> From<&'a Board> }
signature! { fn PlainBoard::count_neighbors(self: &PlainBoard, row: usize, col: usize) -> u8 }
signature! { fn PlainBoard::update(self: &mut PlainBoard) }
signature! { fn PlainBoard::is_stable(self: &PlainBoard) -> bool }

traits! { Rule: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + PartialEq + Eq + Hash + Default + FromStr<Err = Error> + Display + Debug }
constant! { pattern Rule::LIFE: Rule }
constant! { Rule::NAMED: &[(&str, Rule)] }
signature! { fn Rule::will_live(self: Rule, alive: bool, neighbors: u8) -> bool }
signature! { fn Rule::name(self: Rule) -> Option<&'static str> }

traits! { Universe: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + PartialEq + Eq + Debug }
signature! { fn Universe::get(self: &Universe, x: i64, y: i64) -> bool }
signature! { fn Universe::population(self: &Universe) -> u128 }
signature! { fn Universe::extent(self: &Universe) -> Rect }
signature! { fn Universe::paint(self: &mut Universe, runs: &[Run]) -> Result<(), Error> }
signature! { fn Universe::fill(self: &mut Universe, area: Rect, alive: bool) -> Result<(), Error> }
fn universe_runs(it: &Universe) -> impl Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Iterator<Item = Run> + use<> { it.runs() }
signature! { fn Universe::set_rule(self: &mut Universe, rule: Rule) }
signature! { fn Universe::new(rule: Rule) -> Universe }
signature! { fn Universe::rule(self: &Universe) -> Rule }
signature! { fn Universe::set_memory_cap(self: &Universe, bytes: usize) }
signature! { fn Universe::advance(self: &mut Universe, steps: u64) -> Result<(), Error> }

constant! { limits::CHECKPOINT_BYTES: usize }
constant! { limits::MAX_COMMENTS: usize }
constant! { limits::MAX_DRAWN_RUNS: usize }
constant! { limits::MAX_EMITTERS: usize }
constant! { limits::MAX_GENERATION: u128 }
constant! { limits::MAX_PATTERN_CELLS: u64 }
constant! { limits::MAX_PLAIN_REPLAY_BYTES: usize }
constant! { limits::MAX_PLAIN_REPLAY_PATCHES: usize }
constant! { limits::MAX_SIDE: usize }
constant! { limits::MAX_STEP: u64 }
constant! { limits::MAX_TEXT_BYTES: usize }
constant! { limits::UNIVERSE_BYTES: usize }
signature! { fn random::board(rows: usize, cols: usize, percent: u32, seed: u64) -> Result<Board, Error> }
signature! { fn random::grid(rows: usize, cols: usize, input_2: [u32; 3], seed: u64) -> Result<Grid, Error> }
signature! { fn rubric::check_file(text: &str) -> Vec<String> }
signature! { fn rubric::check_world(world: &World) -> Vec<String> }

traits! { Element: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Hash }
numbers! { Element: Empty = 0, Wall = 1, Sand = 2, Water = 3 }
fields! { Element::Empty }
fields! { Element::Wall }
fields! { Element::Sand }
fields! { Element::Water }
signature! { fn Element::symbol(self: Element) -> char }
signature! { fn Element::from_symbol(symbol: char) -> Option<Element> }
signature! { fn Element::name(self: Element) -> &'static str }

traits! { Emitter: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq }
fields! { Emitter { row: usize, col: usize, element: Element } }

traits! { Grid: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + PartialEq + Eq + Debug + for<'a> From<&'a PlainGrid> }
signature! { fn Grid::new(rows: usize, cols: usize) -> Result<Grid, Error> }
signature! { fn Grid::rows(self: &Grid) -> usize }
signature! { fn Grid::cols(self: &Grid) -> usize }
signature! { fn Grid::get(self: &Grid, row: usize, col: usize) -> Element }
signature! { fn Grid::set(self: &mut Grid, row: usize, col: usize, element: Element) }
fn grid_row(it: &Grid, row: usize) -> impl Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Iterator<Item = Element> + '_ { it.row(row) }
fn grid_set_row(it: &mut Grid, row: usize, elements: impl IntoIterator<Item = Element>) { it.set_row(row, elements) }
signature! { fn Grid::emitters(self: &Grid) -> &[Emitter] }
signature! { fn Grid::add_emitter(self: &mut Grid, emitter: Emitter) -> Result<(), Error> }
signature! { fn Grid::count(self: &Grid, element: Element) -> u64 }
signature! { fn Grid::advance(self: &mut Grid, steps: u64) }
signature! { fn Grid::is_stable(self: &Grid) -> bool }

traits! { PlainGrid: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + for<'a> From<&'a Grid> }
signature! { fn PlainGrid::step(self: &mut PlainGrid) }

traits! { Camera: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq }
signature! { fn Camera::fit(extent: Rect, width: u32, height: u32) -> Camera }
signature! { fn Camera::showing(world: &World, width: u32, height: u32) -> Camera }
signature! { fn Camera::follow(self: &mut Camera, world: &World) }
signature! { fn Camera::exact(extent: Rect, pixels_per_cell: u32) -> Camera }
signature! { fn Camera::width(self: &Camera) -> u32 }
signature! { fn Camera::height(self: &Camera) -> u32 }
signature! { fn Camera::scale(self: &Camera) -> f64 }
signature! { fn Camera::resize(self: &mut Camera, width: u32, height: u32) }
signature! { fn Camera::pan(self: &mut Camera, right: f64, down: f64) }
signature! { fn Camera::zoom(self: &mut Camera, factor: f64, x: f64, y: f64) }
signature! { fn Camera::cell_at(self: &Camera, x: f64, y: f64) -> [i64; 2] }
signature! { fn Camera::pixel_at(self: &Camera, x: i64, y: i64) -> [f64; 2] }
signature! { fn Camera::for_still(window: Rect) -> Camera }
signature! { fn Camera::for_animation(window: Rect) -> Camera }

traits! { Framing: Unpin }
fn framing_new(steps: impl Iterator<Item = u64> + 'static, needed_by: fn(&World) -> Rect) -> Framing { Framing::new(steps, needed_by) }
signature! { fn Framing::work(self: &mut Framing, timeline: &mut Timeline) -> Result<bool, Error> }
signature! { fn Framing::window(self: &Framing) -> Rect }

traits! { Gif: Send + Unpin }
signature! { fn Gif::new(camera: Camera, theme: Theme, steps: RangeInclusive<u64>, steps_per_second: f64) -> Gif }
fn gif_steps(steps: RangeInclusive<u64>, steps_per_second: f64) -> impl Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Iterator<Item = u64> { Gif::steps(steps, steps_per_second) }
signature! { fn Gif::next_step(self: &Gif) -> Option<u64> }
signature! { fn Gif::push(self: &mut Gif, world: &World) }
signature! { fn Gif::work(self: &mut Gif) -> bool }
signature! { fn Gif::take(self: &mut Gif) -> Vec<u8> }
signature! { fn Gif::finish(self: Gif) -> Vec<u8> }

traits! { Theme: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq }
numbers! { Theme: Light = 0, Dark = 1 }
fields! { Theme::Light }
fields! { Theme::Dark }

signature! { fn view::lasting_grid(recording: &Recording) -> Option<Rect> }
signature! { fn view::palette(theme: Theme) -> Vec<[u8; 3]> }
fn view_render<P: Copy>(world: &World, camera: &Camera, palette: &[P], pixels: &mut [P]) { view::render::<P>(world, camera, palette, pixels) }
signature! { fn view::window_around(world: &World) -> Rect }
