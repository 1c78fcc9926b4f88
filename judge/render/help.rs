//! `--help`. The parser has no words: each is in `catalogue/*/help.toml`, under a key such as
//! `judge submit --all`. clap's own pages have English in them, and cannot wrap Chinese.

use clap::{Arg, Command};
use unicode_width::UnicodeWidthStr;

use super::output::{STRONG, paint};
use super::{say, words};
use crate::lang::Lang;
use crate::markup::fold;
use crate::message::Message;
use crate::order::Order;

/// With less room than this beside the names, each description goes under its name.
const NARROWEST: usize = 30;

/// `name` is like `judge contest build`, and `command` has been built.
pub fn page(lang: Lang, name: &str, command: &Command, columns: usize) -> String {
    let heading = |text: String| paint(STRONG.underline(), text);
    let mut parts = vec![fold(&about(lang, name), columns), usage(lang, command)];

    let mut arguments: Vec<&Arg> = command.get_arguments().collect();
    arguments.order_by_key(|argument| argument.get_display_order());
    let rows = |positional: bool| -> Vec<_> {
        let chosen = arguments.iter().filter(|argument| argument.is_positional() == positional);
        chosen.map(|argument| (label(argument), in_full(lang, name, argument))).collect()
    };
    let commands = command.get_subcommands().map(Command::get_name);
    let commands = commands.map(|it| (it.to_owned(), summary(lang, &format!("{name} {it}"))));
    for (title, rows) in [
        (words!(lang, help_commands), commands.collect()),
        (words!(lang, help_arguments), rows(true)),
        (words!(lang, help_options), rows(false)),
    ] {
        if !rows.is_empty() {
            parts.push(heading(title) + &table(&rows, columns));
        }
    }

    if let Some(examples) = command.get_after_help().map(ToString::to_string) {
        let lines = examples.trim().lines().map(|line| format!("\n  {}", line.trim()));
        parts.push(heading(words!(lang, help_examples)) + &lines.collect::<String>());
    } else if name == "judge" {
        parts.push(fold(&words!(lang, help_first_steps), columns));
    }
    parts.join("\n\n") + "\n"
}

pub fn usage(lang: Lang, command: &Command) -> String {
    let usage = command.clone().render_usage().to_string();
    words!(lang, help_usage, usage = usage.trim_start_matches("Usage: "))
}

/// A built command with the descriptions that a shell shows beside its completions.
pub fn described(lang: Lang, name: &str, command: Command) -> Command {
    command
        .about(summary(lang, name))
        .mut_args(|argument| {
            let help = entry(lang, name, &key_of(&argument));
            argument.help(help.unwrap_or_default())
        })
        .mut_subcommands(|inner| {
            // Under `help` stands a copy of each of the other commands.
            let outer = name.strip_suffix(" help").unwrap_or(name);
            described(lang, &format!("{outer} {}", inner.get_name()), inner)
        })
}

/// The key that `command` has for `item`, or else that the nearest command above it has.
pub fn key(command: &str, item: &str) -> Option<String> {
    let key = format!("{command} {item}");
    // What has no entry is worded as its key.
    if text(Lang::En, &key) != key {
        return Some(key);
    }
    self::key(command.rsplit_once(' ')?.0, item)
}

/// The last word of an argument's key.
pub fn key_of(argument: &Arg) -> String {
    argument.get_long().map_or_else(|| format!("<{}>", argument.get_id()), |it| format!("--{it}"))
}

fn text(lang: Lang, key: &str) -> String {
    say(lang, &Message::Entry { key: key.to_owned().into(), arguments: Vec::new() })
}

fn entry(lang: Lang, command: &str, item: &str) -> Option<String> {
    Some(text(lang, &key(command, item)?))
}

fn about(lang: Lang, name: &str) -> String {
    match name.rsplit_once(' ') {
        Some((outer, own)) => entry(lang, outer, own).unwrap_or_default(),
        None => text(lang, name),
    }
}

fn summary(lang: Lang, name: &str) -> String {
    about(lang, name).lines().next().unwrap_or_default().to_owned()
}

fn label(argument: &Arg) -> String {
    match argument.get_short() {
        Some(short) => format!("-{short}, {argument}"),
        None if argument.is_positional() => argument.to_string(),
        None => format!("    {argument}"),
    }
}

/// An argument's description, with its default and its values.
fn in_full(lang: Lang, command: &str, argument: &Arg) -> String {
    let item = key_of(argument);
    let mut help = entry(lang, command, &item).unwrap_or_default();
    if let [value] = argument.get_default_values()
        && argument.get_action().takes_values()
    {
        help = words!(lang, help_with_default, help, value = value.to_string_lossy());
    }
    let values = argument.get_possible_values();
    let values: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
    let explained = |value: &&str| {
        let meaning = entry(lang, command, &format!("{item} {value}"))?;
        Some(format!("\n- {}", words!(lang, help_value, value, meaning)))
    };
    match values.iter().map(explained).collect::<Option<String>>() {
        Some(lines) => help + &lines,
        None => words!(lang, help_with_values, help, values),
    }
}

/// Each row starts with its line break.
fn table(rows: &[(String, String)], columns: usize) -> String {
    let widest = rows.iter().map(|row| row.0.width()).max().unwrap_or(0);
    let is_beside = widest + 4 + NARROWEST <= columns;
    let indent = if is_beside { widest + 4 } else { 10 };
    let next_line = format!("\n{:indent$}", "");
    let row = |(name, description): &(String, String)| {
        let gap = if is_beside { " ".repeat(widest + 2 - name.width()) } else { next_line.clone() };
        let description = fold(description, columns - indent).replace('\n', &next_line);
        format!("\n  {}{gap}{description}", paint(STRONG, name))
    };
    rows.iter().map(row).collect()
}
