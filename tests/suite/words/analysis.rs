//! The hint to win under an analyst's control, near the end of a game, and in a review.

use serde_json::{Value, json};

use super::{notated, start, totals};
use crate::support::{Client, Folder, list, parse, run};

fn to_win(mut fields: Value) -> Value {
    (fields["cmd"], fields["objective"]) = (json!("hint"), json!("win"));
    fields
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// Plays the default hint for both seats until the state is as wanted.
fn play_until(seed: u64, is_wanted: impl Fn(&Value) -> bool) -> Option<Client> {
    let mut client = start(json!({"seed": seed, "players": [{}, {}]}));
    while client.state["over"] == false {
        if is_wanted(&client.state) {
            return Some(client);
        }
        let best = client.ok(json!({"cmd": "hint", "top": 1}))["best"].take();
        client.ok(best);
    }
    None
}

fn endgames(most_tiles: u64) -> impl Iterator<Item = Client> {
    let tiles = |state: &Value| -> u64 {
        list(&state["players"]).iter().map(|own| own["rack_size"].as_u64().unwrap()).sum()
    };
    (0..).filter_map(move |seed| {
        play_until(seed, |state| state["bag"] == 0 && tiles(state) <= most_tiles)
    })
}

#[test]
fn an_exact_line_ends_the_game_at_its_margin() {
    for mut client in endgames(8).take(6) {
        let (seat, log) = (client.state["seat"].as_u64().unwrap() as usize, client.log());
        let hint = client.ok(to_win(json!({"top": 3, "effort": 100})));
        assert_eq!(hint["exact"], true);
        for option in list(&hint["options"]) {
            client.ok(json!({"cmd": "load", "lines": log}));
            assert_eq!((&option["line"][0], number(&option["error"])), (&option["move"], 0.0));
            for action in list(&option["line"]) {
                client.ok(action.clone());
            }
            let totals = totals(&client.state);
            assert_eq!(
                (&client.state["over"], &json!(totals[seat] - totals[1 - seat])),
                (&json!(true), &option["margin"])
            );
        }
    }
}

/// The share of the draws that a play wins, by an exact endgame after each.
fn share_won(state: &Value, play: &Value) -> f64 {
    let unseen = state["unseen"].as_str().unwrap();
    let won = |(place, _)| {
        let other = format!("{}{}", &unseen[..place], &unseen[place + 1..]);
        let position = json!({
            "board": state["board"], "blanks": state["blanks"], "totals": totals(state), "racks": [state["rack"], other],
        });
        let mut client = start(json!({"position": position, "players": [{}, {}]}));
        client.ok(play.clone());
        let reply = client.ok(to_win(json!({"top": 1, "effort": 1000})));
        assert_eq!(reply["exact"], true);
        1.0 - number(&reply["options"][0]["value"])
    };
    unseen.char_indices().map(won).sum::<f64>() / unseen.len() as f64
}

#[test]
fn with_one_tile_in_the_bag_the_best_play_wins_the_most_draws() {
    let (mut checked, mut undecided) = (0, 0);
    // Racks of two or three tiles keep it quick. One tile that was laid goes back into the bag.
    for client in endgames(6).take(12) {
        let state = &client.state;
        let (rack, unseen) = (state["rack"].as_str().unwrap(), state["unseen"].as_str().unwrap());
        if unseen.len() < 2 {
            continue;
        }
        let position = json!({"board": state["board"], "blanks": state["blanks"], "racks": [rack, &unseen[1..]]});
        let mut client = start(json!({"position": position, "players": [{}, {}]}));
        let (state, hint) =
            (client.state.clone(), client.ok(to_win(json!({"top": 3, "effort": 100}))));
        assert_eq!((&state["bag"], &hint["exact"]), (&json!(1), &json!(true)));
        let plays = client.cmd("moves")["moves"].take();
        let plays = list(&plays).iter().filter(|own| own["move"]["cmd"] == "place");
        for play in plays.take(12) {
            let listed = list(&hint["options"]).iter().find(|own| own["move"] == play["move"]);
            let share = share_won(&state, &play["move"]);
            match listed {
                Some(option) => {
                    assert!((number(&option["value"]) - share).abs() < 1e-4, "{option}")
                }
                None => assert!(share < number(&hint["options"][2]["value"]) + 1e-4, "{play}"),
            }
            (checked, undecided) = (checked + 1, undecided + u32::from(share.fract() > 0.0));
        }
    }
    assert!(checked >= 40 && undecided >= 3, "{checked} {undecided}");
}

#[test]
fn just_the_candidates_are_compared_in_whatever_form_they_come() {
    let mut client = start(json!({"seed": 42}));
    let banzai = client.ok(json!({"cmd": "hint", "table": "main"}))["best"].take();
    let given =
        json!([banzai, "8H ZA", "-B", {"cmd": "pass"}, {"cmd": "place", "notation": "8H ZA"}]);
    let hint = client.ok(to_win(json!({"candidates": given, "effort": 1})));
    let options = list(&hint["options"]);
    let mut kinds: Vec<_> =
        options.iter().map(|own| own["move"]["cmd"].as_str().unwrap()).collect();
    kinds.sort_unstable();
    assert_eq!(kinds, ["exchange", "pass", "place", "place"]);
    assert!(options.iter().all(|own| (0.001..0.1).contains(&number(&own["error"]))), "{hint}");
    assert_eq!(
        list(&client.ok(to_win(json!({"candidates": 20, "effort": 1})))["options"]).len(),
        20
    );
}

#[test]
fn more_work_narrows_the_error_and_more_plies_widen_it() {
    let error = |effort, plies| {
        let asked = to_win(json!({"candidates": ["8H ZA"], "effort": effort, "plies": plies}));
        number(&start(json!({"seed": 42})).ok(asked)["options"][0]["error"])
    };
    assert!(error(4, 1) < 0.6 * error(1, 1) && error(1, 4) > 1.5 * error(1, 1));
}

#[test]
fn known_tiles_are_on_the_opponents_rack() {
    let chance = |known| {
        let asked = to_win(json!({"candidates": ["8H BANZAi"], "effort": 1, "known": known}));
        number(&start(json!({"seed": 42})).ok(asked)["options"][0]["value"])
    };
    assert!(chance("AEINRS?") + 0.2 < chance("UUVVWWQ"));
}

#[test]
fn what_cannot_be_analysed_is_refused() {
    let mut client = start(json!({"seed": 42}));
    for (command, code, cause) in [
        (to_win(json!({"candidates": ["8H ZA", "8H QI"]})), "missing_tile", "candidates[1]"),
        (to_win(json!({"candidates": ["8H ZB"]})), "unknown_word", "candidates[0]"),
        (to_win(json!({"candidates": [{"cmd": "undo"}]})), "invalid_value", "unknown move"),
        (to_win(json!({"candidates": []})), "invalid_value", "1 to 100"),
        (to_win(json!({"known": "z"})), "missing_tile", "no \"z\" is left"),
        (to_win(json!({"known": "eeeeeeee"})), "missing_tile", "only 7"),
        (json!({"cmd": "hint", "plies": 2}), "invalid_value", "needs a word game and"),
        (json!({"cmd": "review", "objective": "win", "known": "e"}), "invalid_value", "for a hint"),
    ] {
        let error = client.refused(command, code);
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
    assert_eq!(client.player(0)["assisted"], false);
}

#[test]
fn the_default_review_follows_an_exact_endgame() {
    let mut surprises = 0;
    for mut client in endgames(11).take(40) {
        let (by_equity, cgp) =
            (client.cmd("hint")["best"].take(), client.cmd("cgp")["text"].take());
        let best = client.ok(to_win(json!({"top": 1, "effort": 1})));
        let own = client.ok(to_win(json!({"candidates": [by_equity], "effort": 1})));
        let lost = number(&best["options"][0]["margin"]) - number(&own["options"][0]["margin"]);
        if best["exact"] == false || own["exact"] == false || lost == 0.0 {
            continue;
        }
        for (action, loss) in [(&best["best"], 0.0), (&by_equity, lost)] {
            let mut alone = start(json!({"cgp": cgp, "players": [{}, {}]}));
            alone.ok(action.clone());
            let decision = alone.cmd("review")["decisions"][0].take();
            assert_eq!((number(&decision["loss"]), &decision["line"][0]), (loss, &best["best"]));
        }
        surprises += 1;
    }
    assert!(surprises >= 2, "{surprises}");
}

/// Ada passes a bingo up for a phony, and Bo lets it stand.
fn careless_game() -> Client {
    let position = json!({"board": super::board(&[]), "racks": ["aeinrst", "dgloovw"]});
    let players = json!([{"name": "<b>Ada</b>"}, {"name": "Bo"}]);
    let mut client = start(json!({"position": position, "players": players, "challenges": true}));
    client.ok(notated("8H TRS"));
    client.ok(notated("J8 SLOW"));
    client
}

#[test]
fn a_review_marks_phonies_missed_challenges_and_missed_bingos() {
    for objective in ["score", "win"] {
        let review =
            careless_game().ok(json!({"cmd": "review", "objective": objective, "effort": 1}));
        let marks: Vec<_> = list(&review["decisions"]).iter().map(|own| &own["marks"]).collect();
        assert_eq!(marks, [&json!(["phony", "missed_bingo"]), &json!(["missed_challenge"])]);
    }
}

#[test]
fn a_challenge_gains_its_points_in_a_record_that_names_no_rule_and_stands_beside_candidates() {
    let record = "#player1 a A\n#player2 b B\n>a: EQSTVXZ 8H ZQXEVST +158 158\n#rack2 DGLOOVW\n";
    let withdrawn = record.replace("#rack2", ">a: EQSTVXZ -- -158 0\n#rack2");
    let mut client = Client::default();
    client.ok(json!({"cmd": "load", "text": withdrawn}));
    let review = client.ok(json!({"cmd": "review", "objective": "win", "effort": 1}));
    assert!(number(&review["decisions"][1]["value"]) > 0.4, "{review}");

    let ruled = format!("#description challenge-rule double\n{record}");
    client.ok(json!({"cmd": "load", "text": ruled}));
    let hint = client.ok(to_win(json!({"candidates": ["challenge", "-V", "pass"], "effort": 1})));
    let listed: Vec<_> = list(&hint["options"]).iter().map(|own| &own["move"]["cmd"]).collect();
    assert_eq!(listed, ["challenge", "exchange", "pass"]);
}

#[test]
fn a_loss_within_its_error_is_no_mistake() {
    let mut client = play_until(3, |state| state["moves_made"] == 14).unwrap();
    let review = client.ok(json!({"cmd": "review", "objective": "win", "effort": 1}));
    let decisions = list(&review["decisions"]);
    assert!(
        decisions
            .iter()
            .all(|own| own["mistake"] == (number(&own["loss"]) > number(&own["error"])))
    );
    assert!(decisions.iter().any(|own| number(&own["loss"]) > 0.0 && own["mistake"] == false));
    let counted: f64 = list(&review["players"]).iter().map(|own| number(&own["mistakes"])).sum();
    assert_eq!(counted as usize, decisions.iter().filter(|own| own["mistake"] == true).count());
}

#[test]
fn the_shell_reviews_to_win_and_writes_a_page_whose_names_stay_text() {
    let mut client = careless_game();
    let asked = client.ok(json!({"cmd": "review", "objective": "win", "effort": 1}));
    let log = client.ok(json!({"cmd": "log", "format": "log"}))["text"].take();
    let (folder, log) = (Folder::new(), log.as_str().unwrap());
    let printed =
        parse(&run(&["review", "--objective", "win", "--effort", "1", "--json", "-"], log).stdout);
    assert_eq!(printed["games"][0]["decisions"][0]["loss"], asked["decisions"][0]["loss"]);

    let page = run(&["review", "--html", "--effort", "1", "-"], log).stdout;
    assert!(page.contains("&lt;b&gt;Ada") && !page.contains("<b>Ada"));
    assert!(
        ["Chance to win", "missed bingo", r#"class="new""#].iter().all(|own| page.contains(own))
    );
    assert!(["<script", "src=", "href=", "url("].iter().all(|own| !page.contains(own)));
    let file = folder.write("game.jsonl", log);
    assert!(run(&["review", "--html", &file, &file], "").stderr.contains("one game, not 2"));
}
