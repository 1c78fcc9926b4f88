//! The scoreboard as Excel opens it: UTF-8 with a byte order mark, and no cell that is a formula
//! or looks like a date.

use super::words::Words;
use crate::contest::Contest;
use crate::contest::grade::Results;
use crate::error::{Error, Kind, Result};
use crate::render::submit::one_line;

pub(super) fn scoreboard(contest: &Contest, results: &Results) -> Result<Vec<u8>> {
    let words = Words(contest.language);
    let fixed = [("rank", "名次"), ("team", "隊伍"), ("solved", "解題數"), ("penalty", "罰時")];
    let mut header: Vec<String> =
        fixed.map(|(english, chinese)| words.say(english, chinese).to_owned()).to_vec();
    for problem in &results.problems {
        let each = [("verdict", "結果"), ("rejected", "未通過次數"), ("minute", "分鐘")];
        header.extend(each.map(|(english, chinese)| {
            format!("{} {}", problem.label, words.say(english, chinese))
        }));
    }
    let rows = results.rows.iter().map(|row| {
        let mut cells = vec![
            row.rank.to_string(),
            as_text(&row.team),
            row.solved.to_string(),
            row.penalty.to_string(),
        ];
        for cell in &row.cells {
            cells.push(
                cell.deciding().map_or("", |attempt| attempt.outcome.verdict.code()).to_owned(),
            );
            cells.push(cell.rejected.to_string());
            cells.push(cell.minute().map(|minute| minute.to_string()).unwrap_or_default());
        }
        cells
    });
    let internal = |cause: String| Error::new(Kind::Internal, cause);
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for record in std::iter::once(header).chain(rows) {
        writer.write_record(record).map_err(|cause| internal(cause.to_string()))?;
    }
    writer.into_inner().map_err(|cause| internal(cause.to_string()))
}

/// Where the list separator is `;`, a spreadsheet starts a new cell after one, so those count too.
fn as_text(name: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    one_line(name).split(';').map(guard).collect::<Vec<String>>().join(";")
}
