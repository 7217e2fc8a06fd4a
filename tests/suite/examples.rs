//! Runs the manual's scripts as they are printed.

use std::process::Command;

use crate::support::{CROUPIER, Folder, Run, project_file, read};

/// Saves each block that starts with a file's name, runs each `sh` block, and holds its output
/// against any `text` block that follows. Returns how many it ran.
fn run_page(page: &str) -> usize {
    let folder = Folder::new();
    std::os::unix::fs::symlink(project_file("fixtures"), folder.path("fixtures")).unwrap();
    let binaries = std::path::Path::new(CROUPIER).parent().unwrap().display();
    let path = format!("{binaries}:{}", std::env::var("PATH").unwrap());
    let (text, mut printed, mut scripts) = (read(page), None, 0);
    for (language, block) in
        text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
    {
        match (language, printed.take()) {
            ("python", _) => {
                drop(folder.write(block.lines().next().unwrap().trim_start_matches("# "), block))
            }
            ("sh", _) if !block.contains("/usr/share") => {
                let mut shell = Command::new("bash");
                shell.args(["-eo", "pipefail", "-c", block]).current_dir(folder.path(""));
                let ran = Run::from(
                    shell
                        .env("PATH", &path)
                        .env("CROUPIER_HOME", folder.path("home"))
                        .output()
                        .unwrap(),
                );
                assert_eq!(ran.code, Some(0), "{block}{}", ran.stderr);
                assert!(!ran.stdout.contains(r#""event":"error""#), "{block}{}", ran.stdout);
                (printed, scripts) = (Some(ran.stdout), scripts + 1);
            }
            ("text", Some(printed)) => assert_eq!(printed, block, "{page}"),
            _ => {}
        }
    }
    scripts
}

#[test]
#[ignore = "needs Python and jq"]
fn the_scripts_in_the_manual_work() {
    for (page, scripts) in [
        ("docs/first-bot.md", 5),
        ("docs/arena.md", 3),
        ("docs/review.md", 1),
        ("docs/word-files.md", 1),
        ("docs/gcg.md", 2),
        ("docs/club.md", 2),
        ("docs/clients.md", 1),
    ] {
        assert_eq!(run_page(page), scripts, "{page}");
    }
}
