//! The course, and its lessons.

use askama::Template;
use jiff::civil::Date;

use super::{Follows, Page, Reader, problem_path};
use crate::article::Article;
use crate::lang::Lang;
use crate::order::Order;
use crate::problem::catalogue;
use crate::render::submit::one_line;
use crate::render::{page, words};
use crate::tutor::course::{Course, Stage};
use crate::tutor::history::Progress;

#[derive(Template)]
#[template(path = "course.html", config = "judge/render/askama.toml")]
struct CoursePage<'a> {
    lang: Lang,
    course: &'a Course,
    /// The soonest first.
    homework: Vec<(&'a Stage, Option<Date>)>,
}

impl CoursePage<'_> {
    fn chapters(&self) -> impl Iterator<Item = &[Stage]> {
        self.course.stages.chunk_by(|left, right| left.chapter == right.chapter)
    }

    fn chapter_title(&self, stage: &Stage) -> String {
        match stage.chapter.and_then(catalogue::lesson) {
            Some(lesson) => format!("{}. {}", lesson.chapter, lesson.title(self.lang)),
            None => words!(self.lang, site_other_problems),
        }
    }

    fn next(&self) -> Option<&Stage> {
        self.homework.iter().map(|it| it.0).find(|stage| !stage.is_solved()).or(self.course.next())
    }

    /// Its class, its sign and its words.
    fn mark(&self, stage: &Stage) -> (&'static str, &'static str, String) {
        match stage.progress {
            Progress::Solved => ("solved", "✓", words!(self.lang, list_solved)),
            Progress::Tried => ("partial", "~", words!(self.lang, list_tried)),
            Progress::Untried => ("untried", "", String::new()),
        }
    }
}

fn solved(stages: &[Stage]) -> usize {
    stages.iter().filter(|stage| stage.is_solved()).count()
}

fn stars(stage: &Stage) -> String {
    "★".repeat(stage.difficulty.unwrap_or(0) as usize)
}

pub fn course(Reader { lang, room, .. }: Reader, course: &Course) -> Page {
    let set = room.homework();
    let mut homework =
        Vec::from_iter(course.stages.iter().filter_map(|it| Some((it, *set.get(&it.id)?))));
    homework.order_by_key(|it| it.1.unwrap_or(Date::MAX));
    Page::of(words!(lang, site_course), Follows::Own, &CoursePage { lang, course, homework })
}

/// `first` is the problem to go on to.
pub fn lesson(lang: Lang, lesson: &Article, first: Option<&Stage>) -> Page {
    let onward = first.map(|stage| {
        let words = crate::markup::escape_html(&words!(lang, site_go_on, title = stage.title));
        format!("<p><a class=\"button main\" href=\"{}\">{words}</a></p>", problem_path(&stage.id))
    });
    let (text, onward) = (page::fragment(lesson, None), onward.unwrap_or_default());
    Page::of(
        &lesson.title,
        Follows::Nothing,
        &format_args!("<div class=\"narrow\">{text}{onward}</div>"),
    )
}
