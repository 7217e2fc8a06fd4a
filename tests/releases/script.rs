//! The scripts of `releases/*/transcripts`. `releases/README.md` describes their lines.

use std::fmt;

/// One start of the binary.
#[derive(Default)]
pub struct Run {
    pub line: usize,
    pub args: Vec<String>,
    /// Whether its values hang on computers' moves, estimates or a seed picked at random.
    pub is_free: bool,
    /// Each line for stdin, and whether its reply is kept.
    pub input: Vec<(String, bool)>,
    pub stdin_file: Option<String>,
    pub stdout_file: Option<String>,
    /// The files that it writes, and that are kept with its output.
    pub written: Vec<String>,
}

impl Run {
    pub fn has(&self, word: &str) -> bool {
        self.args.iter().any(|arg| arg == word)
    }

    pub fn commands(&self) -> impl Iterator<Item = &str> {
        self.input.iter().filter(|(_, is_kept)| *is_kept).map(|(line, _)| line.as_str())
    }
}

impl fmt::Display for Run {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "croupier {}", shell_words::join(&self.args))
    }
}

pub fn parse(script: &str) -> Vec<Run> {
    let mut runs = Vec::new();
    for (line, text) in (1..).zip(script.lines()) {
        let (mark, rest) = text.split_once(' ').unwrap_or((text, ""));
        match mark {
            "" | "#" => {}
            "$" | "~" => {
                let args = shell_words::split(rest.strip_prefix("croupier").unwrap()).unwrap();
                runs.push(Run { line, args, is_free: mark == "~", ..Run::default() });
            }
            _ => add(runs.last_mut().unwrap(), mark, rest),
        }
    }
    runs
}

fn add(run: &mut Run, mark: &str, rest: &str) {
    match mark {
        ">" => run.input.push((rest.into(), true)),
        "stdin" => run.stdin_file = Some(rest.into()),
        "stdout" => run.stdout_file = Some(rest.into()),
        "writes" => run.written.push(rest.into()),
        _ => {
            let times = mark.strip_prefix('*').and_then(|times| times.parse::<u32>().ok());
            let times = times.unwrap_or_else(|| panic!("no line starts with {mark}"));
            let numbered = |number: u32| (rest.replace("{n}", &number.to_string()), false);
            run.input.extend((0..times).map(numbered));
        }
    }
}
