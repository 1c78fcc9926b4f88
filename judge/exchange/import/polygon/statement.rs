//! Polygon's statements, tutorials and examples.

use roxmltree::Node;

use super::all;
use super::test_data::Sample;
use crate::error::Result;
use crate::exchange::import::Draft;
use crate::lang::Lang;
use crate::message::message;
use crate::order::Order;

const FOLDER: &str = "statement-sections";

impl Draft<'_> {
    pub(super) fn add_sections(&mut self, problem: Node) -> Result<()> {
        let package = self.package;
        let mut languages = package.children(FOLDER);
        languages.order_by_key(|language| *language != "english");
        let is_ours = |language: &&str| ["english", "chinese"].contains(language);
        // Any other serves as the main text if there is nothing else.
        let first = languages.first().copied().filter(|_| !languages.iter().any(is_ours));
        let name_in = |language: &str| {
            let mut names = all(problem, "names/name");
            names.find(|it| it.attribute("language") == Some(language))?.attribute("value")
        };
        let any_name = all(problem, "names/name").find_map(|it| it.attribute("value"));
        self.manifest.title = name_in("english").or(any_name).unwrap_or_default().to_owned();
        for language in languages.iter().copied().filter(is_ours).chain(first) {
            let section = |name: &str| format!("{FOLDER}/{language}/{name}.tex");
            let (mut latex, mut lang) = (package.text(&section("legend"))?, Lang::En);
            if language == "chinese" {
                lang = Lang::of_chinese(&latex);
                self.manifest.titles.extend(name_in(language).map(|name| (lang, name.to_owned())));
            }
            for (name, heading) in [
                ("input", message!(import_heading_input)),
                ("output", message!(import_heading_output)),
                ("interaction", message!(import_heading_interaction)),
                ("scoring", message!(import_heading_scoring)),
                ("notes", message!(import_heading_notes)),
            ] {
                let text = package.text(&section(name))?;
                if !text.trim().is_empty() {
                    latex += &format!("\n\n\\section{{{}}}\n{text}", (self.say)(lang, &heading));
                }
            }
            let markdown = self.converted(lang, &section("*"), &latex);
            self.files.add(lang.markdown_file("statement"), markdown);
            let tutorial = package.text(&section("tutorial"))?;
            if !tutorial.trim().is_empty() {
                let markdown = self.converted(lang, &section("tutorial"), &tutorial);
                self.files.add(lang.markdown_file("editorial"), markdown);
            }
        }
        for (name, path) in package.under(FOLDER) {
            self.files.copy(format!("original/{name}"), path);
        }
        self.notes.extend(languages.is_empty().then(|| message!(import_no_statement)));
        Ok(())
    }

    /// A statement may show other data than the sample's own, as an interactive one must.
    pub(super) fn add_examples(&mut self, samples: &[Sample]) -> Result<()> {
        let Some(language) = self.package.children(FOLDER).first().copied() else { return Ok(()) };
        let folder = format!("{FOLDER}/{language}");
        let mut inputs = self.package.children(&folder);
        inputs.retain(|name| {
            name.strip_prefix("example.").is_some_and(|it| it.parse::<u32>().is_ok())
        });
        for (name, (stem, [input, answer])) in inputs.iter().zip(samples) {
            for (ending, extension, own) in
                [("", "in.statement", input), (".a", "ans.statement", answer)]
            {
                let shown = self.package.text(&format!("{folder}/{name}{ending}"))?;
                if !shown.is_empty() && shown.as_bytes().trim_ascii_end() != own.trim_ascii_end() {
                    self.files.add(format!("{stem}.{extension}"), shown);
                }
            }
        }
        Ok(())
    }
}
