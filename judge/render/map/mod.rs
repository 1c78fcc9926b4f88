//! The winning and losing positions as a picture in the terminal. Shapes carry the meaning;
//! colour only adds to it.

pub mod svg;

use anstyle::Style;
use serde_json::{Value, json};

use super::explain::game_line;
use super::output::{BAD, FAINT, STRONG, WARNING, paint};
use super::submit::{one_line, padded};
use crate::rules::{Axis, Grid, Loss, Picture, Winner};

/// Cells in one line of a strip.
const STRIP_WIDTH: usize = 20;

fn mark(winner: Winner) -> (&'static str, Style) {
    match winner {
        Winner::Second => ("#", BAD),
        Winner::First => (".", FAINT),
        Winner::Draw => ("=", WARNING),
    }
}

fn meaning(winner: Winner) -> &'static str {
    match winner {
        Winner::Second => "the player to move loses",
        Winner::First => "the player to move wins",
        Winner::Draw => "draw",
    }
}

/// The outcomes that the legend must explain.
fn outcomes(grid: &Grid) -> impl Iterator<Item = Winner> {
    let occurs = |winner: &Winner| grid.rows.iter().flatten().any(|cell| *cell == Some(*winner));
    [Winner::Second, Winner::First, Winner::Draw].into_iter().filter(occurs)
}

fn heading(title: &str, picture: &Picture) -> String {
    one_line(&match picture {
        Picture::Grid(grid) if grid.caption.is_empty() => title.to_owned(),
        Picture::Grid(grid) => format!("{title}: {}", grid.caption),
        Picture::Losses(_) => format!("{title}: the smallest games that the player to move loses"),
    })
}

pub fn text(title: &str, picture: &Picture) -> String {
    let body = match picture {
        Picture::Losses(losses) => {
            loss_lines(losses).iter().map(|line| format!("  {line}\n")).collect()
        }
        Picture::Grid(grid) => {
            let legend = outcomes(grid)
                .map(|winner| format!("{} {}", cell(Some(winner), 1), meaning(winner)));
            let drawing = grid.up.as_ref().map_or_else(|| strip(grid), |up| plane(grid, up));
            format!("{drawing}\n{}\n", legend.collect::<Vec<String>>().join("    "))
        }
    };
    format!("{}\n\n{body}", paint(STRONG, heading(title, picture)))
}

fn loss_lines(losses: &[Loss]) -> Vec<String> {
    let games: Vec<String> = losses.iter().map(|loss| game_line(&loss.game)).collect();
    let width = games.iter().map(String::len).max().unwrap_or(0);
    let line = |(game, loss): (&String, &Loss)| {
        format!("{}    {}", padded(game, width), one_line(&loss.position))
    };
    if losses.is_empty() {
        vec!["There is none in the small range.".to_owned()]
    } else {
        games.iter().zip(losses).map(line).collect()
    }
}

fn cell(winner: Option<Winner>, width: usize) -> String {
    let (mark, style) = winner.map_or((" ", Style::new()), mark);
    format!("{}{}", " ".repeat(width - 1), paint(style, mark))
}

fn digits(axis: &Axis) -> usize {
    axis.values.iter().map(|value| value.to_string().len()).max().unwrap_or(1)
}

fn strip(grid: &Grid) -> String {
    let (name, width) = (one_line(&grid.across.name), digits(&grid.across) + 1);
    let cells = grid.rows.first().map_or(&[][..], Vec::as_slice);
    let per_line = STRIP_WIDTH.min(78 / width);
    let lines =
        grid.across.values.chunks(per_line).zip(cells.chunks(per_line)).map(|(values, cells)| {
            let values: String = values.iter().map(|value| format!("{value:>width$}")).collect();
            let cells: String = cells.iter().map(|&winner| cell(winner, width)).collect();
            format!("{name} {values}\n{} {cells}\n", " ".repeat(name.chars().count()))
        });
    lines.collect::<Vec<String>>().join("\n")
}

fn plane(grid: &Grid, up: &Axis) -> String {
    let margin = digits(up);
    let mut text = format!("{}\n", one_line(&up.name));
    for (value, row) in up.values.iter().zip(&grid.rows).rev() {
        let cells: String = row.iter().map(|&winner| cell(winner, 2)).collect();
        text += &format!("{value:>margin$} |{cells}\n");
    }
    let across = &grid.across;
    text += &format!(
        "{:margin$} +{} {}\n",
        "",
        "--".repeat(across.values.len()),
        one_line(&across.name)
    );
    // Each number is written downwards, so that columns stay narrow.
    let height = digits(across);
    for place in 0..height {
        let digit = |value: &u64| format!(" {}", &format!("{value:>height$}")[place..=place]);
        text +=
            &format!("{:margin$}  {}\n", "", across.values.iter().map(digit).collect::<String>());
    }
    text
}

pub fn json(id: &str, picture: &Picture) -> Value {
    match picture {
        Picture::Grid(grid) => json!({ "problem": id, "grid": grid, "losses": null }),
        Picture::Losses(losses) => json!({ "problem": id, "grid": null, "losses": losses }),
    }
}
