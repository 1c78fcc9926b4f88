//! Takes in submissions and questions.

use std::sync::Arc;

use jiff::Timestamp;

use super::limits::{self, Act};
use super::queue::{Task, Ticket};
use super::store::Status;
use super::{Account, Allowed, Notice, Phase, Reason, Refusal, Room, Submission, Topic};
use crate::files::{Legacy, sha256_hex};
use crate::lang::Lang;
use crate::message::message;
use crate::problem::Problem;
use crate::toolchain::Source;

const LONGEST_FILE_NAME: usize = 100;

/// A source as it was sent.
pub struct Upload<'a> {
    /// None if it was typed.
    pub file: Option<&'a str>,
    pub bytes: &'a [u8],
    /// Without it, the file's name decides.
    pub language: Option<&'a str>,
    /// The sender's, as a hint to the encoding.
    pub lang: Lang,
}

impl Room {
    pub fn read_source(&self, problem: &Problem, upload: &Upload) -> Allowed<Source> {
        if upload.bytes.len() > limits::SOURCE_BYTES {
            let kib = limits::SOURCE_BYTES >> 10;
            return Err(Reason::TooLarge.saying(message!(serve_source_too_large, kib)));
        }
        let file = upload.file.and_then(|path| path.rsplit(['/', '\\']).next());
        let file = file.filter(|it| {
            (1..=LONGEST_FILE_NAME).contains(&it.len())
                && !it.contains(char::is_control)
                && !it.starts_with('.')
        });
        let language = self
            .toolchain
            .languages()
            .choose(file.unwrap_or_default().as_ref(), upload.language)?;
        if !self.languages().any(|installed| installed.id == language.id) {
            return Err(
                Reason::Invalid.saying(message!(serve_language_missing, language = language.name))
            );
        }
        let name =
            file.map_or_else(|| format!("{}.{}", problem.id, language.extension()), str::to_owned);
        let legacy = match self.toolchain.legacy() {
            Legacy::Detected(None) => Legacy::of_reader(upload.lang),
            known => known,
        };
        Ok(Source::from_bytes(name, upload.bytes, language, legacy)?)
    }

    /// Whether a job of the sender's is taken now. If so it is counted.
    pub(super) fn admit(&self, sender: &Account) -> Allowed<()> {
        if self.queue.awaited_by(&sender.login) >= limits::WAITING_JOBS {
            let most = limits::WAITING_JOBS;
            return Err(Reason::TooFast.saying(message!(serve_too_many_waiting, most)));
        }
        let act = Act::Submission(sender.login.clone());
        if !self.is_alone() {
            self.rates.spend(act)?;
        }
        Ok(())
    }

    /// It is on disk when this returns.
    pub fn submit(
        &self,
        sender: &Account,
        problem: &Problem,
        source: &Source,
        time: Timestamp,
    ) -> Allowed<Arc<Submission>> {
        let time = Timestamp::from_millisecond(time.as_millisecond()).unwrap_or(time);
        if let Some(clock) =
            self.clock().filter(|it| !sender.is_jury() && it.counted(time).is_none())
        {
            let is_over = clock.phase() == Phase::Over;
            let why = if is_over { message!(serve_over) } else { message!(serve_not_started) };
            return Err(Reason::Forbidden.saying(why));
        }
        self.admit(sender)?;
        let new = Submission {
            id: 0,
            login: sender.login.clone(),
            is_jurys: sender.is_jury(),
            problem: problem.id.clone(),
            language: source.language.id.clone(),
            file: source.name.clone(),
            time,
            sha256: sha256_hex(source.text.as_bytes()),
            status: Status::default(),
        };
        let stored = self.store.add(new, &source.text);
        let stored = stored.inspect_err(|refusal| (self.report)(refusal.message.clone()))?;
        self.queue.add([Ticket::new(&sender.login, Task::Submission(stored.id), false)]);
        self.changes.announce(&[Topic::Own(sender.login.clone()), Topic::Jury, Topic::Board]);
        Ok(stored)
    }

    /// A team's question, or the jury's announcement.
    pub fn post_notice(&self, sender: &Account, problem: Option<&str>, text: &str) -> Allowed<()> {
        let problem = problem.map(|id| self.problem(sender, id)).transpose()?.map(|it| it.id);
        let (text, time) = (checked_text(text)?, Timestamp::now());
        let notice = Notice {
            id: 0,
            asker: None,
            problem,
            question: String::new(),
            answer: None,
            is_public: false,
            time,
        };
        if sender.is_jury() {
            return self.put_notice(Notice { answer: Some(text), is_public: true, ..notice });
        }
        self.rates.spend(Act::Question(sender.login.clone()))?;
        self.put_notice(Notice { asker: Some(sender.login.clone()), question: text, ..notice })
    }

    pub(super) fn answer(&self, id: u64, text: &str, is_public: bool) -> Allowed<()> {
        let notice =
            self.store.notices().iter().find(|it| it.id == id && it.asker.is_some()).cloned();
        let (answer, time) = (Some(checked_text(text)?), Timestamp::now());
        self.put_notice(Notice { answer, is_public, time, ..notice.ok_or_else(Refusal::missing)? })
    }

    fn put_notice(&self, notice: Notice) -> Allowed<()> {
        let readers =
            notice.asker.clone().filter(|_| !notice.is_public).map_or(Topic::Everyone, Topic::Own);
        self.store.put_notice(notice)?;
        let accounts = self.accounts.now();
        let jury =
            accounts.all.iter().filter(|it| it.is_jury()).map(|it| Topic::Own(it.login.clone()));
        self.changes.announce(&Vec::from_iter(jury.chain([readers])));
        Ok(())
    }
}

fn checked_text(typed: &str) -> Allowed<String> {
    let (text, limit) = (typed.trim().replace("\r\n", "\n"), limits::NOTICE_LETTERS);
    let fits = (1..=limit).contains(&text.chars().count());
    fits.then_some(text).ok_or_else(|| Reason::Invalid.saying(message!(serve_bad_text, limit)))
}
