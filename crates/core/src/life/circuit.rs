//! A rule as logic gates, which work on a vector of words at a time.
//!
//! A count is held in several words, one for each of its binary digits, so adding is a handful of
//! logic operations on all the cells at once. Each row's sum of three cells across is made once
//! and serves three rows.

use super::Rule;
use fearless_simd::{Simd, SimdBase};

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
    /// The next cells, from the sums across the row above, the cells' own and the row below.
    fn will_live(&self, alive: S::u64s, sums: [Sum<S::u64s>; 3]) -> S::u64s;
}

/// Runs `$work` with the shortest circuit for a rule.
macro_rules! with_circuit {
    ($simd:expr, $rule:expr, $circuit:ident => $work:expr) => {
        if $rule == $crate::life::Rule::LIFE {
            let $circuit = &$crate::life::circuit::Conway;
            $work
        } else {
            let $circuit = &$crate::life::circuit::Polynomial::new($simd, $rule);
            $work
        }
    };
}
pub(super) use with_circuit;

/// A cell lives if the nine cells hold three, or hold four with the cell among them.
pub(super) struct Conway;

impl<S: Simd> Circuit<S> for Conway {
    #[inline(always)]
    fn will_live(&self, alive: S::u64s, [a, b, c]: [Sum<S::u64s>; 3]) -> S::u64s {
        let low = add::<S>(a.ones, b.ones, c.ones);
        let high = add::<S>(a.twos, b.twos, c.twos);
        let odd_pairs = low.twos ^ high.ones;
        let three = low.ones & odd_pairs & !high.twos;
        let four = (low.twos ^ high.twos) & !(low.ones | odd_pairs);
        three | four & alive
    }
}

/// Any rule is a polynomial in the cell and the binary digits of the nine cells' total, with AND
/// to multiply and XOR to add. Horner's scheme takes two operations for each coefficient.
pub(super) struct Polynomial<S: Simd> {
    /// Term `i` multiplies the variables that are bits of `i`: the cell, then the total's digits.
    terms: [S::u64s; TERMS],
}

/// A total of 8 or 9 has no twos or fours, so no later term is needed.
const TERMS: usize = 19;

impl<S: Simd> Polynomial<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, rule: Rule) -> Self {
        let coefficients = coefficients(rule);
        let mut terms = [S::u64s::splat(simd, 0); TERMS];
        for (i, term) in terms.iter_mut().enumerate() {
            *term = S::u64s::splat(simd, u64::from(coefficients >> i & 1).wrapping_neg());
        }
        Self { terms }
    }
}

/// Turns the rule's truth table into its polynomial, a bit for each term (the Möbius transform).
fn coefficients(rule: Rule) -> u32 {
    let mut table = 0;
    for total in 0..=8 {
        table |= u32::from(rule.will_live(false, total)) << (2 * total);
        table |= u32::from(rule.will_live(true, total)) << (2 * total + 3);
    }
    // Nine with a dead cell cannot happen. This outcome for it makes the twentieth term vanish.
    table |= ((table >> 2 ^ table >> 3 ^ table >> 16 ^ table >> 17 ^ table >> 19) & 1) << 18;
    for (variable, without) in
        [0x5555_5555, 0x3333_3333, 0x0f0f_0f0f, 0x00ff_00ff, 0xffff].iter().enumerate()
    {
        table ^= (table & without) << (1 << variable);
    }
    table
}

impl<S: Simd> Circuit<S> for Polynomial<S> {
    #[inline(always)]
    fn will_live(&self, alive: S::u64s, [a, b, c]: [Sum<S::u64s>; 3]) -> S::u64s {
        let low = add::<S>(a.ones, b.ones, c.ones);
        let high = add::<S>(a.twos, b.twos, c.twos);
        let carry = low.twos & high.ones;
        let (ones, twos) = (low.ones, low.twos ^ high.ones);
        let (fours, eights) = (high.twos ^ carry, high.twos & carry);

        let t = &self.terms;
        // Without B0 the first two terms are zero.
        let zero = ones & (t[2] ^ t[3] & alive);
        let two = t[4] ^ t[5] & alive ^ ones & (t[6] ^ t[7] & alive);
        let four = t[8] ^ t[9] & alive ^ ones & (t[10] ^ t[11] & alive);
        let six = t[12] ^ t[13] & alive ^ ones & (t[14] ^ t[15] & alive);
        let eight = t[16] ^ t[17] & alive ^ t[18] & ones;
        zero ^ twos & two ^ fours & (four ^ twos & six) ^ eights & eight
    }
}
