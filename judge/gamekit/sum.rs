//! Games side by side, where a move is made in exactly one of them.

use std::hash::Hash;

use crate::game::{Game, Move};
use crate::helpers::{show_list, within};

/// One pile, row or board of a [`Sum`]. The player who cannot move in any of them loses.
pub trait Part: Clone + Eq + Hash + 'static {
    /// As [`Game::MOVE`], with the part's number first: `"i k: take {k} from pile {i}"`.
    const MOVE: &'static str;

    /// What a part is called.
    const NOUN: &'static str = "pile";

    /// Every legal move, without the part's number.
    fn moves(&self) -> impl IntoIterator<Item = Move>;

    /// The parts, any number of them, that take this one's place, or why the move is illegal.
    fn apply(&self, numbers: &[u64]) -> Result<Vec<Self>, String>;

    fn show(&self) -> String;

    fn draw(&self) -> String {
        self.show()
    }

    /// A legal move in words, where filling in [`Part::MOVE`] is not enough.
    fn describe(&self, _numbers: &[u64]) -> Option<String> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum<P>(pub Vec<P>);

impl<P: Part> Game for Sum<P> {
    const MOVE: &'static str = P::MOVE;

    fn moves(&self) -> impl IntoIterator<Item = Move> {
        self.0.iter().zip(1..).flat_map(|(part, number)| {
            part.moves().into_iter().map(move |inner| [&[number], &inner[..]].concat())
        })
    }

    fn apply(&self, numbers: &[u64]) -> Result<Self, String> {
        let index = within(P::NOUN, numbers[0], 1, self.0.len() as u64)? as usize - 1;
        let left = self.0[index].apply(&numbers[1..])?;
        if self.0.len() == 1 {
            return Ok(Sum(left));
        }
        Ok(Sum([&self.0[..index], &left, &self.0[index + 1..]].concat()))
    }

    fn show(&self) -> String {
        show_list(self.0.iter().map(P::show))
    }

    fn draw(&self) -> String {
        let lines =
            self.0.iter().zip(1..).map(|(part, number): (&P, u64)| {
                format!("{} {number:>2}: {}", P::NOUN, part.draw())
            });
        if self.0.is_empty() {
            "nothing is left".to_owned()
        } else {
            lines.collect::<Vec<String>>().join("\n")
        }
    }

    fn describe(&self, numbers: &[u64]) -> Option<String> {
        let inner = self.0[numbers[0] as usize - 1].describe(&numbers[1..])?;
        Some(format!("in {} {}, {inner}", P::NOUN, numbers[0]))
    }

    fn parts(&self) -> Option<Vec<Self>> {
        (self.0.len() != 1).then(|| self.0.iter().map(|part| Sum(vec![part.clone()])).collect())
    }
}
