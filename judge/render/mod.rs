//! Results as terminal text, JSON, pages, SVG and CSV.

pub mod advice;
pub mod authoring;
mod catalogue;
pub mod columns;
pub mod contest;
pub mod counterexample;
pub mod doctor;
pub mod exchange;
pub mod explain;
pub mod help;
pub mod map;
pub mod output;
pub mod page;
pub mod pager;
pub mod play;
pub mod practice;
pub mod shell;
pub mod site;
pub mod starter;
pub mod statement;
pub mod stress;
pub mod submit;
pub mod table;
pub mod workers;

pub use catalogue::say;
pub(crate) use catalogue::words;
