//! The binary, driven as a user drives it.

mod advice;
mod authoring;
mod contest;
mod diagnosis;
mod exchange;
mod figures;
mod file_io;
mod lang;
mod languages;
mod layers;
mod links;
mod machine;
mod pictures;
mod points;
mod practice;
mod problems;
mod published_values;
#[cfg(target_os = "linux")]
mod queue;
mod released;
mod rules_text;
mod sandbox;
mod serve;
mod show;
mod simplified;
mod solutions;
mod stress;
mod submit;
mod support;
mod table;
mod tutor;
