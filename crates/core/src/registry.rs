//! The one list of the automata, and the only way from a [`World`](crate::World) to the one that it holds.
//!
//! Each job has a trait of its own, and reaches it through `each!` and not through a vtable. So a
//! WebAssembly module holds only the jobs that it does.

/// `$d` is a dollar sign, with which this macro writes the other two.
macro_rules! register {
    ($d:tt $($(#[$when:meta])* $name:ident($type:ty),)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum Further {
            $($(#[$when])* $name($type),)*
        }

        $($(#[$when])* impl From<$type> for crate::World {
            fn from(automaton: $type) -> Self {
                Self::holding(Further::$name(automaton))
            }
        })*

        /// `each!(world, it => …)` is that expression, for whichever automaton the world holds.
        macro_rules! each {
            ($d world:expr, $d it:ident => $d body:expr) => {
                match $d world {
                    crate::World::Sand($d it) => $d body,
                    crate::World::Board($d it) => $d body,
                    crate::World::Universe(crate::life::Universe($d it)) => $d body,
                    $($(#[$when])* crate::World::Other(crate::Other(
                        crate::registry::Further::$name($d it),
                    )) => $d body,)*
                }
            };
        }

        /// `for_each_type!(It => …)` runs that block with every automaton as `It`. Where one's
        /// keyword begins with another's, the longer comes first.
        macro_rules! for_each_type {
            ($d it:ident => $d body:block) => {
                $($(#[$when])* { type $d it = $type; $d body })*
                { type $d it = crate::sand::Grid; $d body }
                { type $d it = crate::life::Board; $d body }
            };
        }

        pub(crate) use {each, for_each_type};
    };
}

// Each automaton beyond the three that have a variant of their own is one line here.
register! { $
    Rulebook(crate::rulebook::Grid),
    Expanse(crate::life::Expanse),
    Surface(crate::life::Surface),
    #[cfg(feature = "_cyclic")] Cyclic(crate::cyclic::Cyclic),
}

/// An automaton that is known only through the methods of [`World`](crate::World).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Other(pub(crate) Further);
