//! What kind of rule one is, for whoever has just typed it.

use super::{AnyRule, Background, Family, Marks, Nearest, Shape};

impl AnyRule {
    /// A sentence or two on its family and, where counts decide, on those.
    pub fn description(&self) -> String {
        let states = self.states().len();
        let family = match self.family() {
            Family::Table(_) => return format!("A rule table of {states} states."),
            Family::Larger(rule) => {
                let neighbors = rule.size - u32::from(!rule.counts_itself);
                format!("Larger than Life: counts {neighbors} cells within range {}.", rule.range)
            }
            Family::Nearest(_) if self.0.spelling.starts_with('W') => {
                "Wolfram: each row is the next generation of the one above it.".into()
            }
            Family::Nearest(rule) => of_nearest(rule),
        };
        let addition = match (self.marks(), self.background()) {
            (Some(Marks::History), _) => " Cells leave a trail, and bear marks.".into(),
            (Some(Marks::Super), _) => " Cells bear colours, marks and labels.".into(),
            _ if states > 2 => format!(" Generations: cells fade as they die, in {states} states."),
            (_, Background::Dead) => String::new(),
            _ => " A frame whose background is alive is drawn inverted.".into(),
        };
        family + &addition
    }
}

fn of_nearest(rule: &Nearest) -> String {
    let Some([birth, survival]) = rule.totals() else {
        return match rule.halves() {
            Some(_) => "Isotropic: how the live neighbours are arranged matters too.".into(),
            None => "MAP: each neighbourhood has an outcome of its own.".into(),
        };
    };
    let shape = match rule.shape {
        Shape::Moore => "",
        Shape::Hexagonal => " of six",
        Shape::VonNeumann => " of four",
    };
    let born = either(birth)
        .map_or("Never born".into(), |counts| format!("Born with {counts} live neighbours{shape}"));
    let survives =
        either(survival).map_or("never survives".into(), |it| format!("survives with {it}"));
    format!("{born}; {survives}.")
}

/// "2, 3 or 5", of a bit for each count.
fn either(counts: u16) -> Option<String> {
    let counts = Vec::from_iter((0..=8).filter(|n| counts >> n & 1 == 1).map(|n| n.to_string()));
    let (last, first) = counts.split_last()?;
    Some(if first.is_empty() { last.clone() } else { format!("{} or {last}", first.join(", ")) })
}

#[cfg(test)]
mod tests {
    use super::AnyRule;

    #[test]
    fn each_family_is_told_apart() {
        for (rule, words) in [
            ("HighLife", "Born with 3 or 6 live neighbours; survives with 2 or 3."),
            ("B/S", "Never born; never survives."),
            ("B2/S34H", "Born with 2 live neighbours of six; survives with 3 or 4."),
            ("B2-a/S12", "Isotropic: how the live neighbours are arranged matters too."),
            ("Bosco's Rule", "Larger than Life: counts 121 cells within range 5."),
            ("W30", "Wolfram: each row is the next generation of the one above it."),
            ("WireWorld", "A rule table of 4 states."),
            (
                "Star Wars",
                "Born with 2 live neighbours; survives with 3, 4 or 5. \
                 Generations: cells fade as they die, in 4 states.",
            ),
        ] {
            assert_eq!(AnyRule::typed(rule).unwrap().description(), words);
        }
    }
}
