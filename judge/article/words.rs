//! The words around an article's own text, in each language.

use super::{Article, Kind};
use crate::problem::Lang;

pub struct Words {
    pub sample_input: &'static str,
    pub sample_output: &'static str,
    pub sample_interaction: &'static str,
    pub judge: &'static str,
    pub solution: &'static str,
    pub hint: &'static str,
    pub next: &'static str,
}

pub fn of(lang: Lang) -> Words {
    match lang {
        Lang::En => Words {
            sample_input: "Sample input",
            sample_output: "Sample output",
            sample_interaction: "Sample interaction",
            judge: "The judge",
            solution: "Your program",
            hint: "Hint",
            next: "Next: ",
        },
        Lang::ZhHant => Words {
            sample_input: "範例輸入",
            sample_output: "範例輸出",
            sample_interaction: "範例互動",
            judge: "評測程式",
            solution: "你的程式",
            hint: "提示",
            next: "下一步：",
        },
    }
}

/// "Sample input" for the only sample, else "Sample input 2".
pub fn numbered(label: &str, index: usize, count: usize) -> String {
    if count == 1 { label.to_owned() } else { format!("{label} {}", index + 1) }
}

pub(super) fn explains_samples(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    ["sample explanation", "explanation", "範例說明"].iter().any(|start| heading.starts_with(start))
}

impl Article {
    /// The line under the title.
    pub fn subtitle(&self) -> String {
        match (&self.kind, self.lang) {
            (Kind::Statement { time_limit, memory_limit, .. }, Lang::En) => {
                format!("Time limit: {time_limit} s · Memory limit: {memory_limit} MiB")
            }
            (Kind::Statement { time_limit, memory_limit, .. }, Lang::ZhHant) => {
                format!("時間限制：{time_limit} 秒 · 記憶體限制：{memory_limit} MiB")
            }
            (Kind::Hint { hint, hints }, Lang::En) => format!("Hint {hint} of {hints}"),
            (Kind::Hint { hint, hints }, Lang::ZhHant) => format!("提示 {hint}（共 {hints} 則）"),
            (Kind::Editorial, Lang::En) => "Editorial".to_owned(),
            (Kind::Editorial, Lang::ZhHant) => "題解".to_owned(),
            (Kind::Solution { .. }, Lang::En) => "Reference solution".to_owned(),
            (Kind::Solution { .. }, Lang::ZhHant) => "參考解答".to_owned(),
            (Kind::Lesson { chapter }, Lang::En) => format!("Chapter {chapter}"),
            (Kind::Lesson { chapter }, Lang::ZhHant) => format!("第 {chapter} 章"),
        }
    }
}
