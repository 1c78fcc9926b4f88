//! Which small games make a good picture.

use std::ops::RangeInclusive;

use crate::case::Case;

pub(crate) type Axis = (&'static str, RangeInclusive<u64>);

/// A strip or grid of games, for `judge map`. A cell whose game is invalid stays blank.
pub struct Map {
    pub(crate) across: Axis,
    pub(crate) up: Option<Axis>,
    pub(crate) caption: String,
    pub(crate) case: Box<dyn Fn(u64, u64) -> Case>,
}

impl Map {
    pub fn strip(
        name: &'static str,
        values: RangeInclusive<u64>,
        case: impl Fn(u64) -> Case + 'static,
    ) -> Self {
        let case = Box::new(move |value, _| case(value));
        Self { across: (name, values), up: None, caption: String::new(), case }
    }

    /// Each axis is a name and its values; `case` takes the value across, then the value up.
    pub fn grid(
        across: (&'static str, RangeInclusive<u64>),
        up: (&'static str, RangeInclusive<u64>),
        case: impl Fn(u64, u64) -> Case + 'static,
    ) -> Self {
        Self { across, up: Some(up), caption: String::new(), case: Box::new(case) }
    }

    /// Says what the picture holds fixed, such as "a = 2".
    pub fn caption(self, caption: &str) -> Self {
        Self { caption: caption.to_owned(), ..self }
    }
}
