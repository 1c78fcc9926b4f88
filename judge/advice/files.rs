//! A program that takes its input from the wrong place, or puts its answers there.
//!
//! The source only suggests names. The evidence is what the program does in a folder that has them.

use std::fs;
use std::path::{Component, Path};
use std::time::Duration;

use super::Advice;
use super::lab::{Lab, Sample, text};
use crate::error::{Action, IoContext, Result};
use crate::files::{children, made_parent};
use crate::grading::Contender;
use crate::order::Order;
use crate::sandbox::{Files, MIB};
use crate::toolchain::Options;

/// A source without any of these opens no file, and costs no run.
const OPENERS: [&str; 5] = ["open", "fstream", "File", "fs::", "Path"];
/// In what Python, Java and Node say of a file: the sign, and what stands around the name.
const EXCEPTIONS: [(&str, &str, &str); 5] = [
    ("FileNotFoundError: ", ": '", "'"),
    ("PermissionError: ", ": '", "'"),
    ("java.io.FileNotFoundException: ", "Exception: ", " ("),
    ("java.nio.file.NoSuchFileException: ", "Exception: ", "\n"),
    ("Error: ENOENT: ", "open '", "'"),
];
const MOST_NAMES: usize = 8;
const LONGEST_NAME: usize = 120;

/// What came of one run in a folder.
struct Seen {
    /// Where the problem wants it or, failing that, on standard output or in the file `written`.
    output: String,
    written: Option<String>,
    succeeded: bool,
    cpu: Duration,
}

impl PartialEq for Seen {
    fn eq(&self, other: &Self) -> bool {
        (&self.output, &self.written, self.succeeded)
            == (&other.output, &other.written, other.succeeded)
    }
}

pub(super) fn in_exception(stderr: &str) -> Option<Advice> {
    // An exception that was handled has a traceback of its own, before the last.
    let last = stderr.rsplit("Traceback (most recent call last)").next()?;
    let name = last.split_inclusive('\n').find_map(|line| {
        let (_, before, after) = EXCEPTIONS.iter().find(|(sign, ..)| line.contains(sign))?;
        Some(line.split_once(before)?.1.split_once(after)?.0)
    })?;
    // A library or a program that cannot be started is missed in the same words.
    let is_data = name.ends_with(".in") || name.ends_with(".txt");
    is_data.then(|| Advice::FileIo { reads: Some(name.replace("\\\\", "\\")), writes: None })
}

pub(super) fn check(lab: &Lab, sample: &Sample) -> Result<Option<Advice>> {
    if !OPENERS.iter().any(|word| lab.source.text.contains(word)) {
        return Ok(None);
    }
    let (input, mut contender) = (sample.input.as_str(), lab.subject.contender.clone());
    let bare = observe(lab, &contender, &[], input, input)?;
    let mut names = names(lab, bare.written.as_deref());
    if bare.output.is_empty() || !bare.succeeded {
        contender = with_local_paths(lab, &names)?.unwrap_or(contender);
    }
    names.retain(|name| Some(name) != bare.written.as_ref());
    let offered =
        if names.is_empty() { None } else { Some(observe(lab, &contender, &names, input, input)?) };
    let has_answers = bare.succeeded
        && !bare.output.is_empty()
        && bare.output.lines().count() == sample.answer.trim().lines().count();
    // One that opens a file only if it is there prints the same either way, or else answers
    // what it is given on standard input.
    if let Some(offered) = offered.filter(|it| !it.output.is_empty() && it.output != bare.output)
        && !(has_answers && observe(lab, &contender, &[], input, "")? != bare)
    {
        for name in names {
            if observe(lab, &contender, std::slice::from_ref(&name), input, "")? == offered {
                return Ok(Some(Advice::FileIo { reads: Some(name), writes: offered.written }));
            }
        }
    }
    // A file that is not the answers is only a log.
    Ok(bare
        .written
        .filter(|_| has_answers)
        .map(|name| Advice::FileIo { reads: None, writes: Some(name) }))
}

/// For a problem with files.
pub(super) fn check_names(lab: &Lab, sample: &Sample) -> Result<Option<Advice>> {
    let Some(files) = lab.subject.grader.files().filter(|files| !files.or_streams) else {
        return Ok(None);
    };
    let mut names = names(lab, None);
    names.retain(|name| *name != files.input() && !name.to_lowercase().ends_with(".out"));
    let moved = with_local_paths(lab, &names)?;
    let contender = moved.as_ref().unwrap_or(lab.subject.contender);
    let seen = |names: &[String], stdin| observe(lab, contender, names, &sample.input, stdin);
    let offered = seen(&[&names[..], &[files.input()]].concat(), &sample.input)?;
    if offered.output.is_empty() {
        return Ok(None);
    }
    // Without its input a program may never end, so the likeliest sources come first.
    let hurried = contender.hurried(offered.cpu);
    for reads in [Some(files.input()), None].into_iter().chain(names.into_iter().map(Some)) {
        let stdin = if reads.is_none() { &sample.input } else { "" };
        if observe(lab, &hurried, reads.as_slice(), &sample.input, stdin)? == offered {
            let (stem, writes) = (files.stem.clone(), offered.written);
            let is_right = reads == Some(files.input()) && writes == Some(files.output());
            return Ok((!is_right).then_some(Advice::OtherFiles { stem, reads, writes }));
        }
    }
    Ok(None)
}

/// Runs in a folder in which each of `names` holds `content`.
fn observe(
    lab: &Lab,
    contender: &Contender,
    names: &[String],
    content: &str,
    stdin: &str,
) -> Result<Seen> {
    let folder = lab.toolchain.cache().temporary()?;
    for name in names {
        let path = folder.path().join(local(name));
        made_parent(&path)?;
        fs::write(&path, content).cannot(Action::Write, &path)?;
    }
    let outcome = lab.unjudged(contender, stdin, Some(folder.path()))?;
    let (output, succeeded) = (text(outcome.stdout.trim_ascii()), outcome.succeeded());
    // The program chose what kind of file each is, so links and pipes are not read.
    let is_plain = |path: &Path| {
        path.symlink_metadata().is_ok_and(|file| file.is_file() && file.len() <= 2 * MIB)
    };
    let files = children(folder.path()).filter(|path| is_plain(path)).filter_map(|path| {
        let held = text(&fs::read(&path).ok()?);
        (held != content).then_some((held, path.file_name()?.to_string_lossy().into_owned()))
    });
    let (wanted, cpu) = (lab.subject.grader.files().map(Files::output), outcome.cpu);
    let is_wanted =
        |(held, name): &(String, String)| !held.is_empty() && Some(name) == wanted.as_ref();
    let files = files.filter(|file| output.is_empty() || is_wanted(file));
    Ok(match files.max_by_key(|file| (is_wanted(file), file.0.len(), file.1.clone())) {
        Some((held, name)) => {
            Seen { output: held.trim().to_owned(), written: Some(name), succeeded, cpu }
        }
        None => Seen { output, written: None, succeeded, cpu },
    })
}

/// The files that the program might read, likeliest first.
fn names(lab: &Lab, written: Option<&str>) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for line in lab.source.text.lines().filter(|line| !line.contains("#include")) {
        let opens = OPENERS.iter().any(|word| line.contains(word));
        for literal in ['"', '\''].iter().flat_map(|&it| line.split(it).skip(1).step_by(2)) {
            let extension = Path::new(literal).extension().and_then(|it| it.to_str());
            let is_data = extension.is_some_and(|it| ["in", "txt", "inp", "dat"].contains(&it));
            let is_name = literal.len() > 2 || literal == "in";
            if is_data || (opens && is_name && !literal.contains(['%', ' ', '"', '\''])) {
                names.push(literal.replace("\\\\", "\\"));
            }
        }
    }
    // A macro may put a name together, as from `#name ".in"`.
    let stem = written.and_then(|name| Path::new(name).file_stem()?.to_str());
    names.extend(stem.into_iter().chain([&*lab.problem.id]).map(|stem| format!("{stem}.in")));
    names.retain(|name| {
        name.len() <= LONGEST_NAME && !name.starts_with("/dev/") && !name.contains('\0')
    });
    names.retain(|name| !name.ends_with(['/', '.']) && !name.ends_with("\\n"));
    names.order_by_key(|name| (!name.contains("in"), name.clone()));
    names.dedup();
    names.truncate(MOST_NAMES);
    names
}

/// A name that lies inside the folder: itself, if it does.
fn local(name: &str) -> String {
    let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    if Path::new(name).components().all(is_inside) { name.into() } else { name.replace('/', "_") }
}

/// The program with its paths moved into the folder, if any lie outside.
fn with_local_paths(lab: &Lab, names: &[String]) -> Result<Option<Contender>> {
    let moved = names.iter().fold(lab.source.text.clone(), |text, it| text.replace(it, &local(it)));
    if moved == lab.source.text {
        return Ok(None);
    }
    lab.build(&lab.with_text(moved), &Options::default())
}
