//! A failing case as a test to paste: Catch's `TEST_CASE` for sand, and C with `assert` for Life.

use super::assignment::{Order, board};
use super::driver::{PROTOTYPES, SOIL_MEMORY, WITHOUT_MAIN};
use super::marks::Failure;
use super::scene::Scene;
use super::{Assignment, Case, Task};
use crate::life::Rule;
use crate::text::problem::visible;

pub(super) fn write(
    assignment: &Assignment,
    check: &str,
    failure: &Failure,
    program: &str,
) -> String {
    match (assignment, failure.case.scene(assignment)) {
        (Assignment::Life(rule), Some(scene)) => in_c(*rule, &scene, failure, program),
        (_, scene) => in_catch(assignment, check, &failure.case, scene, program),
    }
}

/// A string literal of C++, in which a backslash, a quote and a trigraph are only themselves.
fn literal(text: &str) -> String {
    let mut literal = String::from('"');
    for byte in text.bytes() {
        match byte {
            b'\n' => literal += "\\n",
            b'"' | b'\\' => literal.extend(['\\', byte.into()]),
            b'?' if literal.ends_with('?') => literal += "\\?",
            b' '..=b'~' => literal.push(byte.into()),
            _ => literal += &format!("\\{byte:03o}"),
        }
    }
    literal + "\""
}

/// A literal for each line, each on a line of its own.
fn literals(text: &str) -> String {
    let lines = Vec::from_iter(text.split_inclusive('\n').map(literal));
    if lines.is_empty() {
        " \"\"".into()
    } else {
        format!("\n        {}", lines.join("\n        "))
    }
}

/// The program as one word of a command.
fn command(program: &str) -> String {
    let path = if program.contains('/') { program.into() } else { format!("./{program}") };
    let is_plain = path.chars().all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c));
    if is_plain { path } else { format!("'{}'", path.replace('\'', "'\\''")) }
}

/// It runs the program as a whole, because the assignment fixes no function's name.
fn in_catch(
    assignment: &Assignment,
    check: &str,
    case: &Case,
    scene: Option<Scene>,
    program: &str,
) -> String {
    let run = format!("{} case.txt {} --quiet", command(program), case.steps);
    let mut body = match case.task {
        Task::Missing => vec!["std::remove(\"case.txt\");".into()],
        _ => vec![format!("std::ofstream(\"case.txt\") <<{};", literals(&case.world))],
    };
    let reading =
        |file| format!("std::stringstream found;\n    found << std::ifstream(\"{file}\").rdbuf();");
    match (case.task.phrase(), scene) {
        (None, Some(scene)) => {
            let output = case.task.output();
            body.push(format!("std::remove(\"{output}\");"));
            body.push(format!("REQUIRE(std::system({}) == 0);", literal(&run)));
            body.push(reading(output));
            body.extend(expectations(assignment, case, &scene));
        }
        (phrase, _) => {
            body.push(format!(
                "REQUIRE(std::system({}) != 0);",
                literal(&format!("{run} >said.txt 2>&1"))
            ));
            body.push(reading("said.txt"));
            let phrase = literal(phrase.unwrap_or_default());
            body.push(format!("REQUIRE(found.str().find({phrase}) != std::string::npos);"));
        }
    }
    format!(
        "#include <cstdio>\n#include <cstdlib>\n#include <fstream>\n#include <sstream>\n\n\
         TEST_CASE({}) {{\n    {}\n}}\n",
        literal(check),
        body.join("\n    ")
    )
}

fn expectations(assignment: &Assignment, case: &Case, scene: &Scene) -> Vec<String> {
    let snapshot =
        |cells| assignment.write(&Scene { cells, emitters: Vec::new(), ..scene.clone() });
    let [before, after] = [Order::BeforeTheScan, Order::AfterTheScan].map(|order| {
        if case.task != Task::Replay {
            return snapshot(assignment.after(scene, case.steps, order).cells);
        }
        let frames = assignment.frames(scene, order).take(case.steps as usize + 1).map(snapshot);
        let rows: String =
            frames.map(|text| String::from_iter(text.split_inclusive('\n').skip(2))).collect();
        // Markup may touch the last row.
        format!("{} {} {}\n{}", scene.rows, scene.cols, case.steps + 1, rows.trim_end())
    });
    let holds = |name| match case.task {
        Task::Replay => format!("found.str().find({name}) != std::string::npos"),
        _ => format!("found.str() == {name}"),
    };
    let mut lines = vec![format!("const std::string expected ={};", literals(&before))];
    if before == after {
        lines.push(format!("REQUIRE({});", holds("expected")));
    } else {
        lines.push(format!("const std::string if_emitters_fire_last ={};", literals(&after)));
        lines.push(format!(
            "REQUIRE(({} || {}));",
            holds("expected"),
            holds("if_emitters_fire_last")
        ));
    }
    lines
}

fn array(name: &str, scene: &Scene) -> String {
    let row = |states: &[u8]| String::from_iter(states.iter().map(|state| format!(" {state},")));
    let rows = Vec::from_iter(scene.cells.chunks(scene.cols).map(row));
    format!("int {name}[] = {{\n       {}\n    }};", rows.join("\n       "))
}

fn in_c(rule: Rule, scene: &Scene, Failure { case, fault, .. }: &Failure, program: &str) -> String {
    let (size, steps) = (format!("{}, {}", scene.rows, scene.cols), case.steps);
    let right = board(rule, scene);
    let is_like = |expected: &Scene| {
        [
            array("expected", expected),
            "assert(memcmp(board, expected, sizeof expected) == 0);".into(),
        ]
    };
    let later = |steps| Assignment::Life(rule).after(scene, steps, Order::BeforeTheScan);
    let update = format!("updateBoard(board, {size});");
    let is_stable = |step| {
        let answer = u8::from(board(rule, &later(step)).is_stable());
        format!("assert(aliveStable(board, {size}) == {answer});")
    };
    let mut body = vec![array(if case.task == Task::Bounds { "board" } else { "given" }, scene)];
    if case.task != Task::Bounds {
        // As wide as the driver's.
        let margin = (scene.rows + scene.cols + 2).pow(2);
        let room = 2 * margin + scene.cells.len();
        body.push(format!(
            "static int room[{room}]; // A step outside the board finds 0, every time."
        ));
        body.push(format!("int* board = (int*)memcpy(room + {margin}, given, sizeof given);"));
    }
    let soils = matches!(case.task, Task::Update | Task::Stable | Task::Together);
    body.extend(soils.then(|| "soil_memory();".into()));
    match case.task {
        Task::Count => {
            let wrong = fault.mismatch.as_ref().map(|it| vec![it.cell]);
            body.extend(wrong.unwrap_or_else(|| scene.places().collect()).iter().map(
                |&[row, col]| {
                    let count = right.count_neighbors(row, col);
                    format!("assert(countLiveNeighbor(board, {size}, {row}, {col}) == {count});")
                },
            ));
        }
        Task::Stable => body.push(is_stable(0)),
        Task::Untouched => {
            body.push(format!("aliveStable(board, {size});"));
            body.extend(is_like(scene));
        }
        Task::Together => {
            body.extend((0..steps).flat_map(|step| [is_stable(step), update.clone()]));
            body.extend(is_like(&later(steps)));
        }
        Task::Bounds => {
            body.push(format!(
                "for (int cell = 0; cell < {}; cell++) countLiveNeighbor(board, {size}, cell / {1}, cell % {1});",
                scene.cells.len(),
                scene.cols
            ));
            body.extend([is_stable(0), update]);
            body.extend(is_like(&later(1)));
        }
        _ => {
            let repeat = if steps == 1 {
                String::new()
            } else {
                format!("for (int step = 0; step < {steps}; step++) ")
            };
            body.push(repeat + &update);
            body.extend(is_like(&later(steps)));
        }
    }
    let sanitizing = if case.task == Task::Bounds { " -fsanitize=address" } else { "" };
    format!(
        "// Save as test.c, and run: cc{sanitizing} '{WITHOUT_MAIN}' test.c {} && ./a.out\n\
         #undef main\n#include <assert.h>\n#include <stdlib.h>\n#include <string.h>\n\n\
         {PROTOTYPES}\n{}int main(void) {{\n    {}\n    return 0;\n}}\n",
        visible(command(program).chars()),
        if soils { format!("{SOIL_MEMORY}\n") } else { String::new() },
        body.join("\n    ")
    )
}
