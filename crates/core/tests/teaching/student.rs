//! The two assignments as a student might write them, sharing nothing with the code under test.

pub(crate) struct Student<'a> {
    pub mistakes: &'a str,
    pub emitters: &'a [(i32, i32, char)],
}

type Cells = Vec<Vec<char>>;

impl Student<'_> {
    /// Every frame of the run, as a picture with `/` between its rows.
    pub(crate) fn run(&self, picture: &str, steps: usize) -> Vec<String> {
        let mut cells: Cells = picture.split('/').map(|row| row.chars().collect()).collect();
        let mut frames = vec![picture.to_string()];
        for _ in 0..steps {
            if picture.contains('X') {
                self.life(&mut cells);
            } else {
                self.sand(&mut cells);
            }
            frames.push(cells.iter().map(String::from_iter).collect::<Vec<_>>().join("/"));
        }
        frames
    }

    fn makes(&self, mistake: &str) -> bool {
        self.mistakes.split('+').any(|made| made == mistake)
    }

    fn emit(&self, cells: &mut Cells) {
        for &(r, c, grain) in self.emitters {
            if at(cells, r, c) == '.' && !self.makes("emitters-ignored") {
                cells[r as usize][c as usize] = grain;
            }
        }
    }

    fn sand(&self, cells: &mut Cells) {
        if !self.makes("emit-after-step") {
            self.emit(cells);
        }
        let height = cells.len() as i32 - i32::from(self.makes("bottom-row-skipped"));
        let mut rows: Vec<_> = (0..height).collect();
        let mut cols: Vec<_> = (0..cells[0].len() as i32).collect();
        if !self.makes("top-down-scan") {
            rows.reverse();
        }
        if self.makes("right-to-left-scan") {
            cols.reverse();
        }
        let may_skip = !self.makes("missing-skip") && !self.makes("right-to-left-scan");
        for r in rows {
            let mut skip = false;
            for &c in &cols {
                skip = !skip && self.turn(cells, r, c) == Some((r, c + 1)) && may_skip;
            }
        }
        if self.makes("emit-after-step") {
            self.emit(cells);
        }
    }

    fn turn(&self, cells: &mut Cells, r: i32, c: i32) -> Option<(i32, i32)> {
        let side = if self.makes("right-before-left") { 1 } else { -1 };
        let below = if self.makes("no-swap") { "." } else { ".~" };
        let diagonal = if self.makes("diagonal-swap") { ".~" } else { "." };
        let grain = at(cells, r, c);
        let options = match grain {
            'o' => vec![(1, 0, below), (1, side, diagonal), (1, -side, diagonal)],
            '~' => {
                vec![(1, 0, "."), (1, side, "."), (1, -side, "."), (0, side, "."), (0, -side, ".")]
            }
            _ => vec![],
        };
        let (dr, dc, _) =
            options.into_iter().find(|&(dr, dc, free)| free.contains(at(cells, r + dr, c + dc)))?;
        let displaced = at(cells, r + dr, c + dc);
        cells[r as usize][c as usize] =
            if self.makes("swap-loses-water") { '.' } else { displaced };
        cells[(r + dr) as usize][(c + dc) as usize] = grain;
        Some((r + dr, c + dc))
    }

    fn life(&self, cells: &mut Cells) {
        let (rows, cols) = (cells.len() as i32, cells[0].len() as i32);
        let mut old = cells.clone();
        let margin = i32::from(self.makes("border-skipped"));
        for r in margin..rows - margin {
            for c in margin..cols - margin {
                let block = (r - 1..=r + 1).flat_map(|i| (c - 1..=c + 1).map(move |j| (i, j)));
                let count = block
                    .filter(|&cell| cell != (r, c) || self.makes("counts-itself"))
                    .map(|(i, j)| match i * cols + j {
                        _ if self.makes("wraps-around") => ((i + rows) % rows, (j + cols) % cols),
                        flat if self.makes("edge-reads-next-row") => {
                            (flat.div_euclid(cols), flat.rem_euclid(cols))
                        }
                        _ => (i, j),
                    })
                    .filter(|&(i, j)| at(&old, i, j) == 'X')
                    .count();
                let lives = count == 3 || count == 2 && at(&old, r, c) == 'X';
                cells[r as usize][c as usize] = if lives { 'X' } else { '.' };
                if self.makes("updated-in-place") {
                    old.clone_from(cells);
                }
            }
        }
    }
}

fn at(cells: &Cells, r: i32, c: i32) -> char {
    *cells.get(r as usize).and_then(|row| row.get(c as usize)).unwrap_or(&'#')
}

/// A picture of symbols drawn at random, the same for the same seed.
pub(crate) fn scatter(rows: usize, cols: usize, symbols: &str, mut seed: u64) -> String {
    let mut symbol = || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        char::from(symbols.as_bytes()[(seed >> 33) as usize % symbols.len()])
    };
    (0..rows).map(|_| (0..cols).map(|_| symbol()).collect()).collect::<Vec<String>>().join("/")
}
