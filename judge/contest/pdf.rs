//! Prints a page to PDF with the user's Chrome or Chromium.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::sandbox;

const BROWSERS: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];
const FLAGS: [&str; 9] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-pdf-header-footer",
    // The pages need no network, so the browser gets none.
    "--host-resolver-rules=MAP * ~NOTFOUND",
];
const TIME_LIMIT: Duration = Duration::from_secs(180);

/// Each error is a sentence for the coach.
pub fn browser() -> Result<PathBuf, String> {
    if let Some(chosen) = std::env::var_os("JUDGE_CHROME") {
        return Ok(chosen.into());
    }
    let path = std::env::var_os("PATH").unwrap_or_default();
    let places = |name| std::env::split_paths(&path).map(move |folder| folder.join(name));
    BROWSERS.into_iter().flat_map(places).find(|place| place.is_file()).ok_or_else(|| {
        "no PDF was written, because Chrome or Chromium was not found; install one \
         (`sudo apt install chromium`), set JUDGE_CHROME to it, or print the HTML from any browser"
            .to_owned()
    })
}

/// Writes the PDF beside `page`, whose path is absolute.
pub fn print(browser: &Path, page: &Path) -> Result<(), String> {
    let pdf = page.with_extension("pdf");
    let failure = |why: String| {
        let name = pdf.file_name().unwrap_or_default().display();
        format!(
            "{name} was not written, because {} {why}; print the HTML from any browser",
            browser.display()
        )
    };
    // Beside the page, since a browser installed as a snap cannot see the temporary folder.
    let profile = tempfile::tempdir_in(page.parent().unwrap_or(page))
        .map_err(|cause| failure(format!("has no folder ({cause})")))?;
    let mut command = Command::new(browser);
    command.args(FLAGS).args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    command.arg(format!("--user-data-dir={}", profile.path().display()));
    command.arg(format!("--print-to-pdf={}", pdf.display())).arg(file_url(page));
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().map_err(|cause| failure(format!("did not start ({cause})")))?;
    let started = Instant::now();
    while let Ok(None) = child.try_wait() {
        if started.elapsed() > TIME_LIMIT || sandbox::interrupted() {
            let _ = child.kill().and_then(|()| child.wait());
            return Err(failure(format!("did not finish in {} s", TIME_LIMIT.as_secs())));
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    if pdf.is_file() { Ok(()) } else { Err(failure("failed".to_owned())) }
}

fn file_url(path: &Path) -> String {
    let encode = |&byte: &u8| match byte {
        b'/' | b'.' | b'-' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => {
            char::from(byte).to_string()
        }
        _ => format!("%{byte:02X}"),
    };
    format!("file://{}", path.as_os_str().as_encoded_bytes().iter().map(encode).collect::<String>())
}

/// A warning if `page` has Chinese text, and fontconfig knows no font for it.
pub fn missing_font(page: &str) -> Option<String> {
    page.chars().find(|character| ('\u{4e00}'..='\u{9fff}').contains(character))?;
    let fonts = Command::new("fc-list").arg(":lang=zh-tw").stderr(Stdio::null()).output();
    let cause = match fonts {
        Ok(fonts) if !fonts.stdout.is_empty() => return None,
        Ok(_) => "no CJK font is installed, so the PDF shows boxes for Chinese",
        Err(_) if cfg!(target_os = "macos") => return None,
        Err(_) => "`fc-list` is missing, so look whether the PDF has a CJK font",
    };
    Some(format!("{cause}; `sudo apt install fonts-noto-cjk` adds one"))
}
