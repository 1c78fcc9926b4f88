//! Cuts a Markdown text at its headings.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

use super::document::OPTIONS;

#[derive(Debug, PartialEq, Eq)]
pub struct Section<'a> {
    /// Empty for what comes before the first heading.
    pub heading: String,
    /// The Markdown, with its heading.
    pub source: &'a str,
    /// The Markdown, without its heading.
    pub body: &'a str,
}

/// One section for each `#` or `##` heading, after one for any text before the first.
pub fn sections(markdown: &str) -> Vec<Section<'_>> {
    let mut headings = vec![(String::new(), 0..0)];
    let (mut depth, mut in_heading) = (0, false);
    for (event, range) in Parser::new_ext(markdown, OPTIONS).into_offset_iter() {
        match event {
            Event::Start(tag) => {
                let cuts = matches!(tag, Tag::Heading { level, .. } if level <= HeadingLevel::H2);
                if cuts && depth == 0 {
                    headings.push((String::new(), range));
                    in_heading = true;
                }
                depth += 1;
            }
            Event::End(tag) => {
                in_heading &= !matches!(tag, TagEnd::Heading(_));
                depth -= 1;
            }
            Event::Text(text) | Event::Code(text) | Event::InlineMath(text) if in_heading => {
                if let Some((heading, _)) = headings.last_mut() {
                    heading.push_str(&text);
                }
            }
            _ => {}
        }
    }
    let ends = headings.iter().skip(1).map(|(_, range)| range.start).chain([markdown.len()]);
    (headings.iter().zip(ends))
        .map(|((heading, range), end)| Section {
            heading: heading.clone(),
            source: &markdown[range.start..end],
            body: &markdown[range.end..end],
        })
        .filter(|section| !section.source.trim().is_empty())
        .collect()
}
