//! What `judge worker` prints when it is ready.

use serde_json::{Map, Value, json};

use super::columns::widest;
use super::output::prose;
use super::submit::{one_line, padded};
use super::words;
use crate::lang::Lang;
use crate::queue::{Address, Member};

pub fn ready(lang: Lang, me: &Member, address: &Address) -> String {
    let width = widest(me.compilers.iter().map(|(language, _)| language));
    let row = |(language, version): &(String, String)| {
        format!("  {}  {}\n", padded(&one_line(language), width), one_line(version))
    };
    let (name, address) = (one_line(&me.name), one_line(&address.shown));
    prose(&words!(lang, worker_ready, name, address, count = me.slots))
        + &me.compilers.iter().map(row).collect::<String>()
        + &prose(&words!(lang, worker_stop))
}

pub fn json(me: &Member, address: &Address) -> Value {
    let mut compilers = Map::new();
    for (language, version) in &me.compilers {
        compilers.insert(language.clone(), json!(version));
    }
    json!({ "worker": me.name, "queue": address.shown, "jobs": me.slots, "version": me.version, "compilers": compilers })
}
