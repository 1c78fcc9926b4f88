//! Embeds the source of `gamekit`, and one executable that holds every built-in rules program
//! and reference solution. It picks one by the name that it is started under.
//!
//! Calling `rustc` here keeps these programs optimised in every profile, and keeps the test data
//! out of their process. Each is built once per content, in `JUDGE_BUILD_CACHE` if that is set.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use walkdir::WalkDir;

use crate::{Result, sha256_hex};

const KIT: &str = "judge/gamekit";
/// What `judge new` starts from.
const TEMPLATE: &str = "judge/authoring/template";
const FLAGS: [&str; 5] = [
    "--edition=2021",
    "-Copt-level=3",
    "-Cembed-bitcode=no",
    "-Ccodegen-units=1",
    "--cap-lints=allow",
];
const RULES_FLAGS: [&str; 2] = ["-Copt-level=2", "-Coverflow-checks=on"];

struct Builder {
    objects: PathBuf,
    rustc: PathBuf,
    /// All that decides what the compiler makes of a source.
    identity: String,
}

struct Member {
    path: PathBuf,
    text: String,
    is_rules: bool,
}

pub fn embed(out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed={KIT}");
    println!("cargo::rerun-if-changed={TEMPLATE}");
    let builder = Builder::new(out)?;
    let kit_text = embed_kit_source(out)?;
    let kit = builder.object("libgamekit.rlib", &kit_text, |rustc, _| {
        rustc
            .current_dir("judge")
            .args(["gamekit/lib.rs", "--crate-name=gamekit", "--crate-type=rlib"])
            .args(RULES_FLAGS);
        Ok(())
    })?;

    fs::copy(&kit, out.join("libgamekit.rlib"))?;

    let members = members()?;
    let jobs: usize = env::var("NUM_JOBS").map_or(Ok(1), |jobs| jobs.parse())?;
    let mut built: Vec<(String, PathBuf)> = thread::scope(|scope| {
        let (members, builder, kit) = (&members, &builder, &kit);
        let share = |job: usize| {
            members.iter().skip(job).step_by(jobs).filter_map(|member| builder.member(member, kit))
        };
        let workers: Vec<_> =
            (0..jobs).map(share).map(|share| scope.spawn(|| share.collect::<Vec<_>>())).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("a build thread panicked"))
            .collect()
    });
    built.sort();
    built.dedup();

    let executable = builder.link(&built, &kit)?;
    let bytes = fs::read(executable)?;
    let hashes: Vec<&String> = built.iter().map(|(hash, _)| hash).collect();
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

fn members() -> Result<Vec<Member>> {
    let mut paths = vec![
        (Path::new(TEMPLATE).join("rules.rs"), true),
        (Path::new(TEMPLATE).join("solution.rs"), false),
    ];
    for (folder, is_rules) in [("problems", true), ("solutions", false)] {
        for entry in fs::read_dir(folder)? {
            let path = if is_rules { entry?.path().join("rules.rs") } else { entry?.path() };
            if path.is_file() && path.extension().is_some_and(|extension| extension == "rs") {
                paths.push((path, is_rules));
            }
        }
    }
    let read = |(path, is_rules): (PathBuf, bool)| {
        Ok(Member { text: fs::read_to_string(&path)?, path, is_rules })
    };
    paths.into_iter().map(read).collect()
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

    /// The source's hash and its library. One that does not compile is left out: the judge then
    /// compiles it on demand, and shows the error to whoever is editing it.
    fn member(&self, member: &Member, kit: &Path) -> Option<(String, PathBuf)> {
        let hash = sha256_hex(member.text.as_bytes());
        let (file, kit_key) =
            if member.is_rules { ("rules.rs", kit) } else { ("solution.rs", Path::new("")) };
        let library = self.object(
            &format!("libp{hash}.rlib"),
            &kit_key.to_string_lossy(),
            |rustc, folder| {
                fs::write(
                    folder.join(file),
                    format!("{}\npub fn entry() {{ main() }}\n", member.text),
                )?;
                rustc.args([file, "--crate-type=rlib", &format!("--crate-name=p{hash}")]);
                if member.is_rules {
                    rustc.args(RULES_FLAGS).arg(format!("--extern=gamekit={}", kit.display()));
                }
                Ok(())
            },
        );
        let report = |_: &_| println!("cargo::warning={} does not compile", member.path.display());
        Some((hash, library.inspect_err(report).ok()?))
    }

    fn link(&self, members: &[(String, PathBuf)], kit: &Path) -> Result<PathBuf> {
        let arms: String =
            members.iter().map(|(hash, _)| format!("b\"{hash}\" => p{hash}::entry(),\n")).collect();
        let source = format!(
            "fn main() {{
                let path = std::path::PathBuf::from(std::env::args_os().next().unwrap_or_default());
                match path.file_name().unwrap_or_default().as_encoded_bytes() {{
                    {arms} _ => std::process::exit(2),
                }}
            }}"
        );
        let link = |linkage: &str| {
            self.object("programs", &format!("{members:?}{linkage}"), |rustc, folder| {
                fs::write(folder.join("main.rs"), &source)?;
                rustc.args(["main.rs", "-Cstrip=symbols"]).args(linkage.split_whitespace());
                rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
                rustc.arg(format!("-Ldependency={}", kit.parent().unwrap_or(kit).display()));
                rustc.args(
                    members
                        .iter()
                        .map(|(hash, path)| format!("--extern=p{hash}={}", path.display())),
                );
                Ok(())
            })
        };
        // A static program starts faster, but not every system has a static C library.
        link("-Ctarget-feature=+crt-static -Crelocation-model=static").or_else(|_| link(""))
    }
}
