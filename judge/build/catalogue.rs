//! Turns each language's catalogue into a sorted table, and the English into a type for each entry.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write as _;
use std::fs;
use std::path::Path;

use crate::Result;
use crate::simplified::Converter;

const FOLDER: &str = "judge/render/catalogue";

type Catalogue = BTreeMap<String, String>;

pub fn embed(out: &Path, converter: &Converter) -> Result<()> {
    let (english, traditional) = (read("en")?, read("zh-Hant")?);
    let simplified =
        traditional.iter().map(|(key, text)| (key.clone(), converter.convert(text))).collect();
    let mut types = String::new();
    // `--help` finds its entries by the names of commands and flags.
    for (key, pattern) in english.iter().filter(|(key, _)| key.split(' ').next() != Some("judge")) {
        let field = |name: &String| format!("#[allow(dead_code)] pub {name}: (), ");
        let fields: String = blanks(pattern).iter().map(field).collect();
        writeln!(types, "pub struct {key} {{ {fields}}}")?;
    }
    let tables = [english, traditional, simplified].map(|it| format!("&{:?}", Vec::from_iter(it)));
    fs::write(out.join("catalogues.rs"), format!("[{}]", tables.join(",\n")))?;
    fs::write(out.join("entries.rs"), types)?;
    Ok(())
}

fn read(lang: &str) -> Result<Catalogue> {
    let (folder, mut entries) = (format!("{FOLDER}/{lang}"), Catalogue::new());
    for file in fs::read_dir(&folder)? {
        let path = file?.path();
        let table: Catalogue = toml::from_str(&fs::read_to_string(&path)?)
            .map_err(|cause| format!("{}: {cause}", path.display()))?;
        // These keys are patterns, which must not be taken for entries.
        let mark = if path.ends_with("shared_text.toml") { "=" } else { "" };
        for (key, pattern) in table {
            let key = format!("{mark}{key}");
            if entries.insert(key.clone(), pattern).is_some() {
                return Err(format!("{folder} has `{key}` twice").into());
            }
        }
    }
    Ok(entries)
}

/// The names in `{name}` and `{name:one|several}`. `{{` is a brace.
fn blanks(pattern: &str) -> BTreeSet<String> {
    let pattern = pattern.replace("{{", "");
    let name = |blank: &str| Some(blank.split(['}', ':']).next()?.to_owned());
    pattern.split('{').skip(1).filter_map(name).collect()
}
