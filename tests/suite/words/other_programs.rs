//! Word graphs and leaves from other programs. MAGPIE built `few.kwg`.

use serde_json::{Value, json};

use crate::support::{Folder, Run, list, parse, project_file, run, utf16};

const FEW: &str = "at\ncat\ncats\nqi\nscat\nta\nza\n";

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(project_file("fixtures/words").join(name)).unwrap()
}

/// Each node is a tile, whether a word ends there, whether it is the last sibling, and its first child.
fn graph(nodes: &[(u32, u32, u32, u32)]) -> Vec<u8> {
    nodes
        .iter()
        .flat_map(|(tile, ends, last, child)| {
            (tile << 24 | ends << 23 | last << 22 | child).to_le_bytes()
        })
        .collect()
}

fn checked(bytes: impl AsRef<[u8]>, rules: &str) -> Run {
    run(&["lexicon", "check", "--json", "--rules", rules, &Folder::new().write("list", bytes)], "")
}

#[test]
fn a_word_graph_has_the_digest_of_its_text() {
    let (whole, digest) = (fixture("few.kwg"), |bytes: &[u8]| {
        parse(&checked(bytes, "standard").stdout)["digest"].take()
    });
    let without_dawg = [&graph(&[(0, 0, 1, 0)]), &whole[4..]].concat();
    for same in [&whole, &without_dawg, &utf16(FEW)[2..].to_vec()] {
        assert_eq!(digest(same), digest(FEW.as_bytes()));
    }
    assert_eq!(parse(&checked(whole, "standard").stdout)["format"], "kwg");
}

#[test]
fn a_word_graph_that_is_cut_off_endless_or_of_other_letters_is_refused() {
    let whole = fixture("few.kwg");
    let mut wrong: Vec<_> =
        (8..whole.len()).step_by(7).map(|length| (whole[..length].to_vec(), "cut off")).collect();
    wrong.push((graph(&[(0, 0, 1, 2), (0, 0, 1, 0), (1, 1, 1, 2)]), "over 42 letters"));
    wrong.push((
        graph(&[(0, 0, 1, 2), (0, 0, 1, 0), (1, 0, 1, 3), (27, 1, 1, 0)]),
        "letter number 27",
    ));
    let forks =
        (1..40).flat_map(|depth| [0, 1].map(|last| (1 + last, 0, last, (2 + 2 * depth) % 80)));
    wrong.push((
        graph(&Vec::from_iter([(0, 0, 1, 2), (0, 0, 1, 0)].into_iter().chain(forks))),
        "different ways",
    ));
    for (bytes, cause) in wrong {
        let refused = checked(&bytes, "standard");
        assert!(
            refused.code == Some(1) && refused.stderr.contains(cause),
            "{}: {}",
            bytes.len(),
            refused.stderr
        );
    }
}

/// What keeping each part of the rack `qs?` is worth.
fn leave_values(file: impl AsRef<[u8]>, flag: &str, rules: &str) -> Result<Vec<Value>, String> {
    let (folder, position) =
        (Folder::new(), "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 QS?/ 0/0 0");
    let leaves = format!("{flag}{}", folder.write("leaves", file));
    let hinted = run(
        &["hint", "--json", "--top", "99", "--rules", rules, "--leaves-file", &leaves, position],
        "",
    );
    if hinted.code != Some(0) {
        return Err(hinted.stderr);
    }
    let options = parse(&hinted.stdout)["options"].take();
    let value = |gone| {
        list(&options).iter().find(|own| own["move"]["letters"] == gone).unwrap()["value"].clone()
    };
    Ok(["qs", "q?", "s?", "q", "s"].map(value).into())
}

#[test]
fn leaves_are_the_same_as_klv_and_as_csv_however_that_was_saved() {
    let (expected, klv2) =
        (Ok([25.5, 8.0, -13.25, 30.0, 0.0].map(|own| json!(own)).into()), fixture("few.klv2"));
    let in_256ths = [25.5, 30.0, -13.25, 8.0].map(|own| ((own * 256.0) as i16).to_le_bytes());
    for file in [
        [&klv2[..klv2.len() - 16], in_256ths.as_flattened()].concat(),
        klv2.clone(),
        fixture("few.csv"),
        utf16("My leaves, second try\r\n\r\n\"?\";\"25,5\"\r\ns;8;\r\n;\r\nq;−13,25\r\ns?;30\r\n"),
        b"? 25.5\nS\t8.0\nQ, -13.25\n# The best\nS?,\"30\"\nS?,30".into(),
    ] {
        assert_eq!(leave_values(file, "", "standard"), expected);
    }
    assert_eq!(leave_values(&klv2, "", "french"), expected);
    assert!(leave_values(&klv2, "german=", "french").unwrap_err().contains("is for \"german\""));
}

#[test]
fn wrong_leaves_are_refused_with_their_cause() {
    let klv2 = fixture("few.klv2");
    let two_qs = [
        &4_u32.to_le_bytes()[..],
        &graph(&[(0, 0, 1, 2), (0, 0, 1, 0), (17, 0, 1, 3), (17, 1, 1, 0)]),
        &[1, 0, 0, 0, 0, 0],
    ]
    .concat();
    for (file, cause) in [
        (&klv2[..klv2.len() - 3], "cut off"),
        (&klv2[..20], "cut off"),
        (&two_qs, "it is for other tiles"),
        (b"A,1\nB,much", "leaves:2: expected a leave and its points"),
        (b"A,1,5\n", "leaves:1: expected a leave and its points"),
        (b"A,1\na,2", "leaves:2: these tiles are given twice"),
        ("Ä,1".as_bytes(), "leaves:1: \"Ä\" is not in the alphabet"),
        (b"A,NaN", "the points go from"),
        (b"Nothing here", "not a file of leaves"),
    ] {
        let error = leave_values(file, "", "standard").unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn each_player_of_a_match_may_have_its_own_leaves() {
    let folder = Folder::new();
    let hoarder =
        format!("static:{}", folder.write("hoard.csv", "Q,60\nV,60\nQV,120\nW,60\nJ,60\n"));
    let flags = [
        "match", "--json", "--game", "words", "--games", "20", "--seed", "1", "--player", "static",
        "--player",
    ];
    let report = parse(&run(&[&flags[..], &[&hoarder]].concat(), "").stdout);
    assert!(report["players"][0]["win_rate"].as_f64() > Some(0.8), "{report}");
    let missing = run(&[&flags[..], &["static:none.klv"]].concat(), "");
    assert!(missing.code == Some(1) && missing.stderr.contains("none.klv"));
}
