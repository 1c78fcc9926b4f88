//! The problem booklet and the editorial: a cover, then one problem a page.

use std::path::Path;
use std::sync::Arc;

use askama::Template;

use super::{STYLE, sentences, when};
use crate::article::{Article, Kind};
use crate::contest::build::Texts;
use crate::contest::{Contest, Scoring};
use crate::error::{Error, Result};
use crate::lang::Lang;
use crate::message::{Message, message};
use crate::order::Order;
use crate::problem::{Points, Subtask};
use crate::render::submit::one_line;
use crate::render::{page, say, words};
use crate::toolchain::{Language, Toolchain};

#[derive(Template)]
#[template(path = "booklet.html", config = "judge/render/askama.toml")]
struct Booklet<'a> {
    lang: Lang,
    name: String,
    when: String,
    /// How to hand in and how it is scored, as HTML.
    rules: &'a [String],
    compilers: &'a [Compiler],
    has_files: bool,
    is_editorial: bool,
    contents: &'a [Line],
    /// HTML.
    articles: String,
}

struct Line {
    label: String,
    title: String,
    seconds: f64,
    memory_mib: u64,
    is_interactive: bool,
    file_io: Option<String>,
    /// Another problem has files of the same name, or that name as its label.
    shares_files: bool,
    points: Option<Points>,
}

struct Compiler {
    language: String,
    extension: String,
    command: String,
    time_factor: f64,
}

/// Those that this machine has, and so grades with.
fn compilers(toolchain: &Toolchain) -> Vec<Compiler> {
    let languages = toolchain.languages();
    let compiler = |language: &Arc<Language>| {
        let extension = language.extension();
        languages
            .for_file(Path::new(&format!("a.{extension}")))
            .filter(|usual| usual.id == language.id)?;
        Some(Compiler {
            language: one_line(&language.name),
            extension: one_line(extension),
            command: one_line(&toolchain.describe(language).ok()?),
            time_factor: language.time_factor,
        })
    };
    let mut compilers: Vec<Compiler> = languages.all().iter().filter_map(compiler).collect();
    compilers.order_by_key(|it| ["cpp", "c", "py"].map(|common| it.extension != common));
    compilers
}

fn rules(contest: &Contest, contents: &[Line]) -> Vec<String> {
    let name = contents.first().map(Line::file_name).unwrap_or_default();
    let streams = match contents.iter().any(|line| line.file_io.is_some()) {
        true => message!(booklet_files),
        false => message!(booklet_streams),
    };
    let rules = [streams, message!(booklet_hand_in, name)].into_iter().chain(scoring(contest));
    let own = contest.hand_in.iter().map(|text| Message::verbatim(one_line(text)));
    rules.chain(own).map(|rule| sentences(&say(contest.language, &rule))).collect()
}

pub fn scoring(contest: &Contest) -> [Message; 2] {
    match contest.scoring {
        Scoring::Icpc => {
            [message!(booklet_ranking), message!(booklet_penalty, penalty = contest.penalty)]
        }
        Scoring::Ioi => [message!(booklet_points), message!(booklet_ioi)],
        Scoring::Oi => [message!(booklet_points), message!(booklet_oi)],
    }
}

impl Line {
    /// Where a problem has files, the custom is to name the source after them.
    fn file_name(&self) -> &str {
        self.file_io.as_deref().filter(|_| !self.shares_files).unwrap_or(&self.label)
    }
}

/// With the pack's `README.txt`. An article's problem is its label.
pub fn pages(
    contest: &Contest,
    statements: &[Article],
    editorials: &[Article],
    toolchain: &Toolchain,
) -> Result<Texts> {
    let names = statements.iter().flat_map(|article| match &article.kind {
        Kind::Statement { file_io, .. } => [file_io, &article.problem],
        _ => [&None, &None],
    });
    let names: Vec<&String> = names.flatten().collect();
    let line = |article: &Article| match article.kind {
        Kind::Statement {
            time_limit,
            memory_limit,
            interactive,
            ref file_io,
            ref subtasks,
            ..
        } => Some(Line {
            label: article.problem.clone()?,
            title: one_line(&article.title),
            seconds: time_limit,
            memory_mib: memory_limit,
            is_interactive: interactive,
            file_io: file_io.clone(),
            shares_files: file_io
                .iter()
                .any(|own| names.iter().filter(|it| it.eq_ignore_ascii_case(own)).count() > 1),
            points: contest.has_points().then(|| match &subtasks[..] {
                [] => Subtask::whole().points,
                subtasks => Subtask::total(subtasks),
            }),
        }),
        _ => None,
    };
    let contents: Vec<Line> = statements.iter().filter_map(line).collect();
    let (rules, compilers) = (rules(contest, &contents), compilers(toolchain));
    let book = |articles: &[Article], is_editorial: bool| {
        let articles = articles
            .iter()
            .map(|article| page::fragment(article, article.problem.as_deref()))
            .collect();
        let (name, when) = (one_line(&contest.name), when(contest));
        let booklet = Booklet {
            lang: contest.language,
            name,
            when,
            rules: &rules,
            compilers: &compilers,
            has_files: contents.iter().any(|line| line.file_io.is_some()),
            is_editorial,
            contents: &contents,
            articles,
        };
        let body = booklet.render().map_err(Error::internal);
        body.map(|body| page::shell(&contest.name, contest.language, STYLE, &body))
    };
    let (booklet, editorial) = (book(statements, false)?, book(editorials, true)?);
    Ok(Texts {
        renderer: page::RENDERER,
        booklet,
        editorial,
        read_me: words!(contest.language, pack_read_me, label = contest.problems[0].label),
    })
}
