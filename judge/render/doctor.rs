//! What `judge doctor` found.

use unicode_width::UnicodeWidthStr;

use super::output::{BAD, FAINT, GOOD, STRONG, WARNING, paint};
use crate::files::text::visible;
use crate::sandbox::{MIB, Protection};
use crate::toolchain::Language;
use crate::toolchain::doctor::{Finding, Health, Report};

pub fn report(report: &Report) -> String {
    let mut text = format!("{}\n", paint(STRONG, "Languages"));
    let width = report.languages.iter().map(|finding| finding.name.width()).max().unwrap_or(0);
    text.extend(report.languages.iter().map(|finding| language(finding, width)));
    text += &format!("\n{}\n", paint(STRONG, "Protections"));
    text.extend(report.protections.iter().map(protection));
    let absent = if report.config_exists { "" } else { " (not there; the defaults apply)" };
    let (used, cap) = (report.cache_bytes.div_ceil(MIB), report.cache_limit_bytes / MIB);
    text + &format!(
        "\n{}\n  settings  {}{absent}\n  cache     {} ({used} of {cap} MiB; safe to delete)\n",
        paint(STRONG, "Files"),
        visible(&report.config),
        visible(&report.cache),
    )
}

fn language(finding: &Finding, width: usize) -> String {
    let status = match finding.status {
        Health::Works => paint(GOOD, "works  "),
        Health::Untried => paint(WARNING, "untried"),
        Health::Missing => paint(WARNING, "missing"),
        Health::Broken => paint(BAD, "broken "),
    };
    let detail = match (&finding.version, finding.status) {
        (Some(version), _) => {
            let chosen_by = match finding.extensions.first() {
                Some(extension) => format!(".{extension}"),
                None => format!("--language {}", finding.id),
            };
            format!("{}  {}", visible(version), paint(FAINT, visible(&chosen_by)))
        }
        (None, Health::Missing) if !finding.install.is_empty() => {
            format!("to install it: {}", visible(&finding.install))
        }
        (None, _) => String::new(),
    };
    let padding = " ".repeat(width - finding.name.width());
    let line = format!("  {status}  {}{padding}  {detail}", visible(&finding.name));
    let is_explained = finding.status == Health::Missing
        && finding
            .message
            .as_ref()
            .is_some_and(|said| !detail.is_empty() && said.ends_with(&finding.install));
    let message = finding.message.as_deref().filter(|_| !is_explained).map(visible);
    let lines = message.iter().flat_map(|message| message.trim_end().lines());
    lines.fold(format!("{}\n", line.trim_end()), |text, line| text + "           " + line + "\n")
}

fn protection(protection: &Protection) -> String {
    let Protection { description, needs, .. } = protection;
    if protection.in_force {
        format!("  {}  {description}\n", paint(GOOD, "on     "))
    } else {
        format!("  {}  {description} (needs {needs})\n", paint(BAD, "missing"))
    }
}

pub fn header(language: &Language, is_ready: bool) -> String {
    if is_ready {
        return "bits/stdc++.h is precompiled.\n".to_owned();
    }
    format!(
        "Nothing was precompiled for {}. It takes g++, a cache of 512 MiB or more, \
         and `precompiled_header` not turned off.\n",
        visible(&language.name)
    )
}
