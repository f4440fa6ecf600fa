//! Rulebooks made at random, from every part of the language.

pub(crate) struct Dice(pub u64);

impl Dice {
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

const PLACES: &str = "above-left above above-right left right below-left below below-right side \
    above-side below-side other-side above-other-side below-other-side around any";

pub(crate) fn random_rulebook(dice: &mut Dice) -> String {
    let materials = [2, 3, 4, 4, 6, 20, 65, 94][dice.below(8)];
    let mut text =
        format!("rulebook Random\nscan {}\n", ["alternating", "left-to-right"][dice.below(2)]);
    text += &format!(
        "group some = m{} m{}\nhabit usual\n",
        dice.below(materials),
        dice.below(materials)
    );
    text += &rule(dice, materials);
    for (number, symbol) in ('!'..='~').take(materials).enumerate() {
        text += &format!("material m{number} {symbol}\n");
        let rules = if number == 0 { 0 } else { [0, 1, 2, 3, 3, 5, 63][dice.below(7)] };
        (0..rules).for_each(|_| text += &rule(dice, materials));
        text += if number > 0 && dice.below(2) == 0 { "as usual\n" } else { "" };
    }
    text
}

fn rule(dice: &mut Dice, materials: usize) -> String {
    // The background is named most, so that tests often hold.
    let material = |dice: &mut Dice| format!("m{}", dice.below(2) * dice.below(materials));
    let test = |dice: &mut Dice| {
        let place = PLACES.split_whitespace().nth(dice.below(16)).unwrap();
        let (not, more) = (["", "", "not "][dice.below(3)], ["", " or some"][dice.below(2)]);
        format!("{place} is {not}{}{more}", material(dice))
    };
    let tests = Vec::from_iter((0..[0, 1, 1, 1, 1, 2, 2, 3, 8][dice.below(9)]).map(|_| test(dice)));
    let chance = [1, 2, 5, 30].get(dice.below(8)).map(|faces| format!("1 in {faces}"));
    let action = match dice.below(8) {
        0 => "stay".into(),
        kind if kind == 1 || tests.is_empty() => format!("become {}", material(dice)),
        2 => format!("make {}, become {}", material(dice), material(dice)),
        kind if kind == 3 || tests[0].starts_with("any") => format!("make {}", material(dice)),
        4 | 5 => "swap".into(),
        _ => format!("swap up to {}", 1 + dice.below(8)),
    };
    let parts =
        Vec::from_iter((!tests.is_empty()).then(|| tests.join(" and ")).into_iter().chain(chance));
    format!("{}: {action}\n", if parts.is_empty() { "always".into() } else { parts.join(", ") })
}
