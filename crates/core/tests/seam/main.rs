//! An automaton that the product knows only by its line in the registry, put through everything.

mod layers;

use sandbox_core::draw::{self, Brush, Clip};
use sandbox_core::explain::{Place, explain};
use sandbox_core::formats::{self, Format, PlainReplay, ReadOptions};
use sandbox_core::view::{self, Camera, Gif, Theme};
use sandbox_core::{Edit, Recording, Rect, Run, Timeline, World};

const COLS: usize = 50;
const ROWS: usize = 44;

fn read(text: &str) -> Recording {
    formats::read(text, &ReadOptions::default()).unwrap().recording
}

/// Every state, three times over, along a closed path through all cells. That never comes to rest.
fn soup(states: usize) -> Vec<u8> {
    let along = |at: usize| {
        if (at / COLS).is_multiple_of(2) { at } else { at + COLS - 1 - 2 * (at % COLS) }
    };
    (0..ROWS * COLS).map(|at| (along(at) * 3 * states / (ROWS * COLS) % states) as u8).collect()
}

fn run(states: usize) -> Timeline {
    let digits = (COLS * 8).div_ceil(6) * ROWS;
    let mut recording = read(&format!(
        "sandbox recording 1\nworld cyclic {COLS} {ROWS} {states}\ncells A({digits})\nend 30\neof\n"
    ));
    let cell = |(at, state)| Run { x: (at % COLS) as i64, y: (at / COLS) as i64, len: 1, state };
    let cells = soup(states).into_iter().enumerate().map(cell).collect();
    recording.push_edit(0, Edit::Cells(cells)).unwrap();
    Timeline::new(Recording::new(Timeline::new(recording).world().clone()))
}

fn cells(world: &World) -> Vec<u8> {
    (0..ROWS * COLS).map(|at| world.cell((at % COLS) as i64, (at / COLS) as i64)).collect()
}

/// The rule once more, so that nothing is checked against itself.
fn stepped(cells: &[u8], states: usize) -> Vec<u8> {
    let at = |x: usize, y: usize| cells[y % ROWS * COLS + x % COLS];
    let next = |(x, y)| {
        let successor = ((usize::from(at(x, y)) + 1) % states) as u8;
        let around = [at(x + 1, y), at(x + COLS - 1, y), at(x, y + 1), at(x, y + ROWS - 1)];
        if around.contains(&successor) { successor } else { at(x, y) }
    };
    (0..ROWS).flat_map(|y| (0..COLS).map(move |x| (x, y))).map(next).collect()
}

fn colors(world: &World) -> Vec<[u8; 3]> {
    let rgb = |state: u8| {
        let swatch = world.states()[usize::from(state)].swatch(Theme::Dark);
        [1, 3, 5].map(|at| u8::from_str_radix(&swatch[at..at + 2], 16).unwrap())
    };
    cells(world).into_iter().map(rgb).collect()
}

#[test]
fn a_world_is_as_easy_to_share_between_threads_as_ever() {
    fn shareable<T: Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe>(_: &T) {}
    shareable(run(100).world());
}

#[test]
fn it_plays_forwards_and_backwards_though_each_step_takes_several_slices() {
    for states in [65, 256] {
        let mut frames = vec![soup(states)];
        (0..80).for_each(|step| frames.push(stepped(&frames[step], states)));
        assert_ne!(frames[79], frames[80]);
        let mut run = run(states);
        run.seek(1).unwrap();
        run.work().unwrap();
        assert_eq!((run.step(), cells(run.world())), (0, soup(states)));
        for step in [1, 80, 79, 3, 41, 40, 0] {
            assert_eq!(cells(run.go_to(step).unwrap()), frames[step as usize], "step {step}");
        }
    }
}

#[test]
fn its_repeat_is_found_and_puts_any_step_in_reach() {
    let mut run = run(65);
    let far = cells(run.go_to(10u64.pow(18)).unwrap());
    let repeat = run.repeat().unwrap();
    let alike = repeat.from + (10u64.pow(18) - repeat.from) % repeat.period;
    assert_eq!(far, (0..alike).fold(soup(65), |cells, _| stepped(&cells, 65)));
}

#[test]
fn each_state_is_counted_by_name() {
    let (run, soup) = (run(256), soup(256));
    let expected = |state: u8| {
        (format!("hue {state}"), soup.iter().filter(|cell| **cell == state).count() as u128)
    };
    let tally: Vec<_> = run.world().tally().map(|(it, count)| (it.name().into(), count)).collect();
    assert_eq!(tally, Vec::from_iter((1..=255).map(expected)));
    let filled = soup.iter().filter(|cell| **cell != 0).count() as u128;
    assert_eq!(run.world().population(), filled);
    assert_eq!(run.world().counts().iter().map(|(_, count)| count).sum::<u128>(), filled);
}

#[test]
fn it_is_drawn_in_saved_reopened_and_undone() {
    let mut run = run(256);
    let before = run.go_to(5).unwrap().clone();
    let stroke = Brush { size: 1, state: 255 }.pour(run.world(), &[[2, 3], [20, 3]]).unwrap();
    assert_eq!(run.change(stroke), Ok(true));
    let flood = draw::flood(run.world(), [9, 3], 200).unwrap();
    assert_eq!(run.change(flood.into_iter().collect()), Ok(true));
    let mut expected = cells(&before);
    expected[3 * COLS + 2..=3 * COLS + 20].fill(200);
    assert_eq!(cells(run.world()), expected);

    run.go_to(6).unwrap();
    let saved = run.bookmark();
    assert_eq!(read(&formats::write_recording(&saved)), saved);
    let mut reopened = Timeline::new(read(&formats::write_recording(run.recording())));
    assert_eq!(cells(reopened.go_to(6).unwrap()), stepped(&expected, 256));

    run.undo();
    assert_eq!(run.go_to(5).unwrap(), &before);
}

#[test]
fn an_edit_that_means_nothing_to_it_is_refused() {
    let mut run = run(100);
    let area = run.world().extent();
    let emitter = Edit::AddEmitter { x: 0, y: 0, state: 2 };
    for edit in [Edit::Fill { area, state: 100 }, emitter, Edit::Unbound] {
        assert!(run.edit(edit).is_err());
    }
    let other = formats::write_recording(self::run(101).recording());
    let lines: Vec<_> = other.lines().collect();
    let mixed = formats::write_recording(run.recording())
        .replace("end 600", &format!("playhead 1\nkeyframe\n{}\n{}\nend 9", lines[1], lines[2]));
    let refusal = formats::read(&mixed, &ReadOptions::default()).unwrap_err();
    assert!(refusal.message().contains("a keyframe of the world's kind"), "{refusal}");
}

#[test]
fn a_frame_is_saved_as_a_recording_and_in_no_format_that_would_lose_it() {
    let (run, about) = (run(100), Default::default());
    assert_eq!(Format::for_world(run.world()), [Format::Recording]);
    let saved = formats::write(run.world(), &about, Format::Recording).unwrap();
    assert_eq!(read(&saved).start(), run.world());
    for format in [Format::Snapshot, Format::Board, Format::Rle] {
        let refusal = formats::write(run.world(), &about, format).unwrap_err();
        assert!(refusal.message().ends_with("which is cyclic; use .sandbox"), "{refusal}");
    }
}

#[test]
fn it_is_retyped_as_the_recording_that_it_is_shown_as() {
    let mut run = run(100);
    let shown = formats::write(run.world(), &Default::default(), Format::Recording).unwrap();
    let (typed, _) = sandbox_core::retype::read(&shown.replace(" 100\n", " 120\n")).unwrap();
    assert_eq!(typed.recording.start().states().len(), 120);

    run.edit(Edit::Fill { area: run.world().extent(), state: 1 }).unwrap();
    assert!(sandbox_core::retype::read(&formats::write_recording(run.recording())).is_err());
}

#[test]
fn a_piece_goes_through_the_clipboard() {
    let run = run(256);
    let clip = Clip::copy(run.world(), Rect { x: 0, y: 0, width: 50, height: 30 }).unwrap();
    let turned = clip.rotated().unwrap();
    let text = formats::write_clip(&turned, run.world()).unwrap();
    assert_eq!(text.lines().count(), 50);
    for text in [text.clone(), text.replace('\n', "\r\n")] {
        assert_eq!(formats::read_clip(&text, run.world()).unwrap().unwrap().clip, turned);
    }
    for other in ["two words", "x = 1, y = 1\no!", "ragged\nrows", ""] {
        assert_eq!(formats::read_clip(other, run.world()), Ok(None));
    }
}

#[test]
fn each_state_is_painted_in_its_own_color() {
    let run = run(256);
    let camera = Camera::exact(run.world().extent(), 1);
    let mut pixels = vec![[0; 3]; ROWS * COLS];
    view::paint(run.world(), &camera, Theme::Dark, None, &|color| color, &mut pixels);
    assert_eq!(pixels, colors(run.world()));

    // A program that knows only the palette of sand and Life still gets a picture.
    let palette = view::palette(Theme::Dark);
    view::render(run.world(), &camera, &palette, &mut pixels);
    assert!(pixels.iter().any(|pixel| *pixel != pixels[0]));
}

#[test]
fn a_lone_cell_shows_from_afar() {
    let mut run = run(100);
    run.edit(Edit::Fill { area: run.world().extent(), state: 0 }).unwrap();
    run.edit(Edit::Cells(vec![Run { x: 29, y: 23, len: 1, state: 99 }])).unwrap();
    let mut pixels = vec![[0; 3]; 7 * 6];
    let camera = Camera::fit(run.world().extent(), 7, 6);
    view::paint(run.world(), &camera, Theme::Dark, None, &|color| color, &mut pixels);
    let lone = colors(run.world())[23 * COLS + 29];
    assert_eq!(pixels.iter().filter(|pixel| **pixel == lone).count(), 1);
}

/// What a viewer shows of a GIF of these frames, at a pixel for each cell.
fn animated(frames: &[World]) -> Vec<Vec<[u8; 3]>> {
    let camera = Camera::exact(frames[0].extent(), 1);
    let mut gif = Gif::new(camera, Theme::Dark, 0..=frames.len() as u64 - 1, 10.0);
    frames.iter().for_each(|frame| gif.push(frame));
    let (file, mut options) = (gif.finish(), gif::DecodeOptions::new());
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file.as_slice()).unwrap();
    let (mut picture, mut shown) = (vec![[0; 3]; ROWS * COLS], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (at, &[red, green, blue, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
            if alpha > 0 {
                picture[(top + at / width) * COLS + left + at % width] = [red, green, blue];
            }
        }
        shown.push(picture.clone());
    }
    shown
}

#[test]
fn a_gif_has_its_colors_even_if_they_change_on_the_way() {
    let mut frames: Vec<_> = (0..3).map(|step| run(100).go_to(step).unwrap().clone()).collect();
    frames.extend((0..2).map(|step| run(255).go_to(step).unwrap().clone()));
    assert_eq!(animated(&frames), Vec::from_iter(frames.iter().map(colors)));
}

#[test]
fn a_gif_has_room_for_all_but_the_last_of_256_states() {
    let world = run(256).world().clone();
    let shown = animated(std::slice::from_ref(&world)).remove(0);
    for ((shown, color), state) in shown.into_iter().zip(colors(&world)).zip(cells(&world)) {
        assert_eq!(shown == color, state < 255);
    }
}

#[test]
fn a_plain_replay_holds_its_frames_as_text_and_opens_again() {
    let mut run = run(256);
    run.go_to(2).unwrap();
    // These states' symbols spell the end of the element that holds the frames.
    let state = |symbol| run.world().states().iter().position(|it| it.symbol() == symbol).unwrap();
    let tag = (0..).zip("</script>".chars());
    let tag = tag.map(|(x, symbol)| Run { x, y: 0, len: 1, state: state(symbol) as u8 }).collect();
    run.edit(Edit::Cells(tag)).unwrap();

    let mut replay = PlainReplay::new(run.world().extent(), 5, "Hues").unwrap();
    (0..5).for_each(|step| replay.push(run.go_to(step).unwrap()));
    let page = replay.finish();
    assert_eq!(page.matches("</script>").count(), page.matches("<script").count());
    let mut reopened = Timeline::new(read(&page));
    assert_eq!(reopened.recording().about().title, "Hues");
    assert_eq!((reopened.recording().end(), reopened.recording().edits().len()), (4, 1));
    for step in 0..5 {
        assert_eq!(reopened.go_to(step).unwrap(), run.go_to(step).unwrap());
    }
    for damaged in [page.replacen("44 50 5", "44 50 6", 1), page.replacen("44 50", "44 0", 1)] {
        assert!(formats::read(&damaged, &ReadOptions::default()).is_err());
    }
}

#[test]
fn a_cell_is_explained_by_what_becomes_of_it() {
    let (run, now) = (run(100), soup(100));
    let next = stepped(&now, 100);
    let at = (0..COLS).find(|at| now[*at] != next[*at]).unwrap();
    let explained = explain(run.world(), Place { row: 0, col: at as i64 }).unwrap();
    let (was, is) = (now[at], next[at]);
    assert_eq!(
        explained.summary,
        format!("The cell at row 0, column {at} is hue {was}, and becomes hue {is}.")
    );
}

#[test]
fn the_courses_tools_take_it_for_neither_sand_nor_life() {
    let run = run(100);
    let refusal = sandbox_core::compare::Comparison::new(run.world(), "1 1\n0\n", Some(1)).err();
    assert!(refusal.unwrap().message().starts_with("only sand and Life"));
    assert!(sandbox_core::rubric::check_world(run.world())[0].starts_with("not a sand world"));
}
