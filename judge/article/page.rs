//! Articles as HTML that needs no script and no other file.

use super::{Article, Kind, Sample, words};
use crate::files::text::visible;
use crate::markup::{escape_html, to_html};
use crate::problem::Lang;

const STYLE: &str = include_str!("page.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/// A whole page. `title` is text; `body` is HTML, and `more_style` CSS that follows the common one.
pub fn shell(title: &str, lang: Lang, more_style: &str, body: &str) -> String {
    format!(
        r#"<!DOCTYPE html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{title}</title>
<style>
{STYLE}{more_style}</style>
</head>
<body>
{body}</body>
</html>
"#,
        lang = lang.tag(),
        title = text(title),
    )
}

impl Article {
    /// `label` is the problem's letter in a contest.
    pub fn to_page(&self, label: Option<&str>) -> String {
        shell(&self.title, self.lang, "", &self.to_fragment(label))
    }

    /// One `<article>`, for [`shell`]. In print, each starts a new page.
    pub fn to_fragment(&self, label: Option<&str>) -> String {
        let label = label.map(|label| format!("<span class=\"label\">{}</span> ", text(label)));
        let body = match &self.kind {
            Kind::Statement { samples, .. } => {
                let (before, after) = self.around_samples();
                let tables = (0..samples.len()).map(|index| sample(samples, index, self.lang));
                to_html(before) + &tables.collect::<String>() + &to_html(after)
            }
            Kind::Solution { source, .. } => format!("<pre><code>{}</code></pre>\n", text(source)),
            _ => to_html(&self.markdown),
        };
        format!(
            "<article lang=\"{}\">\n<header><h1>{}{}</h1><p>{}</p></header>\n{body}</article>\n",
            self.lang.tag(),
            label.unwrap_or_default(),
            text(&self.title),
            self.subtitle(),
        )
    }
}

fn sample(samples: &[Sample], index: usize, lang: Lang) -> String {
    let (words, sample) = (words::of(lang), &samples[index]);
    let heading = |label| format!("<h2>{}</h2>", words::numbered(label, index, samples.len()));
    let Some(turns) = sample.turns() else {
        let side =
            |label, data| format!("<div>{}<pre>\n{}</pre></div>", heading(label), text(data));
        return format!(
            "<section class=\"sample\">{}{}</section>\n",
            side(words.sample_input, &sample.input),
            side(words.sample_output, &sample.answer),
        );
    };
    let rows = turns.map(|(from_solution, line)| match from_solution {
        true => format!("<tr><td></td><td>{}</td></tr>\n", text(line)),
        false => format!("<tr><td>{}</td><td></td></tr>\n", text(line)),
    });
    format!(
        "<section class=\"interaction\">{}<table>\n<tr><th>{}</th><th>{}</th></tr>\n{}</table></section>\n",
        heading(words.sample_interaction),
        words.judge,
        words.solution,
        rows.collect::<String>(),
    )
}

fn text(text: &str) -> String {
    escape_html(&visible(text))
}
