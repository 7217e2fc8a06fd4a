//! Random small rule files, played at random, with every hint held against brute force.

use std::cell::RefCell;
use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestError, TestRunner};
use serde_json::{Value, json};

use super::brute_force::{Dice, Goal, Move, Position, Solver};
use super::model::{Card, Entry, Row, Rules};
use crate::arena::number;
use crate::properties::cases;
use crate::support::{Client, digits, faces, list};

/// The test fails unless each of these comes up in five positions.
const FEATURES: [&str; 32] = [
    "five dice",
    "six dice",
    "one roll",
    "four rolls",
    "forced order",
    "a saved roll",
    "a face row below another kind",
    "two rows of one face",
    "a bonus earned",
    "a pattern of letters and digits",
    "a list of patterns",
    "pays a number",
    "pays all",
    "pays matched",
    "plus",
    "extra",
    "a repeat",
    "a repeat with saved rolls",
    "a repeat in forced order",
    "a free joker",
    "a forced joker that bars a row",
    "a joker with saved rolls",
    "a joker in forced order",
    "a joker after a zero",
    "a target in doubt",
    "a target with saved rolls",
    "a target with repeats",
    "a target with jokers",
    "a last seat in doubt",
    "a duel in doubt",
    "a duel with repeats",
    "a duel with jokers",
];

fn row_of(needs: impl Strategy<Value = Value>, least: u32) -> impl Strategy<Value = Value> {
    let pays = prop_oneof![
        (least..30).prop_map(|points| json!(points)),
        Just(json!("all")),
        Just(json!("matched"))
    ];
    (needs, pays, weighted(0.3, 0..12_u32))
        .prop_map(|(needs, pays, plus)| json!({"needs": needs, "pays": pays, "plus": plus}))
}

fn row(dice: usize) -> impl Strategy<Value = Value> {
    let symbols: Vec<_> = "aaaAbbbc123456".chars().collect();
    let pattern = vec(select(symbols), 1..=dice).prop_map(String::from_iter);
    let needs = prop_oneof![
        1 => Just(Value::Null),
        3 => pattern.clone().prop_map(Value::from),
        2 => vec(pattern, 1..=3).prop_map(Value::from),
    ];
    let face = select(&[1, 2, 2, 3, 4, 5, 5, 6][..]).prop_map(|face| json!({"face": face}));
    prop_oneof![face, row_of(needs, 0)]
}

/// A row that pays for some roll of all alike, though perhaps not only for those, nor for each.
fn all_alike_row(dice: usize) -> impl Strategy<Value = Value> {
    let all = "a".repeat(dice);
    let needs =
        vec![json!(all), json!([all, "1234"]), json!("aaa a"), json!(["555", "aa2"]), Value::Null];
    row_of(select(needs), 1)
}

fn rule_file(again: Option<&str>, saved_rolls: bool, order: &str) -> impl Strategy<Value = Value> {
    let dice = select(&[5_usize, 5, 6][..]);
    let rows = dice.prop_flat_map(|dice| (Just(dice), vec(row(dice), 1..=3), all_alike_row(dice)));
    let bonus = weighted(0.8, (any::<Index>(), 1..40));
    (rows, any::<Index>(), select(&[0, 7, 20][..]), 1..=4, bonus).prop_map(
        move |((dice, mut rows, special), place, extra, rolls, bonus)| {
            // In forced order, nothing could follow an all-alike row at the bottom.
            let place = place.index(rows.len() + usize::from(order == "free"));
            rows.insert(place, special);
            for (place, row) in rows.iter_mut().enumerate() {
                row["name"] = json!(format!("row{place}"));
            }
            let faces: u64 = rows.iter().filter_map(|row| row["face"].as_u64()).sum();
            let bonus = bonus.filter(|_| faces > 0).map(|(share, points)| {
                json!({"threshold": 1 + share.index(dice * faces as usize), "points": points})
            });
            let all_alike = again
                .map(|again| json!({"row": rows[place]["name"], "again": again, "extra": extra}));
            json!({
                "name": "random", "dice": dice, "rolls": rolls, "saved_rolls": saved_rolls,
                "order": order, "bonus": bonus, "all_alike": all_alike, "rows": rows,
            })
        },
    )
}

/// Faces in runs, so that all alike is common.
fn script() -> impl Strategy<Value = Vec<u32>> {
    let run = (1..=6_u32, select(&[1, 1, 1, 2, 2, 3, 11, 17][..]));
    vec(run, 40).prop_map(|runs| runs.into_iter().flat_map(|(face, n)| vec![face; n]).collect())
}

fn sorted(mut faces: Vec<u32>) -> Vec<u32> {
    faces.sort_unstable();
    faces
}

/// What to do in a position, if the rules allow it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Plan {
    Roll,
    Score,
    /// Put points in the all-alike row, so that repeats and jokers come up, or repeat them.
    Reward,
}

/// A game in the engine, and the same game in the model.
struct Twins<'a> {
    rules: &'a Rules,
    client: Client,
    cards: Vec<Card>,
    totals: Vec<i32>,
    seat: usize,
    rolls_left: u32,
}

impl Twins<'_> {
    fn faces(&self) -> Vec<u32> {
        faces(&digits(&self.client.state["dice"]))
    }

    fn entries(&self) -> Vec<Entry> {
        self.rules.entries(self.cards[self.seat], &self.rules.roll(self.faces()), self.rolls_left)
    }

    fn read_move(&self, command: &Value) -> Move {
        if let Some(row) = command["row"].as_str() {
            return Move::Score(row.into());
        }
        let dice = self.faces().into_iter().zip(list(&command["hold"]));
        Move::Keep(sorted(dice.filter(|(_, held)| **held == true).map(|(face, _)| face).collect()))
    }

    fn check_state(&self) {
        let state = &self.client.state;
        let named = |entry: &Entry| (self.rules.rows[entry.row].name.clone(), entry.points);
        assert_eq!(state["open"], self.entries().iter().map(named).collect::<Value>(), "{state}");
        assert_eq!([&state["seat"], &state["rolls_left"]], [self.seat, self.rolls_left as usize]);
        for (seat, card) in self.cards.iter().enumerate() {
            let saved =
                if seat == self.seat { card.saved.min(self.rolls_left) } else { card.saved };
            let saved = json!(self.rules.saved_rolls.then_some(saved));
            assert_eq!(self.client.player(seat)["saved_rolls"], saved, "{state}");
        }
    }

    /// Holds the moves and values of `hint` against the solver's, and returns the best value.
    fn check_hint(&self, hint: &Value, solver: &mut Solver, at: Position, tolerance: f64) -> f64 {
        let expected = solver.options(at, &sorted(self.faces()), self.rolls_left);
        let so_far = if hint["objective"] == "score" { self.totals[self.seat] } else { 0 };
        let options = list(&hint["options"]);
        let mut moves: Vec<_> = options.iter().map(|own| self.read_move(&own["move"])).collect();
        for (action, option) in moves.iter().zip(options) {
            let expected = f64::from(so_far) + expected.get(action).unwrap_or(&f64::NAN);
            let error = number(&option["value"]) - expected;
            assert!(error.abs() < tolerance, "{action:?} is worth {expected}, but: {hint}");
        }
        moves.sort();
        assert!(moves.iter().eq(expected.keys()), "{:?}, but: {hint}", expected.keys());
        assert!(options.is_sorted_by(|a, b| number(&a["value"]) >= number(&b["value"])));
        number(&options[0]["value"])
    }

    fn play(&mut self, plan: Plan, choice: usize) {
        if plan == Plan::Roll && self.rolls_left > 0 {
            self.client.ok(json!({"cmd": "roll", "hold": choice % ((1 << self.rules.dice) - 1)}));
            self.rolls_left -= 1;
            return;
        }
        let entries = self.entries();
        let rewarding = entries.iter().rfind(|entry| plan == Plan::Reward && entry.card.rewarded);
        let entry = rewarding.unwrap_or(&entries[choice % entries.len()]);
        let outcome = self.client.score(&self.rules.rows[entry.row].name);
        self.cards[self.seat] = entry.card;
        self.totals[self.seat] += entry.gain() as i32;
        assert_eq!(
            ["points", "bonus", "extra", "total"].map(|name| &outcome[name]),
            [entry.points, entry.bonus, entry.extra, self.totals[self.seat] as u32]
        );
        let next = (self.seat + 1) % self.cards.len();
        if !self.rules.is_full(self.cards[next]) {
            self.seat = next;
        }
        self.rolls_left = self.rules.rolls - 1 + self.cards[self.seat].saved;
    }

    /// Which of the `FEATURES` of the rules bear on the move at hand.
    fn features(&self) -> Vec<(&'static str, bool)> {
        let (rules, card, entries) = (self.rules, self.cards[self.seat], self.entries());
        let any = |test: &dyn Fn(&Entry) -> bool| entries.iter().any(test);
        let paying = |test: &dyn Fn(&Row) -> bool| {
            any(&|entry| entry.points > 0 && test(&rules.rows[entry.row]))
        };
        let is_mixed = |pattern: &Vec<char>| {
            pattern.iter().any(char::is_ascii_digit) && pattern.iter().any(char::is_ascii_lowercase)
        };
        let open_faces: Vec<_> = rules.open(card).iter().map(|&row| rules.rows[row].face).collect();
        let upper = sorted(open_faces.iter().flatten().copied().collect());
        let (repeat, joker) = (any(&|entry| entry.card.repeats > 0), any(&|entry| entry.is_joker));
        let (forced, saved) = (rules.order == "forced", card.saved > 0);
        let is_barred = !forced && entries.len() < open_faces.len();
        vec![
            ("five dice", rules.dice == 5),
            ("six dice", rules.dice == 6),
            ("one roll", rules.rolls == 1),
            ("four rolls", rules.rolls == 4),
            ("forced order", forced && open_faces.len() > 1),
            ("a saved roll", saved),
            ("a face row below another kind", !open_faces.is_sorted_by_key(Option::is_none)),
            ("two rows of one face", upper.windows(2).any(|pair| pair[0] == pair[1])),
            ("a bonus earned", any(&|entry| entry.bonus > 0)),
            ("a pattern of letters and digits", paying(&|row| row.patterns().iter().any(is_mixed))),
            ("a list of patterns", paying(&|row| row.patterns().len() > 1)),
            ("pays a number", paying(&|row| row.pays.is_number())),
            ("pays all", paying(&|row| row.pays == "all")),
            ("pays matched", paying(&|row| row.pays == "matched")),
            ("plus", paying(&|row| row.plus > Some(0))),
            ("extra", any(&|entry| entry.extra > 0)),
            ("a repeat", repeat),
            ("a repeat with saved rolls", repeat && saved),
            ("a repeat in forced order", repeat && forced),
            ("a free joker", joker && rules.again() == "free_joker"),
            ("a forced joker that bars a row", joker && is_barred),
            ("a joker with saved rolls", joker && saved),
            ("a joker in forced order", joker && forced),
            ("a joker after a zero", joker && !card.rewarded),
        ]
    }
}

/// Plays one game for two, and returns the features of each of its positions.
///
/// Chances need a state for each total, so targets are checked with at most `target_rows` open.
fn check_game(
    file: &Value,
    script: &[u32],
    choices: &[(Plan, usize, i32)],
    target_rows: usize,
) -> Vec<&'static str> {
    let rules: Rules = serde_json::from_value(file.clone()).unwrap();
    let dice = Dice::new(&rules);
    let [mut for_score, mut for_target, mut for_win] =
        [Goal::Score, Goal::Target, Goal::Win].map(|goal| Solver::new(&rules, &dice, goal));
    let mut game = Twins {
        rules: &rules,
        client: Client::start(json!({"rules": file, "script": script, "players": [{}, {}]})),
        cards: vec![Card::default(); 2],
        totals: vec![0; 2],
        seat: 0,
        rolls_left: rules.rolls - 1,
    };
    let (repeats, jokers) = (rules.again() == "repeat", rules.again().ends_with("joker"));
    let in_doubt = |chance: f64| (0.01..0.99).contains(&chance);
    let mut seen = Vec::new();
    for &(plan, choice, offset) in choices {
        game.check_state();
        seen.extend(game.features());
        let (card, total) = (game.cards[game.seat], game.totals[game.seat]);
        let (rival, rival_total) = (game.cards[1 - game.seat], game.totals[1 - game.seat]);
        let [open, rival_open] = [card, rival].map(|card| rules.open(card).len());
        let alone = |lead| Position { card, rival: None, lead };

        let hint = game.client.cmd("hint");
        assert_eq!(hint["exact"], true);
        let expected = game.check_hint(&hint, &mut for_score, alone(0), 0.002);

        let target = (expected as i32 + offset).max(0);
        let hint = game.client.ok(json!({"cmd": "hint", "objective": "target", "target": target}));
        if hint["exact"] == true && open <= target_rows {
            let chance = game.check_hint(&hint, &mut for_target, alone(total - target), 0.000_1);
            let tests = in_doubt(chance);
            seen.extend([
                ("a target in doubt", tests),
                ("a target with saved rolls", tests && card.saved > 0),
                ("a target with repeats", tests && repeats && card.rewarded),
                ("a target with jokers", tests && jokers && card.rewarded),
            ]);
        }

        let hint = game.client.ok(json!({"cmd": "hint", "objective": "win"}));
        let most_open = if repeats {
            2
        } else if rules.saved_rolls {
            3
        } else {
            4
        };
        let is_duel = rival_open > 0;
        let is_endless = is_duel && repeats && rules.saved_rolls;
        if hint["exact"] == true && open + rival_open <= most_open && !is_endless {
            let at = Position { card, rival: Some(rival), lead: total - rival_total };
            let tolerance = if is_duel { 0.000_5 } else { 0.000_1 };
            let tests = in_doubt(game.check_hint(&hint, &mut for_win, at, tolerance));
            let rewarded = card.rewarded || rival.rewarded;
            seen.extend([
                ("a last seat in doubt", tests && !is_duel),
                ("a duel in doubt", tests && is_duel),
                ("a duel with repeats", tests && is_duel && repeats && rewarded),
                ("a duel with jokers", tests && is_duel && jokers && rewarded),
            ]);
        }

        game.play(plan, choice);
        let is_over = game.cards.iter().all(|&card| rules.is_full(card));
        assert_eq!(game.client.state["over"], is_over);
        if is_over {
            break;
        }
    }
    seen.into_iter().filter(|&(_, is_seen)| is_seen).map(|(feature, _)| feature).collect()
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn hints_under_random_rules_agree_with_brute_force() {
    let counts = RefCell::new(BTreeMap::from(FEATURES.map(|feature| (feature, 0))));
    // Every mixture gets its own cases, since chance alone would leave some out.
    let mixtures = [None, Some("repeat"), Some("free_joker"), Some("forced_joker")]
        .into_iter()
        .flat_map(|again| [false, true].map(|saved_rolls| (again, saved_rolls)))
        .flat_map(|(again, saved)| ["free", "forced"].map(|order| (again, saved, order)));
    for (seed, (again, saved_rolls, order)) in (1..).zip(mixtures) {
        let plan = select(&[Plan::Roll, Plan::Score, Plan::Reward][..]);
        let choices = vec((plan, any::<usize>(), -10..15), 30).no_shrink();
        let games = (rule_file(again, saved_rolls, order), script().no_shrink(), choices);
        let count = match (again, saved_rolls, order) {
            (Some("forced_joker"), false, "free") => 20,
            (None, ..) | (_, true, _) => 3,
            _ => 9,
        };
        let target_rows = if again == Some("repeat") && saved_rolls { 2 } else { 3 };
        let config =
            ProptestConfig { rng_seed: RngSeed::Fixed(seed), max_shrink_iters: 30, ..cases(count) };
        let result = TestRunner::new(config).run(&games, |(file, script, choices)| {
            for feature in check_game(&file, &script, &choices, target_rows) {
                *counts.borrow_mut().get_mut(feature).unwrap() += 1;
            }
            Ok(())
        });
        if let Err(TestError::Fail(reason, (file, ..))) = &result {
            panic!("{reason}\nunder {file}");
        }
        result.unwrap();
    }
    let counts = counts.into_inner();
    println!("{counts:?}");
    assert!(counts.values().all(|&count| count >= 5), "{counts:#?}");
}

#[test]
fn repeats_save_rolls_only_up_to_the_limit() {
    let file = json!({
        "name": "hoard", "dice": 5, "rolls": 3, "saved_rolls": true, "order": "free",
        "all_alike": {"row": "five", "again": "repeat", "extra": 0},
        "rows": [{"name": "ones", "face": 1}, {"name": "five", "needs": "aaaaa", "pays": 9}],
    });
    // The fourth repeat fills the store.
    let seen = check_game(&file, &[4; 80], &[(Plan::Reward, 0, 0); 16], 2);
    assert_eq!(seen.iter().filter(|&&seen| seen == "a repeat with saved rolls").count(), 14);
}

/// The engine treats a target with more than five open rows in another way.
#[test]
#[ignore = "slow, so only CI runs it"]
fn targets_agree_with_brute_force_on_longer_cards_of_small_numbers() {
    for (again, dice, saved_rolls, order) in [
        ("repeat", 5, false, "free"),
        ("forced_joker", 5, false, "free"),
        ("free_joker", 6, true, "forced"),
    ] {
        let file = json!({
            "name": "long", "dice": dice, "rolls": 2, "saved_rolls": saved_rolls, "order": order,
            "bonus": {"threshold": 4, "points": 3},
            "all_alike": {"row": "many", "again": again, "extra": 2},
            "rows": [
                {"name": "many", "needs": "aaaa", "pays": 3},
                {"name": "ones", "face": 1},
                {"name": "run", "needs": ["123", "456"], "pays": 2},
                {"name": "twos", "face": 2},
                {"name": "pairs", "needs": "aabb", "pays": 1},
                {"name": "sixes", "needs": "66", "pays": 1},
                {"name": "low", "needs": "12", "pays": "matched"},
            ],
        });
        let choices = [Plan::Reward, Plan::Roll, Plan::Roll].map(|plan| (plan, 1, 1));
        let seen = check_game(&file, &[2; 17], &choices, 7);
        assert_eq!(seen.iter().filter(|&&seen| seen == "a target in doubt").count(), 3);
    }
}
