//! Every program that is one slip away from a given one, made mechanically.

/// What each token may be mistyped as.
const SWAPS: &[(&str, &[&str])] = &[
    ("<", &["<="]),
    ("<=", &["<"]),
    (">", &[">="]),
    (">=", &[">"]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("+=", &["="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("continue", &["break"]),
    ("rows", &["cols"]),
    ("cols", &["rows"]),
    ("row", &["col"]),
    ("col", &["row"]),
    ("left", &["right"]),
    ("right", &["left"]),
    ("EMPTY", &["WATER"]),
    ("WATER", &["SAND"]),
    ("SAND", &["WALL"]),
    ("\"cannot open file\"", &["\"bad dimensions\""]),
    ("\"bad dimensions\"", &["\"grid ended early\""]),
    ("\"grid ended early\"", &["\"unknown character\""]),
    ("\"unknown character\"", &["\"bad dimensions\""]),
];

pub(super) struct Mutant {
    pub(super) source: String,
    /// The line that was changed, as it now reads; or as it read, after `without`.
    pub(super) slip: String,
}

/// The length of the token that opens a line's remainder.
fn token_length(rest: &str) -> usize {
    let run = |is_part: fn(char) -> bool| rest.find(|c| !is_part(c)).unwrap_or(rest.len());
    match rest.as_bytes()[0] {
        b'"' => rest[1..].find('"').unwrap() + 2,
        b'<' | b'>' | b'=' | b'!' | b'&' | b'|' | b'+' | b'-' => run(|c| "<>=!&|+-".contains(c)),
        _ => run(|c| c.is_alphanumeric() || c == '_').max(1),
    }
}

fn slips_in(line: &str) -> Vec<(String, String)> {
    let (mut lines, mut at) = (Vec::new(), 0);
    // A function's heading and an array's size are not its logic.
    while at < line.len() && line.starts_with(' ') && !line.contains("char word[") {
        let token = &line[at..at + token_length(&line[at..])];
        let swaps = SWAPS.iter().filter(|swap| swap.0 == token).flat_map(|swap| swap.1);
        let numbers = token.parse::<i32>().into_iter().flat_map(|number| [number - 1, number + 1]);
        let others = swaps
            .map(|it| it.to_string())
            .chain(numbers.filter(|&it| it >= 0).map(|it| it.to_string()));
        // The second of two declarations on a line would clash with the first.
        let declares = line[at + token.len()..].starts_with(" = ") && line.contains("int ");
        let changed =
            others.map(|other| format!("{}{other}{}", &line[..at], &line[at + token.len()..]));
        lines.extend(changed.filter(|_| !declares).map(|it| (it.trim().to_string(), it)));
        at += token.len();
    }
    let statement = line.trim();
    let is_declaration =
        ["int ", "char ", "FILE", "return"].iter().any(|it| statement.starts_with(it));
    if statement.ends_with(';') && !is_declaration {
        let stand_in = if statement.starts_with("else") { "else if (0) {}" } else { "if (0) {}" };
        lines.push((format!("without {statement}"), stand_in.into()));
    }
    lines
}

pub(super) fn mutants(program: &str) -> Vec<Mutant> {
    let lines = Vec::from_iter(program.lines());
    let mark = |mark| lines.iter().position(|line| line.contains(mark)).unwrap();
    let slipping = (mark("slips begin") + 1..mark("slips end")).flat_map(|index| {
        let lines = &lines;
        slips_in(lines[index]).into_iter().map(move |(slip, line)| Mutant {
            source: [&lines[..index], &[&line], &lines[index + 1..], &[""]].concat().join("\n"),
            slip,
        })
    });
    slipping.collect()
}
