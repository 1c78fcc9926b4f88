//! Puts the messages, the built-in problems, their programs and the source of `gamekit` into the binary.

mod catalogue;
mod problems;
mod programs;
mod simplified;
#[path = "../rules/undocumented.rs"]
mod undocumented;

use std::path::PathBuf;

use sha2::{Digest, Sha256};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let out = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    println!("cargo::rerun-if-changed=problems");
    println!("cargo::rerun-if-changed=solutions");
    println!("cargo::rerun-if-changed=judge");
    println!("cargo::rustc-env=JUDGE_SOURCE_HASH={}", &source_hash()?[..12]);
    let converter = simplified::Converter::new()?;
    catalogue::embed(&out, &converter)?;
    problems::embed(&out, &converter)?;
    programs::embed(&out)
}

/// Equal for all builds of the same code and course, from git or from a package.
fn source_hash() -> Result<String> {
    let mut sums = String::new();
    for folder in ["judge", "problems", "solutions"] {
        for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
            let path = entry?.into_path();
            let kind = path.extension().unwrap_or_default();
            if ["rs", "toml", "py"].iter().any(|known| kind == *known) && path.is_file() {
                sums += &sha256_hex(&std::fs::read(path)?);
            }
        }
    }
    Ok(sha256_hex(sums.as_bytes()))
}

fn sha256_hex(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
