//! The C and C++ compiler's warnings, each kept only if mending it changes the failed run.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::diagnostics::{self, Diagnostic, quoted};
use super::lab::{Failed, Lab};
use super::{Advice, Slip};
use crate::error::Result;
use crate::grading::{Failure, Judged};
use crate::order::Order;
use crate::sandbox::{Exit, Signal};
use crate::toolchain::{Family, Options};

const MOST: usize = 3;
const LONGEST_SENTENCE: usize = 200;
const FILLINGS: [&str; 2] = ["-ftrivial-auto-var-init=zero", "-ftrivial-auto-var-init=pattern"];
const OVERFLOW_TRAPS: [&str; 3] =
    ["-O1", "-fsanitize=signed-integer-overflow,shift", "-fsanitize-undefined-trap-on-error"];

/// Bytes of the source, and what to put in their place.
type Edit<'a> = (Range<usize>, &'a str);

pub(super) fn check(lab: &Lab, failed: &Failed) -> Result<Vec<Advice>> {
    if lab.source.language.family != Family::Gcc {
        return Ok(Vec::new());
    }
    let said = lab.toolchain.warnings(lab.source)?;
    let all = diagnostics::parse(&said, &lab.source.name);
    let mut warned: Vec<(Slip, &Diagnostic)> =
        all.iter().filter_map(|it| Some((slip(it, &lab.source.text)?, it))).collect();
    warned.order_by_key(|(slip, _)| *slip as u8);
    // Slips of one kind are mended together, since the run may need them all.
    let together = |a: &(Slip, _), b: &(Slip, _)| {
        let is_format = |slip| matches!(slip, Slip::Format | Slip::WindowsFormat);
        (a.0 == b.0 && a.0 != Slip::NoReturn) || (is_format(a.0) && is_format(b.0))
    };
    for group in warned.chunk_by(together) {
        let warnings: Vec<&Diagnostic> = group.iter().map(|it| it.1).collect();
        if explains(lab, failed, group[0].0, &warnings)? {
            let mut group = group.to_vec();
            group.order_by_key(|(slip, it)| (it.line, *slip != Slip::WindowsFormat));
            group.dedup_by_key(|it| it.1.line);
            let advice = group.into_iter().take(MOST).map(|(slip, it)| {
                let said = it.said.chars().take(LONGEST_SENTENCE).collect();
                Advice::Warning { line: it.line, slip, said }
            });
            return Ok(advice.collect());
        }
    }
    Ok(Vec::new())
}

/// Whether signed arithmetic or a shift overflows on the failed input.
pub(super) fn overflows(lab: &Lab, failed: &Failed) -> Result<bool> {
    Ok(rerun(lab, failed, Vec::new(), &OVERFLOW_TRAPS)?.is_some_and(|run| is_trapped(&run)))
}

fn slip(warning: &Diagnostic, text: &str) -> Option<Slip> {
    let Diagnostic { said, fixes, .. } = warning;
    let is_pointer = |name: &str| name.contains('*');
    let reads = text.lines().nth(warning.line.checked_sub(1)?)?.contains("scanf");
    Some(match warning.flag {
        "format" if fixes.iter().any(|fix| fix.2.contains("I64")) => Slip::WindowsFormat,
        "format"
            if reads
                && quoted(said).any(is_pointer)
                && !quoted(said).last().is_some_and(is_pointer) =>
        {
            Slip::NoAddress
        }
        "format" if !fixes.is_empty() => Slip::Format,
        "return-type" => Slip::NoReturn,
        flag if flag.ends_with("uninitialized") => Slip::Uninitialised,
        "shift-count-overflow" | "shift-overflow" | "overflow" => Slip::NarrowConstant,
        "parentheses" if said.contains("around comparison") => Slip::Precedence,
        "parentheses" if said.contains("assignment") => Slip::Assignment,
        _ => return None,
    })
}

fn explains(lab: &Lab, failed: &Failed, slip: Slip, warnings: &[&Diagnostic]) -> Result<bool> {
    let text = &lab.source.text;
    let each = |edits: &dyn Fn(&Diagnostic) -> Option<Vec<Edit<'static>>>| -> Vec<Edit> {
        warnings.iter().filter_map(|it| edits(it)).flatten().collect()
    };
    let insert = |signs: &[&str], new: &'static str| {
        each(&|it| place(text, it, signs).map(|at| vec![(at..at, new)]))
    };
    let run = |edits: Vec<Edit>| match edits.is_empty() {
        true => Ok(None),
        false => rerun(lab, failed, edits, &[]),
    };
    let differs = |run: Option<Judged>| run.map_or(Ok(false), |it| is_changed(lab, failed, &it));
    // These two are often meant, so a mere change proves nothing.
    let passes = |run: Option<Judged>| run.is_some_and(|it| it.failure.is_none());
    Ok(match slip {
        Slip::Format | Slip::WindowsFormat => {
            let fixes = warnings.iter().flat_map(|it| &it.fixes).map(|(line, bytes, new)| {
                let start = line_start(text, *line);
                (start + bytes.start..start + bytes.end, *new)
            });
            differs(run(fixes.collect())?)?
        }
        Slip::NoAddress => matches!(
            failed.judged.failure,
            Some(Failure::Crash(Exit::Signal(Signal(libc::SIGSEGV | libc::SIGBUS))))
        ),
        // C++ may do anything once the end is reached. In C, the value must also be used.
        Slip::NoReturn if lab.source.language.is_cpp() => {
            run(insert(&["}"], "__builtin_trap();"))?.is_some_and(|run| is_trapped(&run))
        }
        Slip::NoReturn => {
            differs(run(insert(&["}"], "return 0;"))?)?
                || differs(run(insert(&["}"], "return 1;"))?)?
        }
        Slip::Uninitialised => {
            // Filling a large local array costs time and memory by itself.
            let fits = |run: &Judged| !matches!(run.failure, Some(Failure::Limit(_)));
            let filled = |with: usize| rerun(lab, failed, Vec::new(), &FILLINGS[with..=with]);
            differs(filled(0)?.filter(fits))? || differs(filled(1)?.filter(fits))?
        }
        Slip::NarrowConstant => differs(run(each(&|it| {
            let left = text[..place(text, it, &["<<", "*"])?].trim_end();
            let is_literal = left.ends_with(|last: char| last.is_ascii_digit());
            is_literal.then(|| vec![(left.len()..left.len(), "LL")])
        }))?)?,
        // In C, the warning points at the bitwise operator.
        Slip::Precedence => passes(run(each(&|it| {
            let sign = place(text, it, &["==", "!=", "<", ">", "^", "&", "|"])?;
            let at = sign + text[sign..].find(['=', '!', '<', '>'])?;
            let start = operand_start(&text[..at]);
            Some(vec![(start..start, "("), (at..at, ")")])
        }))?),
        // In C, the warning points at the start of the assignment.
        Slip::Assignment => passes(run(each(&|it| {
            let start = place(text, it, &[""])?;
            let at = start + text[start..].find('=')?;
            Some(vec![(at..at, "=")])
        }))?),
    })
}

/// Another failure is evidence only if the program as it stands fails in the same way each time.
fn is_changed(lab: &Lab, failed: &Failed, mended: &Judged) -> Result<bool> {
    let before = &failed.judged.failure;
    Ok(mended.failure.is_none()
        || (mended.failure != *before
            && lab.again(lab.subject.contender, failed)?.failure == *before))
}

/// `None` if the edits do not fit the source, or it then does not compile.
fn rerun(
    lab: &Lab,
    failed: &Failed,
    mut edits: Vec<Edit>,
    flags: &[&str],
) -> Result<Option<Judged>> {
    edits.order_by_key(|(bytes, _)| bytes.start);
    edits.dedup();
    let mut text = lab.source.text.clone();
    for (bytes, new) in edits.into_iter().rev() {
        if text.get(bytes.clone()).is_none() {
            return Ok(None);
        }
        text.replace_range(bytes, new);
    }
    let options = Options { debug: lab.is_debug, flags, ..Options::default() };
    lab.build(&lab.with_text(text), &options)?.map(|it| lab.again(&it, failed)).transpose()
}

fn is_trapped(run: &Judged) -> bool {
    matches!(run.failure, Some(Failure::Crash(Exit::Signal(Signal(libc::SIGILL | libc::SIGTRAP)))))
}

fn line_start(text: &str, line: usize) -> usize {
    text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum()
}

/// The byte that a warning points at, if one of `signs` is there. Since version 11, GCC counts
/// columns as a terminal does.
fn place(text: &str, warning: &Diagnostic, signs: &[&str]) -> Option<usize> {
    let (start, mut column) = (line_start(text, warning.line), 1);
    let drawn = text[start..].char_indices().find_map(|(at, character)| {
        let is_there = column >= warning.column;
        column += character.width().unwrap_or(1);
        is_there.then_some(at)
    });
    let places = [drawn, warning.column.checked_sub(1)].into_iter().flatten().map(|at| start + at);
    places.into_iter().find(|&at| {
        text.get(at..).is_some_and(|rest| signs.iter().any(|sign| rest.starts_with(sign)))
    })
}

/// Where the run of bitwise operators that ends `before` starts.
fn operand_start(before: &str) -> usize {
    let mut depth = 0;
    for (at, character) in before.char_indices().rev() {
        let ends = ["&&", "||", "return"]
            .iter()
            .any(|it| before.as_bytes()[..=at].ends_with(it.as_bytes()));
        match character {
            ')' | ']' => depth += 1,
            '(' | '[' if depth > 0 => depth -= 1,
            _ if depth == 0 && (ends || "([{};,=?:".contains(character)) => return at + 1,
            _ => {}
        }
    }
    0
}
