//! Every link between the manual's pages leads somewhere, and the README lists every page.

use std::path::Path;

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::support::repository;

fn events(page: &Path, visit: &mut dyn FnMut(Event, &str)) {
    let text = std::fs::read_to_string(page).unwrap();
    for (event, place) in Parser::new_ext(&text, Options::ENABLE_TABLES).into_offset_iter() {
        visit(event, &text[place]);
    }
}

/// As GitHub makes them.
fn anchors(page: &Path) -> Vec<String> {
    let mut anchors = Vec::new();
    events(page, &mut |event, source| {
        if let Event::Start(Tag::Heading { .. }) = event {
            let mut title = source.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
            title.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
            anchors.push(title);
        }
    });
    anchors
}

#[test]
fn links_in_the_manual_lead_somewhere() {
    let docs = std::fs::read_dir(repository().join("docs")).unwrap().map(|it| it.unwrap().path());
    let mut pages = Vec::from_iter(docs.filter(|path| path.extension() == Some("md".as_ref())));
    let (read_me, mut broken) = (repository().join("README.md"), Vec::new());
    for page in &pages {
        let link = format!("(docs/{})", page.file_name().unwrap().display());
        assert!(std::fs::read_to_string(&read_me).unwrap().contains(&link), "{link}");
    }
    pages.push(read_me);
    for page in &pages {
        events(page, &mut |event, _| {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            else {
                return;
            };
            let (file, anchor) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor = || anchor.is_empty() || anchors(&target).iter().any(|it| it == anchor);
            if !(file.starts_with("https:") || target.exists() && has_anchor()) {
                broken.push(format!("{}: {dest_url}", page.display()));
            }
        });
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
