use crate::support::{Folder, read, run_at};

#[test]
fn the_settings_in_the_docs_work_and_flags_come_first() {
    let (home, page) = (Folder::new(), read("docs/playing.md"));
    home.write("settings.toml", page.split("```toml").nth(1).unwrap().split("```").next().unwrap());
    let demo =
        |flags: &[&str]| run_at(&home, &[&["demo", "--delay", "0"], flags].concat(), "").stdout;
    assert!(
        demo(&[]).contains("Robot")
            && demo(&[]).contains("\nYatzy: ")
            && demo(&[]).contains("Computer 4")
    );
    let overruled = demo(&["--rules", "kiriki", "--player", "Zed=easy"]);
    assert!(overruled.contains("\nKiriki: Zed ends with") && !overruled.contains("Robot"));
    assert!(demo(&["--game", "words"]).contains("Pupil"));
    let page = run_at(
        &home,
        &["print", "--html", "--row-height", "31", "-"],
        read("fixtures/logs/format-1.jsonl"),
    )
    .stdout;
    assert!(page.contains("font: 14pt") && page.contains("height: 31pt"));
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let long_name = format!("[dice]\nplayers = [{{ name = '{}' }}]", "x".repeat(65));
    let mistakes = [
        "delay = 1000",
        "theme = 'felt'\ndealy = 5",
        "\ntheme = 'neon'",
        "font_size = 'big'",
        "[dice]\nseats = 7",
        "[dice]\nrules = 'yatzee'",
        "[dice]\nplayers = [\n{},\n{ bot = 'optimum' },\n]",
        "[dice]\nplayers = [{},{},{},\n{},{},{},\n{}]",
        "[words]\n\nrules = 'huge'",
        "[words]\nplayers = [{ bot = 'greedy', min_len = 9, max_len = 3 }]",
        "delay = 5\n[dice",
        &long_name,
    ];
    let tell = |mistake: &str| {
        let home = Folder::new();
        let path = home.write("settings.toml", mistake);
        let refused = run_at(&home, &["demo"], "");
        assert_eq!(refused.code, Some(1), "{mistake}");
        format!("{mistake:?}\n  {}", refused.stderr.replace(&path, "FILE"))
    };
    insta::assert_snapshot!(mistakes.map(tell).concat());
}
