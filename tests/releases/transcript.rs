//! Runs a script, and keeps or reads its results.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::script::{self, Run};
use crate::{entries, project_file};

/// What one run gave.
#[derive(Serialize, Deserialize)]
pub struct Results {
    pub code: Option<i32>,
    pub stdout: String,
    pub files: BTreeMap<String, String>,
    /// It is for people, so it only explains a wrong exit code.
    #[serde(skip)]
    pub stderr: String,
}

pub struct Transcript(pub Vec<(Run, Results)>);

impl Transcript {
    pub fn read(script: &Path) -> Self {
        let path = results_file(script);
        let file = File::open(&path).unwrap_or_else(|why| panic!("{}: {why}", path.display()));
        let results: Vec<Results> =
            serde_json::from_reader(BufReader::new(GzDecoder::new(file))).unwrap();
        let runs = runs(script);
        assert_eq!(runs.len(), results.len(), "{} has changed", script.display());
        Self(runs.into_iter().zip(results).collect())
    }

    /// Leaves results that are there as they are.
    pub fn record(script: &Path, sandbox: &Sandbox) {
        let path = results_file(script);
        if !path.exists() {
            let results: Vec<_> = runs(script).iter().map(|run| sandbox.run(run)).collect();
            let json = serde_json::to_vec_pretty(&results).unwrap();
            let mut file = GzEncoder::new(File::create(path).unwrap(), Compression::best());
            io::copy(&mut &json[..], &mut file).unwrap();
            file.finish().unwrap();
        }
    }
}

fn runs(script: &Path) -> Vec<Run> {
    script::parse(&fs::read_to_string(script).unwrap())
}

fn results_file(script: &Path) -> PathBuf {
    script.with_extension("json.gz")
}

/// The working folder and the home that the runs of one script share.
pub struct Sandbox {
    binary: PathBuf,
    folder: TempDir,
}

impl Sandbox {
    pub fn new(binary: &Path, release: &Path) -> Self {
        let folder = TempDir::new().unwrap();
        let sources =
            [release.join("files"), project_file("fixtures/logs"), project_file("fixtures/scores")];
        for source in sources.iter().flat_map(|source| entries(source)) {
            let copy = folder.path().join(source.file_name().unwrap());
            if source.extension().is_some_and(|ending| ending == "gz") {
                let mut packed = GzDecoder::new(File::open(source).unwrap());
                io::copy(&mut packed, &mut File::create(copy.with_extension("")).unwrap()).unwrap();
            } else {
                fs::copy(source, copy).unwrap();
            }
        }
        Self { binary: binary.into(), folder }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn run(&self, run: &Run) -> Results {
        let input: String = run.input.iter().flat_map(|(line, _)| [line, "\n"]).collect();
        fs::write(self.path("stdin"), input).unwrap();
        let mut child = Command::new(&self.binary)
            .args(&run.args)
            .current_dir(self.folder.path())
            .env("CROUPIER_HOME", self.path("home"))
            .env("TZ", "UTC")
            .stdin(File::open(self.path(run.stdin_file.as_deref().unwrap_or("stdin"))).unwrap())
            .stdout(Stdio::piped())
            .stderr(File::create(self.path("stderr")).unwrap())
            .spawn()
            .unwrap();
        let is_kept = |index: usize| run.input.get(index).is_none_or(|(_, is_kept)| *is_kept);
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().enumerate();
        let kept = lines.filter(|(index, _)| is_kept(*index));
        let stdout: String = kept.map(|(_, line)| line.unwrap() + "\n").collect();
        let code = child.wait().unwrap().code();
        if let Some(name) = &run.stdout_file {
            fs::write(self.path(name), &stdout).unwrap();
        }
        let text =
            |name: &str| Some(String::from_utf8_lossy(&fs::read(self.path(name)).ok()?).into());
        let files = run.written.iter().filter_map(|name| Some((name.clone(), text(name)?)));
        Results { code, stdout, files: files.collect(), stderr: text("stderr").unwrap() }
    }
}
