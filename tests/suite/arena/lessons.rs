//! What `review` teaches: where the points go, and the habit behind it.

use serde_json::{Value, json};

use super::{croupier, number, report};
use crate::support::{Client, Folder, list};

/// Picks a move, given the state and the hint's options.
type Habit = fn(&Value, &[Value]) -> Value;

fn kept_ones(state: &Value, action: &Value) -> usize {
    let holds = action["hold"].as_array().map_or(&[][..], Vec::as_slice);
    list(&state["dice"]).iter().zip(holds).filter(|&(face, hold)| face == 1 && hold == true).count()
}

fn never_a_pair_of_ones(state: &Value, options: &[Value]) -> Value {
    options.iter().find(|own| kept_ones(state, &own["move"]) < 2).unwrap()["move"].clone()
}

fn chance_at_once(state: &Value, options: &[Value]) -> Value {
    let is_due = options[0]["move"]["cmd"] == "score" && !state["open"]["chance"].is_null();
    if is_due { json!({"cmd": "score", "row": "chance"}) } else { options[0]["move"].clone() }
}

fn never_a_third_roll(state: &Value, options: &[Value]) -> Value {
    let is_allowed = |own: &&Value| state["rolls_left"] == 2 || own["move"]["cmd"] == "score";
    options.iter().find(is_allowed).unwrap()["move"].clone()
}

/// Best play but for the habit, and for a second-best move now and then.
fn write_games(folder: &Folder, name: &str, habit: Habit) {
    for seed in 0..30 {
        let mut client = Client::start(json!({"seed": seed, "players": [{"name": name}]}));
        while client.state["over"] == false {
            let hint = client.cmd("hint");
            let slips = client.state["moves_made"] == seed && list(&hint["options"]).len() > 20;
            client.ok(habit(&hint["state"], &list(&hint["options"])[usize::from(slips)..]));
        }
        let log = client.ok(json!({"cmd": "log", "format": "log"}))["text"].take();
        folder.write(&format!("{name}-{seed}.jsonl"), log.as_str().unwrap());
    }
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn a_planted_habit_is_named_first_and_every_table_adds_up_to_the_loss() {
    let folder = Folder::new();
    let planted: [(&str, Habit, &str); 3] = [
        ("a", never_a_pair_of_ones, "Breaks up a pair of ones"),
        ("b", chance_at_once, "Takes Chance too early"),
        ("c", never_a_third_roll, "Stops with rolls left"),
    ];
    planted.iter().for_each(|&(name, habit, _)| write_games(&folder, name, habit));
    let path = folder.path("");
    let review = report("review --summary", &[path.to_str().unwrap()]);
    for (player, (_, _, name)) in list(&review["players"]).iter().zip(planted) {
        let habit = &player["habits"][0];
        assert_eq!(habit["name"], name);
        assert!((number(&habit["loss_a_game"]) - number(&habit["loss"]) / 30.0).abs() < 1e-3);
        for table in ["by_kind", "by_row", "by_stage", "habits"] {
            let sum: f64 = list(&player[table]).iter().map(|own| number(&own["loss"])).sum();
            assert!((sum - number(&player["loss"])).abs() < 1e-3, "{table}");
        }

        let example = &habit["example"];
        let text = std::fs::read_to_string(example["file"].as_str().unwrap()).unwrap();
        let mut client = Client::default();
        client.ok(json!({"cmd": "load", "text": text, "upto": example["upto"]}));
        assert_eq!(client.cmd("hint")["best"], example["best"]);
    }

    let both = croupier("review --summary --player b --player a", &[path.to_str().unwrap()]).stdout;
    let line = |start| both.lines().find(|line| line.contains(start)).unwrap();
    assert_eq!(Vec::from_iter(line("Change").split_whitespace()), ["b", "a", "Change"]);
    let figures: Vec<f64> =
        line("Takes Chance").split_whitespace().filter_map(|own| own.parse().ok()).collect();
    assert!(figures[0] > 1.0 && (figures[1] - figures[0] - figures[2]).abs() < 0.011, "{both}");
}

#[test]
fn a_word_bot_that_only_counts_points_is_told_of_its_leaves() {
    let folder = Folder::new();
    let path = folder.path("");
    report(
        "match --game words --player greedy --player static --games 12 --seed 1 --log-dir",
        &[path.to_str().unwrap()],
    );
    let review = report(
        "review --summary --effort 1 --player greedy --player static",
        &[path.to_str().unwrap()],
    );
    let habits = |seat: usize| {
        Vec::from_iter(
            list(&review["players"][seat]["habits"])
                .iter()
                .map(|own| own["name"].as_str().unwrap()),
        )
    };
    assert_eq!(habits(0)[0], "Takes points and keeps a poor leave");
    assert!(habits(0).contains(&"Plays where an exchange is better"));
    assert_eq!(habits(1), ["Misplays the endgame"]);
}
