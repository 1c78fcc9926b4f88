//! What `judge serve` keeps and decides: who is there, what they sent, and what each may see.

pub mod accounts;
mod changes;
mod clock;
mod intake;
mod judges;
mod jury;
pub mod limits;
mod mistakes;
mod problems;
pub mod progress;
mod queue;
pub mod received;
mod refusal;
mod sessions;
mod sight;
pub mod standings;
mod store;
mod study;
mod trial;

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub use accounts::Account;
pub use changes::{Changes, Topic};
pub use clock::{Clock, Phase};
pub use intake::Upload;
pub use jury::{Order, Overview};
pub use refusal::{Allowed, Reason, Refusal};
pub use sessions::{is_same, random_token};
pub use sight::Seen;
pub use store::{Due, Notice, Submission};
pub use trial::{OwnRun, Trial, Tried};

use crate::contest::{Contest, ProblemJudge, grade};
use crate::error::{Action, Error, IoContext, Result};
use crate::files::dirs;
use crate::judging::Search;
use crate::message::{Message, message};
use crate::queue::Judges;
use crate::sandbox::{self, Confinement};
use crate::toolchain::{Language, Toolchain};

const TICK: Duration = Duration::from_millis(200);

pub enum Purpose {
    /// The course, for the user who started the server.
    Alone,
    Class(PathBuf),
    Contest(Box<Contest>),
}

/// Tells whoever runs the server of trouble.
pub type Reporter = Box<dyn Fn(Message) + Send + Sync>;

pub struct Room {
    pub purpose: Purpose,
    pub folder: PathBuf,
    /// For the rules' programs, which a page waits for.
    pub toolchain: Toolchain,
    pub changes: Changes,
    pub accounts: accounts::Directory,
    pub report: Reporter,
    /// A contest's, in its order.
    pub contest_problems: Vec<ProblemJudge>,
    judges: Judges,
    /// The ids of the languages that this machine has.
    installed: Vec<String>,
    store: store::Store,
    sessions: sessions::Sessions,
    queue: queue::Queue,
    rates: limits::Rates,
    standings: standings::Kept,
    study: study::Study,
    trials: Mutex<HashMap<String, Arc<Trial>>>,
    _only_server: File,
}

impl Room {
    /// `is_shared` if others than its owner can reach it.
    pub fn open(
        purpose: Purpose,
        is_shared: bool,
        judges: &Judges,
        toolchain: &Toolchain,
        report: Reporter,
    ) -> Result<Arc<Self>> {
        if is_shared {
            if toolchain.confinement() == Confinement::Off {
                return Err(Error::usage(message!(serve_needs_sandbox)));
            }
            grade::require_every_protection(|missing| message!(serve_cannot_confine, missing))?;
            if !sandbox::can_hide_metadata() {
                report(message!(serve_sizes_visible));
            }
            for flag in sandbox::shortage::limits_to_blame() {
                report(message!(serve_shell_limit, flag));
            }
        }
        let (folder, roster) = match &purpose {
            Purpose::Alone => (dirs::state()?.join("server"), &[][..]),
            Purpose::Class(folder) => (folder.clone(), &[][..]),
            Purpose::Contest(contest) => (contest.folder.clone(), &contest.roster[..]),
        };
        let mut contest_problems = Vec::new();
        if let Purpose::Contest(contest) = &purpose {
            for problem in grade::hidden_problems(contest, toolchain)? {
                let has_points = contest.has_points();
                contest_problems.push(ProblemJudge::prepare(
                    &problem,
                    judges,
                    toolchain,
                    Search::Never,
                    has_points,
                )?);
            }
        }
        fs::create_dir_all(&folder).cannot(Action::CreateFolder, &folder)?;
        toolchain.sandbox().hide(&folder);
        let _only_server = claim(&folder, message!(serve_already, folder))?;
        let store = store::Store::open(&folder)?;
        let accounts = match purpose {
            Purpose::Alone => accounts::Directory::of_owner(&store.decisions().identity),
            _ => accounts::Directory::open(&folder, roster, toolchain.legacy())?,
        };
        let languages = toolchain.languages().all().iter();
        let room = Arc::new(Self {
            installed: languages
                .filter(|it| toolchain.version(it).is_ok())
                .map(|it| it.id.clone())
                .collect(),
            judges: judges.clone(),
            toolchain: toolchain.clone(),
            sessions: sessions::Sessions::of(&store)?,
            changes: Changes::new()?,
            queue: Default::default(),
            rates: Default::default(),
            standings: Default::default(),
            study: Default::default(),
            trials: Default::default(),
            purpose,
            folder,
            accounts,
            report,
            contest_problems,
            store,
            _only_server,
        });
        let judging = room.start_judging(is_shared)?;
        let watched = room.clone();
        std::thread::Builder::new()
            .spawn(move || watched.keep_watch(judging))
            .map_err(Error::internal)?;
        Ok(room)
    }

    pub fn contest(&self) -> Option<&Contest> {
        if let Purpose::Contest(contest) = &self.purpose { Some(contest) } else { None }
    }

    /// Those that this machine has, or that a worker has had. Workers cannot tell of an added one.
    pub fn languages(&self) -> impl Iterator<Item = &Arc<Language>> {
        let fleet = self.judges.fleet();
        self.toolchain.languages().all().iter().filter(move |it| {
            self.installed.contains(&it.id)
                || fleet
                    .as_ref()
                    .is_some_and(|fleet| it.is_added || fleet.languages.contains(&it.id))
        })
    }

    pub fn is_alone(&self) -> bool {
        matches!(self.purpose, Purpose::Alone)
    }

    /// Tells this room from any other that is ever served at the same address.
    pub fn identity(&self) -> String {
        self.store.decisions().identity.clone()
    }

    /// Announces what changes without a request: the contest's phase, the accounts' file, the workers.
    fn keep_watch(self: &Arc<Self>, mut judging: judges::Threads) {
        let mut last_fleet = self.judges.fleet();
        let phase = || self.clock().map(|clock| (clock.phase(), clock.is_frozen()));
        let (mut last_phase, mut last_accounts) = (phase(), self.accounts.now());
        while !self.toolchain.cancel().is_cancelled() {
            std::thread::sleep(TICK);
            if std::mem::replace(&mut last_phase, phase()) != last_phase {
                self.changes.announce(&[Topic::Everyone]);
            }
            if std::mem::replace(&mut last_fleet, self.judges.fleet()) != last_fleet {
                self.changes.announce(&[Topic::Jury]);
                // It is tried again at the next change.
                let _ = self.add_threads(&mut judging);
            }
            self.accounts.refresh(&self.report);
            let accounts = self.accounts.now();
            if !Arc::ptr_eq(&std::mem::replace(&mut last_accounts, accounts), &last_accounts) {
                self.changes.announce(&[Topic::Board, Topic::Jury]);
            }
        }
    }
}

const CLAIM: &str = ".serving";

/// A server would judge the new tests under the old limits.
pub fn check_not_served(folder: &Path) -> Result<()> {
    if folder.join(CLAIM).exists() {
        claim(folder, message!(serve_stop_first, folder))?;
    }
    Ok(())
}

/// Two servers on one folder would each judge what is left, and miss each other's submissions.
fn claim(folder: &Path, refusal: Message) -> Result<File> {
    let path = folder.join(CLAIM);
    let file = File::create(&path).cannot(Action::Write, &path)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::usage(refusal)),
        Err(TryLockError::Error(cause)) => Err(Error::io(Action::Lock, &path, &cause)),
    }
}
