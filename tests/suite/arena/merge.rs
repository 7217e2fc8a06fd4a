use super::croupier;
use crate::support::Folder;

/// Returns the file that holds the slice.
fn shard(folder: &Folder, command: &str, shard: &str) -> String {
    let slice = croupier(command, &["--json", "--shard", shard]).stdout;
    folder.write(&format!("{}.json", std::fs::read_dir(folder.path("")).unwrap().count()), slice)
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn slices_merge_into_exactly_the_whole() {
    for command in [
        "simulate --bot optimal --games 1001 --seed 18446744073709551615",
        "simulate --bot greedy --game words --rules small --games 2 --seed 1",
        "match --player easy --player medium --player random --games 100 --seed 1",
        "match --round-robin --player greedy --player random --player greedy --game words --rules small --games 21 --seed 1",
    ] {
        let folder = Folder::new();
        let files = ["0/4", "1/2", "3/4"].map(|slice| shard(&folder, command, slice));
        let forms = ["", "--json", "--csv", "--html"];
        for flags in &forms[..if command.contains("easy") { 4 } else { 2 }] {
            let merged = croupier(&format!("merge {flags}"), &files.each_ref().map(String::as_str));
            assert_eq!(
                (merged.stdout, merged.stderr),
                (croupier(&format!("{command} {flags}"), &[]).stdout, String::new())
            );
        }
    }
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn overlaps_gaps_and_mixed_runs_are_refused_by_name() {
    let folder = Folder::new();
    let command = "simulate --bot greedy --games 100 --seed 1";
    let [first, second, half] = ["1/4", "2/4", "1/2"].map(|slice| shard(&folder, command, slice));
    let other_seed = shard(&folder, "simulate --bot greedy --games 100 --seed 2", "2/2");
    let other_command = shard(&folder, "match --player greedy --games 100 --seed 1", "2/2");
    let table = folder.write("table", croupier(command, &[]).stdout);
    for (files, cause) in [
        (vec![&first, &first], "both have games 0 to 24"),
        (vec![&half, &second], "both have games 25 to 49"),
        (vec![&second], "no file has games 0 to 24, games 50 to 99"),
        (vec![&half, &other_seed], "seed is \"1\" there, and \"2\" here"),
        (vec![&half, &other_command], "another command"),
        (vec![&table], "not the output of --shard with --json"),
    ] {
        let refused =
            croupier("merge", &files.iter().map(|file| file.as_str()).collect::<Vec<_>>());
        assert!(
            refused.code == Some(1) && refused.stdout.is_empty() && refused.stderr.contains(cause),
            "{}",
            refused.stderr
        );
    }
}
