//! Code as its reader wants it: in their programming language, with comments in their own.

use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};

use crate::error::Result;
use crate::files::text;
use crate::lang::Lang;
use crate::markup::code::{C, CPP, PYTHON, RUST, Syntax};
use crate::order::Order;
use crate::problem::Problem;
use crate::toolchain::{Language, MAX_SOURCE_BYTES};

/// What is shown to a reader whose own language is not known, or is not on offer.
const COMMONEST: [&Syntax; 2] = [&CPP, &PYTHON];

/// One solution.
#[derive(Clone, Debug, Serialize)]
pub struct Listing {
    pub file: String,
    #[serde(rename = "language", serialize_with = "id")]
    pub syntax: Option<&'static Syntax>,
    pub source: String,
}

fn id<S: Serializer>(syntax: &Option<&Syntax>, serializer: S) -> Result<S::Ok, S::Error> {
    syntax.map(Syntax::id).serialize(serializer)
}

impl Listing {
    /// With its comments in `lang`, as far as the problem translates them; as it is without one.
    pub fn read(problem: &Problem, path: &Path, lang: Option<Lang>) -> Result<Self> {
        let (syntax, mut source) = (syntax_of(path), text::read(path, MAX_SOURCE_BYTES)?);
        if let Some((syntax, lang)) = syntax.zip(lang) {
            let comments = problem.solution_comments(lang)?;
            source = syntax.with_comments(&source, |key| comments.get(key).map(String::as_str));
        }
        let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { file, syntax, source })
    }

    /// Every solution, from the language that most learners write.
    pub fn all(problem: &Problem, lang: Lang) -> Result<Vec<Self>> {
        let mut paths = problem.solutions();
        // Only the reference is surely a program, whatever its extension.
        let reference = paths.first().cloned();
        paths.retain(|path| syntax_of(path).is_some() || Some(path) == reference.as_ref());
        paths.order_by_key(|path| COMMONEST.map(|common| syntax_of(path) != Some(common)));
        paths.iter().map(|path| Self::read(problem, path, Some(lang))).collect()
    }

    /// The one for a reader of `language`, else those in C++ and Python, else the rest.
    pub fn for_reader(
        problem: &Problem,
        language: Option<&Language>,
        lang: Lang,
    ) -> Result<Vec<Self>> {
        let paths = problem.solutions();
        if let Some(path) = language.and_then(|language| nearest(&paths, language)) {
            return Ok(vec![Self::read(problem, path, Some(lang))?]);
        }
        let (common, rest): (Vec<_>, _) = (Self::all(problem, lang)?.into_iter())
            .partition(|listing| listing.syntax.is_some_and(|it| COMMONEST.contains(&it)));
        Ok(if common.is_empty() { rest } else { common })
    }

    /// Its language's name, or else its file's.
    pub fn name(&self) -> &str {
        self.syntax.map_or(&self.file, |syntax| syntax.name)
    }
}

fn syntax_of(path: &Path) -> Option<&'static Syntax> {
    Syntax::named(path.extension()?.to_str()?)
}

pub fn is_in(path: &Path, language: &Language) -> bool {
    let extension = path.extension().unwrap_or_default();
    language.extensions.iter().any(|own| extension.eq_ignore_ascii_case(own))
}

/// The file in `language`, or else in the one that its writers read best.
pub fn nearest<'a>(paths: &'a [PathBuf], language: &Language) -> Option<&'a PathBuf> {
    let kin = syntax_read_in(language);
    (paths.iter().find(|path| is_in(path, language)))
        .or_else(|| paths.iter().find(|path| kin.is_some() && syntax_of(path) == kin))
}

/// Whoever writes C can read C++.
fn syntax_read_in(language: &Language) -> Option<&'static Syntax> {
    Syntax::named(language.extension()).map(|own| if *own == C { &CPP } else { own })
}

/// A lesson gives each piece of code in C++, Python and Rust. This keeps the reader's, under its name.
pub fn lesson_for(markdown: &str, language: Option<&Language>) -> String {
    let own = language.and_then(syntax_read_in).filter(|own| [CPP, PYTHON, RUST].contains(own));
    let is_shown = |syntax| own.map_or(COMMONEST.contains(&syntax), |own| own == syntax);
    let (mut kept, mut rest) = (String::new(), markdown);
    while let Some((before, fenced)) = rest.split_once("```")
        && let Some((block, after)) = fenced.split_once("```")
    {
        kept += before;
        rest = after;
        match block.lines().next().and_then(Syntax::named) {
            Some(syntax) if is_shown(syntax) => {
                kept += &format!("**{}**\n\n```{block}```", syntax.name)
            }
            Some(_) => rest = after.trim_start_matches('\n'),
            None => kept += &format!("```{block}```"),
        }
    }
    kept + rest
}
