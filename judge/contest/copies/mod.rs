//! Programs that are worth a look, as copies of each other or of a published solution.

mod likeness;
mod shape;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use self::likeness::{Class, Runs};
use self::shape::Shape;
use super::grade::Results;
use crate::article::Listing;
use crate::error::Result;
use crate::markup::code::{self, Syntax};
use crate::order::Order;
use crate::problem::Problem;
use crate::rules::{Info, Rules};
use crate::toolchain::{Language, Toolchain};

/// Of a team's attempts at a problem. The one that solved it is compared too.
const LAST_ATTEMPTS: usize = 5;

/// What `judge start` writes, lent by `render`.
pub type Starter = fn(&Problem, &Language, Option<&Info>) -> Option<String>;

pub struct Copy {
    pub problem: usize,
    pub first: Side,
    pub second: Side,
    /// From 0 to 1.
    pub similarity: f64,
    /// Either side is, or is like, a published solution.
    pub is_published: bool,
}

pub struct Side {
    pub author: Author,
    /// Those with a run that both sides have and that counts, from 0.
    pub lines: BTreeSet<usize>,
}

pub enum Author {
    /// By its place in the results.
    Team {
        row: usize,
        source: usize,
    },
    Jury(Arc<Listing>),
}

/// By problem, and the most alike first.
pub(super) fn find(
    results: &Results,
    problems: &[Problem],
    starter: Starter,
    toolchain: &Toolchain,
) -> Result<Vec<Copy>> {
    let indices: Vec<usize> = (0..problems.len()).collect();
    let found = toolchain.try_map(&indices, |&index, toolchain| {
        Ok(in_problem(results, index, &problems[index], starter, toolchain))
    })?;
    Ok(found.into_iter().flatten().collect())
}

fn in_problem(
    results: &Results,
    index: usize,
    problem: &Problem,
    starter: Starter,
    toolchain: &Toolchain,
) -> Vec<Copy> {
    let mut programs = Vec::new();
    for (row, cell) in results.rows.iter().map(|row| &row.cells[index]).enumerate() {
        let last = cell.attempts.iter().rev().take(LAST_ATTEMPTS);
        let sources =
            last.chain(cell.solve.map(|solve| &cell.attempts[solve])).map(|attempt| attempt.source);
        programs.extend(BTreeSet::from_iter(sources).into_iter().map(|source| (row, source)));
    }
    let language = |source: usize| &results.sources[source].file.language;
    let shape = |source: usize| {
        Shape::of(&results.text(source).unwrap_or_default(), syntax(language(source)))
    };
    let languages = BTreeMap::from_iter(
        programs.iter().map(|&(_, source)| (&language(source).id, language(source))),
    );
    // Rules that fail cost only the discount of their starter.
    let info = languages
        .first_key_value()
        .and_then(|_| Rules::open(problem, toolchain).ok()??.info().ok());
    let mut given = Runs::new();
    for (language, info) in
        languages.values().flat_map(|language| [(language, None), (language, info.as_ref())])
    {
        given.extend(
            Shape::of(&starter(problem, language, info).unwrap_or_default(), syntax(language))
                .runs(),
        );
    }
    let own = |shape: &Shape| &shape.runs() - &given;
    let class =
        Class::new(programs.iter().map(|&(row, source)| (row, own(&shape(source)))).collect());
    let team = |program: usize| {
        let (row, source) = programs[program];
        (Author::Team { row, source }, shape(source))
    };
    let copy = |first, second, similarity, is_published, counts: &dyn Fn(u64) -> bool| {
        let [first, second] = sides([first, second], counts);
        Copy { problem: index, first, second, similarity, is_published }
    };

    let mut best = BTreeMap::<usize, (usize, Arc<Listing>, f64)>::new();
    for listing in problem
        .solutions()
        .iter()
        .filter_map(|path| Listing::read(problem, path, None).ok())
        .map(Arc::new)
    {
        let published = own(&published_shape(&listing));
        for (program, &(row, _)) in programs.iter().enumerate() {
            let is_best = |similarity: &f64| best.get(&row).is_none_or(|best| best.2 < *similarity);
            if let Some(similarity) = class.like_published(program, &published).filter(is_best) {
                best.insert(row, (program, listing.clone(), similarity));
            }
        }
    }
    let mut copies = Vec::new();
    for (first, second, similarity) in class.pairs() {
        let is_published =
            [first, second].iter().any(|&program| best.contains_key(&programs[program].0));
        copies.push(copy(team(first), team(second), similarity, is_published, &|run| {
            class.is_uncommon(run)
        }));
    }
    for (program, listing, similarity) in best.into_values() {
        let jury = (Author::Jury(listing.clone()), published_shape(&listing));
        copies.push(copy(team(program), jury, similarity, true, &|run| !given.contains(&run)));
    }
    copies.order_by(|left, right| right.similarity.total_cmp(&left.similarity));
    copies
}

fn syntax(language: &Language) -> &'static Syntax {
    Syntax::named(language.extension()).unwrap_or(&code::C)
}

fn published_shape(listing: &Listing) -> Shape {
    Shape::of(&listing.source, listing.syntax.unwrap_or(&code::C))
}

fn sides(both: [(Author, Shape); 2], counts: &dyn Fn(u64) -> bool) -> [Side; 2] {
    let shared = &both[0].1.runs() & &both[1].1.runs();
    both.map(|(author, shape)| {
        let runs = shape.0.into_iter().filter(|(run, _)| shared.contains(run) && counts(*run));
        Side { author, lines: runs.flat_map(|(_, lines)| lines).collect() }
    })
}
