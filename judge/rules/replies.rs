//! What a rules program answers. All text in it comes from the rules, so show it as text.

use crate::message::Message;
use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Task {
    Answer,
    /// `Second`, or `First` and any winning move.
    WinningMove,
    Duel,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Info {
    pub task: Task,
    /// Whether line 1 holds `T`. If not, a file is one game.
    pub has_count: bool,
    pub most_games: u64,
    /// One game, from top to bottom.
    pub layout: Vec<Block>,
    /// For `First`, `Second` and `Draw`.
    pub words: [String; 3],
    pub is_scoring: bool,
    /// Each constant bound, worded as in [`Inspection::reached`].
    pub limits: Vec<Message>,
    /// The names of a move's numbers; one holds `...` if their count varies.
    pub move_names: Vec<String>,
    /// Such as "take k from pile i".
    pub move_meaning: Message,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Block {
    pub shape: Shape,
    /// `None` for a line.
    pub count: Option<Expression>,
    pub fields: Vec<Field>,
    /// Each with its sign between its sides.
    pub conditions: Vec<(Expression, String, Expression)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Shape {
    /// One line, with each field once.
    Line,
    /// One line, with the one field `count` times.
    List,
    /// `count` lines, each with every field once.
    Rows,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Field {
    pub name: String,
    /// For a word, these and the next two are of its length.
    pub low: Expression,
    pub high: Expression,
    /// In any game.
    pub least: i128,
    pub most: i128,
    /// The most that it adds up to over a file.
    pub sum: Option<u64>,
    /// How many numbers stand side by side in each row, if not just one.
    pub run: Option<Expression>,
    /// A word's alphabet.
    pub letters: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Expression {
    pub text: String,
    /// As a program spells it, with each name in braces. A count always has this.
    pub code: Option<String>,
    /// If it is no more than a name plus a constant.
    pub term: Option<Shifted>,
    pub most: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Shifted {
    pub name: Option<String>,
    pub plus: i128,
}

impl Expression {
    pub fn constant(&self) -> Option<i128> {
        self.term.as_ref().filter(|term| term.name.is_none()).map(|term| term.plus)
    }
}

impl Info {
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.layout.iter().flat_map(|block| &block.fields)
    }

    /// A whole input file, from the text of games that fit into one.
    pub fn input_file(&self, games: &[String]) -> String {
        heading(self.has_count, games.len()) + &games.concat()
    }
}

/// One name's part in the size of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Measure {
    pub name: String,
    pub values: Vec<i128>,
    /// The one value is only the most that the name stands for.
    pub is_most: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Inspection {
    /// Each game's lines, so equal games have equal text.
    pub games: Vec<String>,
    /// A line for each game, if the rules have a full-size method. For a winning move it is one
    /// of several right answers, and for a duel the side; the first word is always the same.
    pub theory: Option<Vec<String>>,
    /// Those of [`Info::limits`] that this file reaches.
    pub reached: Vec<Message>,
}

#[derive(Clone, Debug, Deserialize)]
pub enum Generated {
    Files(Vec<GeneratedInput>),
    /// For the judge to pick from, by their answers.
    Pool(Vec<Group>),
}

#[derive(Clone, Debug, Deserialize)]
pub struct Group {
    pub name: String,
    /// How many games to pick, and into how many files at most.
    pub room: usize,
    pub files: usize,
    /// For each magnitude: the games, and their labels.
    pub tiers: Vec<(Games, Vec<Option<String>>)>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct GeneratedInput {
    /// Such as `03-hard`.
    pub name: String,
    pub input: String,
    /// For each game, the answer that it was constructed to have; for a winning move or a duel,
    /// only the first word.
    pub labels: Vec<Option<String>>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Search {
    /// Every distinct small game, smallest first.
    pub files: Vec<SearchedFile>,
    /// Where the theory, the strategy, `apply`, `parts` or `hard` is at fault.
    pub findings: Vec<Message>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct SearchedFile {
    /// They fit into one input file.
    pub games: Vec<String>,
    /// By exhaustive search, a line for each game, without the line break.
    pub answers: Vec<String>,
}

/// A whole input file, from games that fit into one.
pub fn input_file(games: &[Game]) -> String {
    let has_count = games.first().is_none_or(|game| !game.is_whole_file);
    games.iter().fold(heading(has_count, games.len()), |file, game| file + &game.text)
}

fn heading(has_count: bool, games: usize) -> String {
    if has_count { format!("{games}\n") } else { String::new() }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Games {
    capacity: Vec<u64>,
    pub games: Vec<Game>,
}

impl Games {
    /// How many of `games`, from the start, fit into one input file; at least one.
    pub fn fitting(&self, games: &[Game]) -> usize {
        self.fitting_all(games.iter())
    }

    pub fn fitting_all<'a>(&self, games: impl Iterator<Item = &'a Game>) -> usize {
        gamekit::fitting_prefix(games.map(|game| &game.load), &self.capacity)
    }

    /// Takes away all but the first `count`.
    pub fn split_off(&mut self, count: usize) -> Self {
        Self {
            capacity: self.capacity.clone(),
            games: self.games.split_off(count.min(self.games.len())),
        }
    }

    /// Whether each takes a run of its own.
    pub fn come_singly(&self) -> bool {
        self.capacity.first() == Some(&1)
    }
}

/// In JSON it is an array of its fields, which is half as long to read.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Game {
    /// Its lines, as in an input file.
    pub text: String,
    /// How many numbers it has, plus their total.
    pub size: u128,
    pub largest: u64,
    load: Vec<u64>,
    /// No `T` stands before it.
    is_whole_file: bool,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (&self.text, self.size, self.largest, &self.load, self.is_whole_file).serialize(to)
    }
}

impl Game {
    /// An input of which nothing is known.
    pub fn whole_file(text: String) -> Self {
        Self { size: text.len() as u128, text, largest: 0, load: Vec::new(), is_whole_file: true }
    }
}

/// Who wins, seen from the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Winner {
    First,
    Second,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    Search,
    Strategy,
    /// The game is too large to search, so there are no moves to show.
    Theory,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Explanation {
    pub game: String,
    /// `None` if the game is too large to search, and the rules have no theory.
    pub answer: Option<String>,
    pub method: Method,
    /// The first of the `start_count` positions that the game asks about: usually one.
    pub starts: Vec<Analysis>,
    pub start_count: usize,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Analysis {
    pub position: Message,
    pub outcome: Winner,
    /// `None` if the game has none, or if it is beyond search.
    pub grundy: Option<u64>,
    /// Up to 20 moves that win or, in a draw, that keep it. A win with none is a player who
    /// cannot move under misère play.
    pub good_moves: Vec<Step>,
    pub more_moves: bool,
    /// For a loss, the first few moves.
    pub refutations: Vec<Refutation>,
    pub more_refutations: bool,
    pub working: Vec<Message>,
    /// The rules have ended the game here, whatever moves there would be.
    #[serde(default)]
    pub is_decided: bool,
    /// In a scoring game, whose good moves are the best ones.
    pub scored: Option<BestPlay>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct BestPlay {
    /// The lead of the player to move, at the end.
    pub score: i64,
    /// The first moves, of both players in turn.
    pub line: Vec<Step>,
    /// If those end the game: what the player who would move next gains.
    pub final_gain: Option<i64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    /// As a player types it: `3 1`.
    pub notation: String,
    /// "take 1 from pile 3".
    pub words: Message,
    /// The position after it.
    pub leaves: Message,
    /// In a scoring game.
    pub gain: Option<i64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refutation {
    pub attempt: Step,
    /// `None` if the attempt ends the game, and so loses it.
    pub reply: Option<Step>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Picture {
    Grid(Grid),
    /// The smallest losing games, where no picture fits.
    Losses(Vec<Loss>),
}

#[derive(Clone, Debug, Deserialize)]
pub struct Grid {
    pub across: Axis,
    /// `None` for a strip, which has one row.
    pub up: Option<Axis>,
    pub caption: Message,
    /// `rows[up][across]`; `None` where the game is invalid.
    pub rows: Vec<Vec<Option<Winner>>>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Axis {
    pub name: Message,
    pub values: Vec<u64>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Loss {
    pub game: String,
    pub position: Message,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Turn {
    pub position: Message,
    /// Several lines, for a terminal.
    pub picture: Message,
    pub outcome: Winner,
    /// In a scoring game: the lead that the player to move can make from here on.
    pub score: Option<i64>,
    pub is_decided: bool,
    /// The first legal moves, each as it is typed and in words.
    pub moves: Vec<(String, Message)>,
    pub more_moves: bool,
    pub last_move: Option<Step>,
    /// It keeps the outcome; in a loss it stalls. `None` when the game is over.
    pub best_move: Option<Step>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct TablePlan {
    pub axes: Vec<Parameter>,
    /// What the numbers are that the user did not set, as `a=2`.
    pub defaults: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Parameter {
    pub name: String,
    pub start: i64,
    pub most: i64,
}

#[derive(Clone, Debug, Deserialize)]
pub struct TableLines {
    pub shown: String,
    /// One for each of `gamekit::points`, as far as the time reached; empty where there is no game.
    pub lines: String,
}
