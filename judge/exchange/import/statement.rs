//! A package's statements and solution texts, as Markdown.

use super::latex::{problem_name, to_markdown};
use super::{Draft, language};
use crate::error::Result;
use crate::lang::Lang;
use crate::markup;
use crate::message::message;
use crate::order::Order;

const FOLDERS: [&str; 2] = ["statement", "problem_statement"];

impl Draft<'_> {
    pub(super) fn add_texts(&mut self) -> Result<()> {
        let statements = self.texts(&FOLDERS, "problem");
        for (lang, name) in &statements {
            let markdown = self.markdown(*lang, name)? + &self.samples_without_tests(*lang)?;
            self.files.add(lang.markdown_file("statement"), markdown);
            if self.manifest.title.is_empty() {
                self.manifest.title = problem_name(&self.package.text(name)?).unwrap_or_default();
            }
        }
        for (lang, name) in self.texts(&["solution"], "solution") {
            let markdown = self.markdown(lang, &name)?;
            self.files.add(lang.markdown_file("editorial"), markdown);
        }
        // The conversion drops the layout, so the originals stay beside it.
        let mut originals: Vec<_> =
            FOLDERS.iter().flat_map(|folder| self.package.under(folder)).collect();
        for name in ["problem.pdf", "problem.html", "problem.txt"] {
            originals.extend(self.package.path(name).map(|path| (name, path)));
        }
        for (name, path) in &originals {
            self.files.copy(format!("original/{name}"), path);
        }
        for (name, path) in self.package.under("attachments") {
            self.files.copy(format!("attachments/{name}"), path);
        }
        if statements.is_empty() {
            self.notes.push(match originals.first() {
                Some((name, _)) => message!(import_unreadable_statement, name),
                None => message!(import_no_statement),
            });
        }
        Ok(())
    }

    /// At most one file for each of our languages. If there is none, any other becomes the main text.
    fn texts(&self, folders: &[&str], stem: &str) -> Vec<(Lang, String)> {
        let mut found = Vec::new();
        for folder in folders {
            for name in self.package.children(folder) {
                let code = match name.split('.').collect::<Vec<_>>()[..] {
                    [own, "md" | "tex"] if own == stem => "en",
                    [own, code, "md" | "tex"] if own == stem => code,
                    _ => continue,
                };
                let name = format!("{folder}/{name}");
                // A text that cannot be read is reported if it is chosen.
                found.push((language(code, &self.package.text(&name).unwrap_or_default()), name));
            }
        }
        let first_in = |lang| {
            found.iter().find(|file| file.0 == Some(lang)).map(|file| (lang, file.1.clone()))
        };
        let texts: Vec<_> = Lang::ALL.into_iter().filter_map(first_in).collect();
        match found.first() {
            Some((_, name)) if texts.is_empty() => vec![(Lang::En, name.clone())],
            _ => texts,
        }
    }

    fn markdown(&mut self, lang: Lang, name: &str) -> Result<String> {
        let text = self.metadata.fill(&self.package.text(name)?);
        Ok(self.converted(lang, name, &text))
    }

    /// `name` tells whether `text` is LaTeX, and where its pictures are.
    pub(super) fn converted(&mut self, lang: Lang, name: &str, text: &str) -> String {
        let (markdown, mut faults) = match name.ends_with(".tex") {
            true => {
                let headings = [
                    message!(import_heading_input),
                    message!(import_heading_output),
                    message!(import_heading_interaction),
                ];
                to_markdown(text, headings.map(|heading| (self.say)(lang, &heading)))
            }
            false => {
                (text.replace("{{nextsample}}", "").replace("{{remainingsamples}}", ""), Vec::new())
            }
        };
        let (markdown, lost) =
            self.add_pictures(&markdown, name.rsplit_once('/').unwrap_or_default().0);
        faults.extend(lost.into_iter().chain(markup::faults(&markdown)));
        self.notes.extend(match &faults[..] {
            [] => None,
            [fault] => Some(message!(import_proofread, name, fault)),
            [fault, more @ ..] => {
                Some(message!(import_proofread_more, name, fault, more = more.len()))
            }
        });
        markdown
    }

    /// A sample may be only for show. That is no test, and so goes into the statement.
    fn samples_without_tests(&self, lang: Lang) -> Result<String> {
        let parts = [
            (".interaction", message!(sample_interaction)),
            (".in.statement", message!(sample_input)),
            (".ans.statement", message!(sample_output)),
            (".out", message!(sample_output)),
        ];
        let mut markdown = String::new();
        let mut shown = Vec::new();
        for (name, _) in self.package.under("data/sample") {
            for (place, (ending, _)) in parts.iter().enumerate() {
                shown.extend(
                    name.strip_suffix(ending).map(|stem| (format!("data/sample/{stem}"), place)),
                );
            }
        }
        shown.retain(|(stem, _)| self.package.path(&format!("{stem}.in")).is_none());
        shown.order();
        for (stem, place) in shown {
            let (ending, heading) = &parts[place];
            markdown += &format!("\n## {}\n\n", (self.say)(lang, heading));
            let text = self.package.text(&format!("{stem}{ending}"))?;
            markdown.extend(text.lines().map(|line| format!("    {line}\n")));
        }
        Ok(markdown)
    }
}
