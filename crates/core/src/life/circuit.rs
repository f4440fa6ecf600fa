//! A rule as logic gates, which work on a vector of words at a time.
//!
//! A count is held in several words, one for each of its binary digits, so adding is a handful of
//! logic operations on all the cells at once. Each row's sum of three cells across is made once
//! and serves three rows.

use super::Rule;
use fearless_simd::Simd;

/// A count from 0 to 3 for each cell.
#[derive(Clone, Copy)]
pub(super) struct Sum<V> {
    pub ones: V,
    pub twos: V,
}

#[inline(always)]
pub(super) fn add<S: Simd>(a: S::u64s, b: S::u64s, c: S::u64s) -> Sum<S::u64s> {
    Sum { ones: a ^ b ^ c, twos: a & b | (a ^ b) & c }
}

pub(super) trait Circuit<S: Simd> {
    /// The next cells, from the sums across their own row and the two beside it, in any order.
    fn will_live(&self, alive: S::u64s, sums: [Sum<S::u64s>; 3]) -> S::u64s;

    /// The same for two rows, from the four sums around them. A circuit begins with the first two
    /// that it is given, so the compiler finds those gates in common.
    #[inline(always)]
    fn two_rows(&self, alive: [S::u64s; 2], [a, b, c, d]: [Sum<S::u64s>; 4]) -> [S::u64s; 2] {
        [self.will_live(alive[0], [b, c, a]), self.will_live(alive[1], [b, c, d])]
    }
}

/// Runs `$work` with the shortest circuit for a rule. Each [well-known](Rule::NAMED) one has its
/// polynomial compiled in, where most of the terms vanish.
macro_rules! with_circuit {
    ($rule:expr, $circuit:ident => $work:expr) => {
        with_circuit!($rule, $circuit => $work, 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($rule:expr, $circuit:ident => $work:expr, $($place:literal)*) => {{
        use $crate::life::{Rule, circuit::{Conway, Polynomial, coefficients}};
        match Rule::NAMED.iter().position(|(_, named)| *named == $rule) {
            Some(0) => {
                let $circuit = &Conway;
                $work
            }
            $(Some($place) => {
                let $circuit = &Polynomial(const { coefficients(Rule::NAMED[$place].1) });
                $work
            })*
            _ => {
                let $circuit = &Polynomial(coefficients($rule));
                $work
            }
        }
    }};
}
pub(super) use with_circuit;

/// A cell lives if the nine cells hold three, or hold four with the cell among them.
pub(super) struct Conway;

impl<S: Simd> Circuit<S> for Conway {
    /// Three and four are a single two with one or two ones, or else three ones, or else two twos.
    #[inline(always)]
    fn will_live(&self, alive: S::u64s, [a, b, c]: [Sum<S::u64s>; 3]) -> S::u64s {
        let is_odd = a.ones ^ b.ones ^ c.ones;
        let ones_differ = (a.ones ^ b.ones) | (a.ones ^ c.ones);
        let odd_twos = a.twos ^ b.twos ^ c.twos;
        // Given that the twos are odd just where the ones differ.
        let three_or_four = a.twos & b.twos ^ (ones_differ | c.ones ^ c.twos);
        three_or_four & (is_odd | alive) & !(ones_differ ^ odd_twos)
    }
}

/// Any rule is a polynomial in the cell and the binary digits of the nine cells' total, with AND
/// to multiply and XOR to add. Horner's scheme takes two operations for each coefficient.
///
/// Bit `i` is the coefficient of the variables that are bits of `i`: the cell, then the digits.
pub(super) struct Polynomial(pub u32);

impl Polynomial {
    #[inline(always)]
    fn term(&self, index: u32) -> u64 {
        u64::from(self.0 >> index & 1).wrapping_neg()
    }

    /// A term without the cell, and the same with it.
    #[inline(always)]
    fn two_terms<S: Simd>(&self, index: u32, alive: S::u64s) -> S::u64s {
        alive & self.term(index + 1) ^ self.term(index)
    }
}

/// Turns the rule's truth table into its polynomial, a bit for each term (the Möbius transform).
pub(super) const fn coefficients(rule: Rule) -> u32 {
    let (mut table, mut total) = (0, 0);
    while total <= 8 {
        table |= (rule.will_live(false, total) as u32) << (2 * total);
        table |= (rule.will_live(true, total) as u32) << (2 * total + 3);
        total += 1;
    }
    // Nine with a dead cell cannot happen. This outcome for it makes the twentieth term vanish.
    table |= ((table >> 2 ^ table >> 3 ^ table >> 16 ^ table >> 17 ^ table >> 19) & 1) << 18;
    table ^= (table & 0x5555_5555) << 1;
    table ^= (table & 0x3333_3333) << 2;
    table ^= (table & 0x0f0f_0f0f) << 4;
    table ^= (table & 0x00ff_00ff) << 8;
    table ^ table << 16
}

impl<S: Simd> Circuit<S> for Polynomial {
    #[inline(always)]
    fn will_live(&self, alive: S::u64s, [a, b, c]: [Sum<S::u64s>; 3]) -> S::u64s {
        let low = add::<S>(a.ones, b.ones, c.ones);
        let high = add::<S>(a.twos, b.twos, c.twos);
        let carry = low.twos & high.ones;
        let (ones, twos) = (low.ones, low.twos ^ high.ones);
        let (fours, eights) = (high.twos ^ carry, high.twos & carry);

        // Without B0 the first two terms are zero. Eight and nine have no twos or fours.
        let zero = ones & self.two_terms::<S>(2, alive);
        let two = self.two_terms::<S>(4, alive) ^ ones & self.two_terms::<S>(6, alive);
        let four = self.two_terms::<S>(8, alive) ^ ones & self.two_terms::<S>(10, alive);
        let six = self.two_terms::<S>(12, alive) ^ ones & self.two_terms::<S>(14, alive);
        let eight = self.two_terms::<S>(16, alive) ^ ones & self.term(18);
        zero ^ twos & two ^ fours & (four ^ twos & six) ^ eights & eight
    }
}
