//! Holds today's binary against the transcripts of each release. See `releases/README.md`.

#![cfg(unix)]

mod compare;
mod coverage;
mod leeway;
mod script;
mod transcript;

use std::path::{Path, PathBuf};

use transcript::{Sandbox, Transcript};

fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn releases() -> Vec<PathBuf> {
    entries(&project_file("releases")).into_iter().filter(|path| path.is_dir()).collect()
}

fn scripts(release: &Path) -> Vec<PathBuf> {
    let is_script = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "txt");
    entries(&release.join("transcripts")).into_iter().filter(is_script).collect()
}

/// Each run of the script whose result is not the released one, with its first differences.
fn breaks(release: &Path, path: &Path) -> Vec<String> {
    let sandbox = Sandbox::new(Path::new(env!("CARGO_BIN_EXE_croupier")), release);
    let mut breaks = Vec::new();
    for (run, released) in Transcript::read(path).0 {
        let differences = compare::results(&run, &released, &sandbox.run(&run));
        if !differences.is_empty() {
            let first = differences[..differences.len().min(5)].join("\n    ");
            breaks.push(format!("{}:{}: {run}\n    {first}", path.display(), run.line));
        }
    }
    breaks
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn each_script_gives_what_its_release_gave() {
    for release in &releases() {
        let breaks: Vec<_> = std::thread::scope(|scope| {
            let check = |path: PathBuf| scope.spawn(move || breaks(release, &path));
            let checks: Vec<_> = scripts(release).into_iter().map(check).collect();
            checks.into_iter().flat_map(|check| check.join().unwrap()).collect()
        });
        assert!(breaks.is_empty(), "this breaks a release:\n{}", breaks.join("\n"));
    }
}

#[test]
#[ignore = "records the scripts that have no results yet, from the binary in CROUPIER_RELEASED"]
fn record() {
    let binary = std::env::var_os("CROUPIER_RELEASED").expect("set CROUPIER_RELEASED");
    let binary = Path::new(&binary).canonicalize().unwrap();
    let version = std::process::Command::new(&binary).arg("--version").output().unwrap().stdout;
    let version = String::from_utf8(version).unwrap();
    let release = project_file("releases").join(version.split_whitespace().last().unwrap());
    for path in scripts(&release) {
        Transcript::record(&path, &Sandbox::new(&binary, &release));
    }
}
