//! Embeds the source of `gamekit`, and one executable that holds every built-in rules program
//! and reference solution. It picks one by the name that it is started under.
//!
//! Calling `rustc` here keeps these programs optimised in every profile, and keeps the test data
//! out of their process. All rules are one crate and all solutions another, so that the generic
//! code that they share is optimised once. Each crate is built once per content, in
//! `JUDGE_BUILD_CACHE` if that is set.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use walkdir::WalkDir;

use crate::undocumented::{GIVEN, undocumented};
use crate::{Result, sha256_hex};

const KIT: &str = "judge/gamekit";
/// What `judge new` starts from.
const TEMPLATE: &str = "judge/authoring/template";
const FLAGS: [&str; 5] =
    ["--edition=2021", "-Copt-level=3", "-Cembed-bitcode=no", "-Clto=off", "--cap-lints=allow"];
const RULES_FLAGS: [&str; 2] = ["-Copt-level=2", "-Coverflow-checks=on"];
/// Code for unwinding is slow to compile. A hook still ends a panic with the usual exit code.
const ABORT: &str = "-Cpanic=abort";

struct Builder {
    objects: PathBuf,
    rustc: PathBuf,
    /// All that decides what the compiler makes of a source.
    identity: String,
}

/// A rules program or a solution.
struct Member {
    path: PathBuf,
    text: String,
    hash: String,
}

/// A crate with a module for each of some members.
#[derive(Debug)]
struct Library {
    name: String,
    path: PathBuf,
    hashes: Vec<String>,
}

pub fn embed(out: &Path) -> Result<()> {
    let builder = Builder::new(out)?;
    let kit_text = embed_kit_source(out)?;
    let kit = builder.object("libgamekit.rlib", &kit_text, |rustc, _| {
        rustc
            .current_dir("judge")
            .args(["gamekit/lib.rs", "--crate-name=gamekit", "--crate-type=rlib"])
            .args(RULES_FLAGS)
            // For a crate that depends on this package, and is built with LTO.
            .arg("-Cembed-bitcode=yes");
        Ok(())
    })?;

    fs::copy(&kit, out.join("libgamekit.rlib"))?;
    println!("cargo::rustc-link-search={}", out.display());

    let mut rules = members("rules.rs", "problems", |folder| folder.join("rules.rs"))?;
    rules.push(Member {
        path: "given.rs".into(),
        text: GIVEN.into(),
        hash: sha256_hex(GIVEN.as_bytes()),
    });
    let solutions = members("solution.rs", "solutions", |file| file)?;
    let mut libraries = builder.libraries(&rules, Some(&kit));
    libraries.extend(builder.libraries(&solutions, None));

    let bytes = fs::read(builder.link(&libraries, &kit)?)?;
    let hashes: Vec<&String> = libraries.iter().flat_map(|library| &library.hashes).collect();
    let table = format!(
        "const SOURCE_HASHES: &[&str] = &{hashes:?};\nconst EXECUTABLE_HASH: &str = {:?};\n",
        sha256_hex(&bytes)
    );
    fs::write(out.join("programs.rs"), table)?;
    fs::write(out.join("programs.bin"), bytes)?;
    Ok(())
}

/// Returns the table's text, which stands for the whole library in cache keys.
fn embed_kit_source(out: &Path) -> Result<String> {
    let mut table = String::from("&[\n");
    for entry in WalkDir::new(KIT).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            writeln!(table, "({:?}, {:?}),", path.strip_prefix(KIT)?, fs::read_to_string(&path)?)?;
        }
    }
    table.push(']');
    fs::write(out.join("gamekit_source.rs"), &table)?;
    Ok(table)
}

/// The file `template`, and the `source` of each entry of `folder`. Equal texts count once.
fn members(template: &str, folder: &str, source: fn(PathBuf) -> PathBuf) -> Result<Vec<Member>> {
    let mut paths = vec![Path::new(TEMPLATE).join(template)];
    for entry in fs::read_dir(folder)? {
        paths.push(source(entry?.path()));
    }
    let mut members = Vec::new();
    for path in paths {
        if path.is_file() && path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path)?;
            members.push(Member { hash: sha256_hex(undocumented(&text).as_bytes()), path, text });
        }
    }
    members.sort_by(|a, b| a.hash.cmp(&b.hash));
    members.dedup_by(|a, b| a.hash == b.hash);
    Ok(members)
}

impl Builder {
    fn new(out: &Path) -> Result<Self> {
        let objects =
            env::var_os("JUDGE_BUILD_CACHE").map_or_else(|| out.join("objects"), PathBuf::from);
        let rustc = PathBuf::from(env::var_os("RUSTC").ok_or("RUSTC is not set")?);
        let version = String::from_utf8(Command::new(&rustc).arg("-vV").output()?.stdout)?;
        let identity = format!("{version}{}{}", env::var("TARGET")?, include_str!("programs.rs"));
        Ok(Self { objects: std::path::absolute(objects)?, rustc, identity })
    }

    /// The file `name` that `rustc` makes from `content`, once `prepare` has given it its source.
    fn object(
        &self,
        name: &str,
        content: &str,
        prepare: impl FnOnce(&mut Command, &Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let key = sha256_hex(format!("{}{name}{content}", self.identity).as_bytes());
        let folder = self.objects.join(&key[..24]);
        fs::create_dir_all(&folder)?;
        let lock = fs::File::create(folder.join("lock"))?;
        lock.lock()?;
        let (object, partial) = (folder.join(name), folder.join("partial"));
        if !object.exists() {
            let mut rustc = Command::new(&self.rustc);
            rustc
                .current_dir(&folder)
                .args(FLAGS)
                .args(["--target", &env::var("TARGET")?])
                .arg("-o")
                .arg(&partial);
            prepare(&mut rustc, &folder)?;
            let output = rustc.output()?;
            if !output.status.success() {
                return Err(String::from_utf8_lossy(&output.stderr).into());
            }
            fs::rename(partial, &object)?;
        }
        Ok(object)
    }

    /// One library, if every member compiles. Otherwise halving finds those that do not, and leaves
    /// them out: the judge then compiles them on demand, and shows the error to their author.
    fn libraries(&self, members: &[Member], kit: Option<&Path>) -> Vec<Library> {
        if let Ok(library) = self.library(members, kit) {
            return vec![library];
        }
        if members.len() == 1 {
            println!("cargo::warning={} does not compile", members[0].path.display());
            return Vec::new();
        }
        let halves = members.chunks(members.len().div_ceil(2));
        halves.flat_map(|half| self.libraries(half, kit)).collect()
    }

    /// Rules come with a `kit`, and solutions without.
    fn library(&self, members: &[Member], kit: Option<&Path>) -> Result<Library> {
        let hashes: Vec<String> = members.iter().map(|member| member.hash.clone()).collect();
        let mut root = String::new();
        for Member { path, hash, .. } in members {
            writeln!(root, "#[path = {path:?}] pub mod p{hash};")?;
        }
        let name = format!("c{}", sha256_hex(root.as_bytes()));
        let path =
            self.object(&format!("lib{name}.rlib"), &format!("{kit:?}"), |rustc, folder| {
                for Member { path, text, .. } in members {
                    let copy = folder.join(path);
                    fs::create_dir_all(copy.parent().unwrap_or(folder))?;
                    fs::write(copy, format!("{text}\npub fn entry() {{ main() }}\n"))?;
                }
                fs::write(folder.join("lib.rs"), root)?;
                rustc.args(["lib.rs", "--crate-type=rlib", "--crate-name", &name, ABORT]);
                if let Some(kit) = kit {
                    rustc.args(RULES_FLAGS).arg(format!("--extern=gamekit={}", kit.display()));
                }
                Ok(())
            })?;
        Ok(Library { name, path, hashes })
    }

    fn link(&self, libraries: &[Library], kit: &Path) -> Result<PathBuf> {
        let mut arms = String::new();
        for Library { name, hashes, .. } in libraries {
            for hash in hashes {
                writeln!(arms, "b\"{hash}\" => {name}::p{hash}::entry(),")?;
            }
        }
        let source = format!(
            "fn main() {{
                let report = std::panic::take_hook();
                std::panic::set_hook(Box::new(move |panic| {{
                    report(panic);
                    std::process::exit(101)
                }}));
                let path = std::path::PathBuf::from(std::env::args_os().next().unwrap_or_default());
                match path.file_name().unwrap_or_default().as_encoded_bytes() {{
                    {arms} _ => std::process::exit(2),
                }}
            }}"
        );
        let link = |linkage: &str| {
            self.object("programs", &format!("{libraries:?}{linkage}"), |rustc, folder| {
                fs::write(folder.join("main.rs"), &source)?;
                rustc.args(["main.rs", "-Cstrip=symbols", ABORT]).args(linkage.split_whitespace());
                rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
                rustc.arg(format!("-Ldependency={}", kit.parent().unwrap_or(kit).display()));
                for Library { name, path, .. } in libraries {
                    rustc.arg(format!("--extern={name}={}", path.display()));
                }
                Ok(())
            })
        };
        // A static program starts faster, but not every system has a static C library.
        link("-Ctarget-feature=+crt-static -Crelocation-model=static").or_else(|_| link(""))
    }
}
