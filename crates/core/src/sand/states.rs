//! The four elements, as everything outside this folder sees them.

use crate::state::{Color, Look, State};
use std::borrow::Cow::Borrowed;

pub(crate) static STATES: [State; 4] = [
    State {
        name: Borrowed("empty"),
        symbol: '.',
        color: Color::BACKGROUND,
        look: Look::Flat,
        is_counted: false,
        is_drawable: true,
        ring: None,
        glows: false,
    },
    State {
        name: Borrowed("wall"),
        symbol: '#',
        color: Color(0x3d4250, 0x454c5e),
        look: Look::Solid { top: Color(0x5d6475, 0x646d83), speck: Color(0x3d4250, 0x454c5e) },
        is_counted: false,
        is_drawable: true,
        ring: None,
        glows: false,
    },
    State {
        name: Borrowed("sand"),
        symbol: 'o',
        color: Color(0xe5b15b, 0xf0c674),
        look: Look::Powder {
            specks: [
                Color(0xdea750, 0xe8bb64),
                Color(0xebbc6b, 0xf6d389),
                Color(0xd59b45, 0xdcab55),
            ],
        },
        is_counted: true,
        is_drawable: true,
        ring: Some(Color(0xb4530f, 0xff9448)),
        glows: false,
    },
    State {
        name: Borrowed("water"),
        symbol: '~',
        color: Color(0x2f7fd6, 0x2f80d8),
        look: Look::Liquid {
            ripple: Color(0x3485da, 0x3386de),
            surface: Color(0x6fb3f0, 0x7cc0f7),
        },
        is_counted: true,
        is_drawable: true,
        ring: Some(Color(0x123f8f, 0xc4e6ff)),
        glows: false,
    },
];

/// Sand and water in one pixel.
pub(crate) const SLURRY: Color = Color(0x8f9c98, 0x8fa5a8);
