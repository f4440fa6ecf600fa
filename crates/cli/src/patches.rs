//! Small pictures of cells, and the paragraphs around them.

use sandbox_core::explain::{Patch, Place};

/// Pictures of the same cells under their titles, with row numbers and brackets around `marked`.
pub(crate) fn side_by_side(
    pictures: &[(&str, &Patch)],
    marked: impl Into<Option<Place>>,
) -> String {
    let Some((_, first)) = pictures.first() else { return String::new() };
    let marked = marked.into();
    let rows = (first.corner.row..).zip(&first.rows).enumerate();
    let rows: Vec<_> = rows.filter(|(_, (_, cells))| !cells.trim().is_empty()).collect();
    let margin = rows.iter().map(|(_, (row, _))| row.to_string().len()).max().unwrap_or(0);
    let cols = first.rows.first().map_or(0, |row| row.chars().count());
    let width = pictures.iter().map(|(title, _)| title.len()).fold(2 * cols + 2, usize::max) + 3;

    let titles: String =
        pictures.iter().map(|(title, _)| format!(" {title:<0$}", width - 1)).collect();
    let mut lines = vec![format!("      {:margin$}  {titles}", "")];
    for (index, (row, _)) in rows {
        let cells = pictures.iter().map(|(_, patch)| {
            let mut line: Vec<char> =
                patch.rows[index].chars().flat_map(|cell| [' ', cell]).collect();
            line.resize(width, ' ');
            if let Some(marked) = marked.filter(|marked| marked.row == row) {
                let at = 2 * (marked.col - patch.corner.col) as usize;
                (line[at], line[at + 2]) = ('[', ']');
            }
            String::from_iter(line)
        });
        lines.push(format!("  row {row:>margin$}  {}", cells.collect::<String>()));
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// Joins those that are not empty, each of which ends its last line, with blank lines.
pub(crate) fn paragraphs(paragraphs: &[String]) -> String {
    let filled: Vec<_> = paragraphs.iter().filter(|text| !text.is_empty()).cloned().collect();
    filled.join("\n")
}
