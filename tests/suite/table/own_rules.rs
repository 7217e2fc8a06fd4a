//! The table, `print` and `review` under rule sets of any shape.

use serde_json::{Value, json};

use super::terminal::{DOWN, ENTER, Terminal, words};
use crate::support::{Folder, parse, run_at};

const SOLVE: &str = "`croupier solve --rules maxi_yatzy` makes";
const LONG: &str = "Grandmother's favourite row, which nobody else has ever scored";

fn odd_rules() -> Value {
    json!({"name": "<b>our_game</b>", "bonus": {"threshold": 6, "points": 9}, "rows": [
        {"name": "long", "label": LONG, "needs": "aaa", "pays": 1000, "plus": 1000},
        {"name": "sixes", "label": "\u{1b}[2J<script>", "face": 6},
        {"name": "=<i>blank", "label": " ", "pays": "all"},
        {"name": "wide", "label": "ヨットのフルハウス", "face": 2},
    ]})
}

fn open(home: &Folder, arguments: &str, rules: &Value) -> Terminal {
    let file = home.write("rules.json", rules.to_string());
    Terminal::open(home, &[&words(arguments)[..], &["--rules-file", &file]].concat())
}

#[test]
fn the_screens_are_as_in_their_snapshot() {
    let home = Folder::new();
    let maxi = |flags| Terminal::open(&home, &words(&format!("play --rules maxi_yatzy {flags}")));
    let one_row = json!({"name": "_", "rolls": 1, "rows": [{"name": "chance", "pays": "all"}]});
    let screens = [
        maxi("--seed 5 --player Ada --player Bob").type_in("\r6"),
        maxi("--real-dice --seats 6").text(),
        maxi("--real-dice --seats 3").type_in("\r\r3\r2\r"),
        open(&home, "play --seed 5 --player Ada --player Bob", &odd_rules()).press(ENTER),
        open(&home, "play --seed 5 --seats 1", &one_row).text(),
        Terminal::open(&home, &words("play --seed 5 --seats 2 --rules yatzy_forced")).press(DOWN),
    ];
    insta::assert_snapshot!(screens.join(&format!("{:=<80}\n", "")));
}

#[test]
fn the_longest_card_shows_every_number_at_every_size() {
    let row = |n| json!({"name": format!("r{n}"), "pays": 1000, "plus": 1000});
    let rules = json!({"name": "rich", "dice": 6, "rolls": 1, "saved_rolls": true, "order": "forced", "rows": Vec::from_iter((1..=20).map(row))});
    for seats in [1, 6] {
        let home = Folder::new();
        let mut table = open(&home, &format!("demo --delay 0 --seats {seats}"), &rules);
        table.wait_for("Game over");
        for (cols, rows) in [(81, 25), (140, 24), (80, 40), (200, 60), (80, 24)] {
            table.resize(30, 5);
            table.wait_for("needs 80×24");
            table.resize(cols, rows);
            let screen = table.wait_for("Game over");
            let (board, _) = screen.split_once("Game over").unwrap();
            let counts = [" 2000", " 40000"].map(|number| board.matches(number).count());
            assert_eq!(counts, [20 * seats, seats], "{screen}");
        }
    }
}

#[test]
fn an_unsolved_game_marks_its_estimates_and_says_what_makes_them_exact() {
    let home = Folder::new();
    let mut dealt = Terminal::open(&home, &words("play --rules maxi_yatzy --seed 1 --seats 1"));
    assert!(!dealt.text().contains(SOLVE));
    assert!(dealt.press("h").contains(SOLVE) && dealt.text().contains("(estimate)"));

    let mut real = Terminal::open(&home, &words("play --rules maxi_yatzy --real-dice"));
    assert!(real.type_in("333562").contains(SOLVE) && real.text().contains("Coach's estimate"));
    real.type_in("\r\r");
    let log = home.path("saves/000002-real-dice.jsonl");
    let review = |flags: &[&str]| {
        run_at(&home, &[&["review", log.to_str().unwrap()], flags].concat(), "").stdout
    };
    let text = review(&[]);
    assert!(text.contains(SOLVE) && text.lines().nth(2).unwrap().contains('~'), "{text}");
    assert_eq!(parse(&review(&["--json"]))["players"][0]["estimate"], true);
}

#[test]
fn a_game_of_own_rules_resumes_without_its_file_and_has_its_own_high_scores() {
    let home = Folder::new();
    let rules =
        json!({"name": "kiriki", "rows": [{"name": "a", "pays": "all"}, {"name": "b", "pays": 1}]});
    let mut table = open(&home, "play --player Ada", &rules);
    let before = table.press(ENTER);
    table.send("q");
    assert!(table.is_restored());
    std::fs::remove_file(home.path("rules.json")).unwrap();

    let mut table = Terminal::open(&home, &words("play --resume"));
    assert_eq!(table.text(), before);
    assert!(table.press(ENTER).contains("Ada takes place 1"));
    let scores = table.press(ENTER);
    assert!(scores.contains("High scores: kiriki#") && scores.contains("1  Ada"), "{scores}");
    assert!(table.type_in(" ns").contains("No ranked game has been played yet"));
}

#[test]
fn labels_and_names_stay_text_on_paper_and_in_a_review() {
    let home = Folder::new();
    let mut table = open(&home, "play --seed 5 --seats 1", &odd_rules());
    while !table.press(ENTER).contains("Game over") {}
    let log = home.path("saves/000001-dice.jsonl");
    let output = |command| {
        run_at(&home, &[&words(command)[..], &[log.to_str().unwrap()]].concat(), "").stdout
    };
    let [text, page, review] = ["print", "print --html", "review"].map(output);
    insta::assert_snapshot!(text);
    assert!(page.contains(LONG) && page.contains("<th>\\u{1b}[2J&lt;script&gt;</th>"));
    assert!(!["<script", "<b>", "\u{1b}"].iter().any(|markup| page.contains(markup)));
    assert!(review.contains("score =<i>blank") && !review.contains('\u{1b}'), "{review}");
}
