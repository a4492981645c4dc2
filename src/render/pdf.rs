//! Prints the exported page to a PDF, through an installed Chromium, Chrome or Edge.

use std::env;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::text::excerpt;

/// Names the browser, in place of the search for one.
const VARIABLE: &str = "CHROME_PATH";
const COMMANDS: [&str; 8] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "microsoft-edge-stable",
    "msedge",
];
/// Where macOS and Windows install them, below one of the folders for applications.
const APPLICATIONS: [&str; 6] = [
    "Chromium.app/Contents/MacOS/Chromium",
    "Google Chrome.app/Contents/MacOS/Google Chrome",
    "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "Chromium/Application/chrome.exe",
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
];
const FLAGS: [&str; 8] = [
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--no-pdf-header-footer",
    "--use-mock-keychain",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
];

pub(crate) struct Browser(PathBuf);

impl Browser {
    pub(crate) fn find() -> io::Result<Self> {
        if let Some(path) = env::var_os(VARIABLE).filter(|path| !path.is_empty()) {
            return Ok(Self(path.into()));
        }
        let path = env::var_os("PATH").unwrap_or_default();
        let commands = env::split_paths(&path).flat_map(|folder| {
            COMMANDS.map(|name| folder.join(name).with_extension(env::consts::EXE_EXTENSION))
        });
        let folders =
            ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"].into_iter().filter_map(env::var_os);
        let applications = folders
            .chain(["/Applications".into()])
            .flat_map(|folder| APPLICATIONS.map(|name| Path::new(&folder).join(name)));
        commands.chain(applications).find(|program| program.is_file()).map(Self).ok_or_else(|| {
            io::Error::other(format!(
                "a PDF needs Chromium, Chrome or Edge, and none was found; install one, name it in {VARIABLE}, \
                 or export --format html and print that"
            ))
        })
    }

    pub(crate) fn print(&self, page: &[u8]) -> io::Result<Vec<u8>> {
        let browser = self.0.display();
        let folder = scratch_folder()?;
        let [html, pdf, log, profile] =
            ["book.html", "book.pdf", "log", "profile"].map(|name| folder.path().join(name));
        fs::write(&html, page)?;

        let mut command = Command::new(&self.0);
        command.args(FLAGS);
        // Chromium refuses to start as root with its sandbox on.
        if is_owned_by_root(&html) {
            command.arg("--no-sandbox");
        }
        command.arg(format!("--user-data-dir={}", profile.display()));
        command.arg(format!("--print-to-pdf={}", pdf.display())).arg(&html);
        // A pipe would be held open by any process that the browser leaves behind.
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(&log)?);
        let status =
            command.status().map_err(|error| io::Error::other(format!("cannot start {browser}: {error}")))?;

        match fs::read(&pdf) {
            Ok(book) if status.success() && book.starts_with(b"%PDF") => Ok(book),
            _ => {
                let log = fs::read_to_string(&log).unwrap_or_default();
                let last_words = excerpt(log.lines().last().unwrap_or("it gave no reason"), 300);
                Err(io::Error::other(format!("{browser} made no PDF ({status}): {last_words}")))
            }
        }
    }
}

/// Ubuntu's Chromium is a snap, which cannot see the system's temporary folder.
fn scratch_folder() -> io::Result<tempfile::TempDir> {
    let snap = env::home_dir().map(|home| home.join("snap/chromium/common"));
    tempfile::tempdir_in(snap.filter(|folder| folder.is_dir()).unwrap_or_else(env::temp_dir))
}

#[cfg(unix)]
fn is_owned_by_root(file: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(file).is_ok_and(|metadata| metadata.uid() == 0)
}

#[cfg(not(unix))]
fn is_owned_by_root(_: &Path) -> bool {
    false
}
