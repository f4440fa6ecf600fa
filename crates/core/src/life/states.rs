//! Dead and alive, as everything outside this folder sees them.

use crate::state::{Color, Look, State};
use std::borrow::Cow::Borrowed;

pub(crate) static STATES: [State; 2] = [
    State {
        name: Borrowed("dead"),
        symbol: '.',
        color: Color::BACKGROUND,
        look: Look::Flat,
        is_counted: false,
        is_drawable: true,
        ring: None,
        glows: false,
    },
    State {
        name: Borrowed("alive"),
        symbol: 'X',
        color: Color(0x17403f, 0x9df0cf),
        look: Look::Flat,
        is_counted: true,
        is_drawable: true,
        ring: None,
        glows: false,
    },
];
