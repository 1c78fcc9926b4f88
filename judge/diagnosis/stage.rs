//! The games that a search tries, and the files that they make.

use std::ops::Range;

use super::{FIRST_GAMES, HARD_SEED, Investigator, Unanswered};
use crate::cache::Key;
use crate::error::{Error, Result};
use crate::rules::{Game, Games, input_file};

/// Making the usual games takes longer than trying them, so those have a key, under which the cache
/// keeps them and their answers.
pub(super) struct Stage {
    pub games: Games,
    pub key: Option<Key>,
}

pub(super) struct File {
    pub games: Vec<Game>,
    /// In the stage. The unwanted games among them are left out.
    pub places: Range<usize>,
    /// Of its answer.
    pub key: Option<Key>,
}

impl Stage {
    /// The wanted games from the place `next` on, in files of up to `width`.
    pub fn files<'a>(
        &'a self,
        mut next: usize,
        width: usize,
        is_wanted: &'a dyn Fn(&Game) -> bool,
    ) -> impl Iterator<Item = File> {
        std::iter::from_fn(move || {
            let (start, all) = (next, self.games.games.iter().enumerate());
            let wanted = all.skip(start).filter(|it| is_wanted(it.1)).take(width);
            let count = self.games.fitting_all(wanted.clone().map(|it| it.1));
            let (places, games): (Vec<usize>, Vec<Game>) =
                wanted.take(count).map(|(place, game)| (place, game.clone())).unzip();
            next = places.last()? + 1;
            let key = self.key.clone().map(|key| key.with(start.to_string()));
            Some(File { games, places: start..next, key })
        })
    }
}

impl Investigator<'_> {
    /// Puts the games and the answers of [`Self::counterexample`] into the cache.
    pub fn make_ready(&self) -> Result<()> {
        let cache = self.toolchain.cache();
        let make = || {
            if [0, 1].iter().all(|&stage| cache.find_unchecked(&self.key_of(stage)).is_none()) {
                // The rules make all small games for either stage, so once will do for both.
                let mut first = self.rules()?.small(0, usize::MAX)?;
                let rest = first.split_off(FIRST_GAMES);
                for (stage, games) in [first, rest].iter().enumerate() {
                    cache.bytes(&self.key_of(stage), || {
                        serde_json::to_vec(games).map_err(Error::internal)
                    })?;
                }
            }
            for stage in 0..3 {
                let stage = self.stage(stage)?;
                for file in stage.files(0, usize::MAX, &|_| true) {
                    self.toolchain.cancel().check()?;
                    let (Some(key), Some(oracle)) = (&file.key, &self.oracle) else { break };
                    let ask = || oracle.answer(&input_file(&file.games), file.games.len());
                    cache.bytes(key, || ask()?.0.map_err(Unanswered::into_error))?;
                }
            }
            Ok(Vec::new())
        };
        cache.bytes(&self.key.clone().with("ready"), make).map(drop)
    }

    fn key_of(&self, stage: usize) -> Key {
        self.key.clone().with(stage.to_string())
    }

    pub(super) fn stage(&self, stage: usize) -> Result<Stage> {
        let key = self.key_of(stage);
        let json = self.toolchain.cache().bytes(&key, || {
            let games = match stage {
                0 => self.rules()?.small(0, FIRST_GAMES),
                1 => self.rules()?.small(FIRST_GAMES, usize::MAX),
                _ => self.hard(HARD_SEED),
            };
            serde_json::to_vec(&games?).map_err(Error::internal)
        })?;
        let games: Games = serde_json::from_slice(&json).map_err(Error::internal)?;
        // Otherwise the files are many, or differ from one search to the next.
        let key = Some(key).filter(|_| !games.come_singly() && self.brute_force().is_none());
        Ok(Stage { games, key })
    }
}
