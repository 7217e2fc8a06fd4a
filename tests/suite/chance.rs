//! The dice: fair, and fixed by the seed alone.

use croupier::dice::{Dice, DiceGame, Hold, Move, Rules, Setup};
use serde_json::{Value, json};

use crate::support::{Client, digits, faces, list, read};

/// Every roll of a game in which nothing is held, by turn, then seat, then roll.
fn all_rolls(seed: u64, seats: usize) -> Vec<Dice> {
    let mut setup = Setup::new(Rules::YahtzeePlain, seed);
    setup.seats = seats;
    let mut game = DiceGame::new(setup).unwrap();
    let mut rolls = Vec::new();
    while let Some(view) = game.view() {
        rolls.push(view.dice());
        let score = Move::Score(view.open().next().unwrap().0);
        game.play(if view.rolls_left() > 0 { Move::Roll(Hold::NONE) } else { score }).unwrap();
    }
    rolls
}

/// Pearson's test against equal counts, with a margin of five standard deviations each way.
#[track_caller]
fn assert_uniform(cells: usize, samples: impl Iterator<Item = usize>) {
    let mut counts = vec![0.0; cells];
    samples.for_each(|cell| counts[cell] += 1.0);
    let expected = counts.iter().sum::<f64>() / cells as f64;
    assert!(expected >= 5.0);
    let chi_square: f64 = counts.iter().map(|count| (count - expected).powi(2) / expected).sum();
    let freedom = (cells - 1) as f64;
    assert!(
        (chi_square - freedom).abs() < 5.0 * (2.0 * freedom).sqrt(),
        "{chi_square} for {freedom}"
    );
}

fn cell(dice: &[croupier::dice::Face]) -> usize {
    dice.iter().fold(0, |cell, face| cell * 6 + usize::from(face.pips() - 1))
}

#[test]
fn the_dice_are_fair_and_independent() {
    const SEATS: usize = 2;
    let rolls: Vec<_> = (0..5_000).flat_map(|seed| all_rolls(seed, SEATS)).collect();
    assert_uniform(7776, rolls.iter().map(|dice| cell(dice)));
    // The same dice one roll, one seat, one turn and one seed later.
    for lag in [1, 3, 3 * SEATS, 39 * SEATS] {
        let pairs = rolls.iter().zip(&rolls[lag..]);
        assert_uniform(1296, pairs.map(|(a, b)| cell(&[a[0], a[4], b[0], b[4]])));
    }
}

#[test]
fn a_seed_keeps_the_dice_in_the_docs() {
    let docs = read("docs/seeds.md");
    let rows = docs.lines().map(|line| line.split('|').map(str::trim).collect::<Vec<_>>());
    let vectors: Vec<_> =
        rows.filter(|cells| cells.len() == 8 && cells[1].parse::<u64>().is_ok()).collect();
    assert_eq!(vectors.len(), 6);
    for cells in vectors {
        let [seat, turn] = [cells[2], cells[3]].map(|number| number.parse::<usize>().unwrap());
        let rolls = all_rolls(cells[1].parse().unwrap(), 6);
        let found = rolls[((turn - 1) * 6 + seat) * 3..][..3]
            .iter()
            .map(|dice| dice.map(|face| face.pips().to_string()).concat());
        assert_eq!(found.collect::<Vec<_>>(), cells[4..7], "{cells:?}");
    }
}

#[test]
fn a_die_does_not_depend_on_what_is_held() {
    let roll = |hold: u32| {
        digits(&Client::start(json!({})).ok(json!({"cmd": "roll", "hold": hold}))["state"]["dice"])
    };
    let (first, second) = (digits(&Client::start(json!({})).state["dice"]), roll(0));
    for hold in 0..31 {
        let die = |place| {
            if hold >> place & 1 == 1 { &first[place..=place] } else { &second[place..=place] }
        };
        assert_eq!(roll(hold), (0..5).map(die).collect::<String>());
    }
}

#[test]
fn other_seats_hints_and_undo_leave_the_dice_alone() {
    let dice_of_seat_1 = |neighbour: &str, fidget: bool| {
        let mut client =
            Client::start(json!({"players": [{"bot": neighbour}, {}, {"bot": "random"}]}));
        let mut seen = Vec::new();
        while client.state["over"] == false {
            let row = client.open_rows()[0].to_string();
            if fidget {
                client.cmd("hint");
                client.score(&row);
                client.cmd("undo");
            }
            seen.push(client.cmd("roll")["steps"][0]["outcome"].clone());
            client.score(&row);
        }
        seen
    };
    assert_eq!(dice_of_seat_1("easy", true), dice_of_seat_1("optimal", false));
}

#[test]
fn a_position_gets_the_dice_of_its_turn() {
    let mut played = Client::start(json!({"script": faces("11111 11111")}));
    played.score("kiriki");
    played.score("kiriki");
    let placed = Client::start(json!({"position": {"cards": [{"kiriki": 100}]}}));
    assert_eq!(played.state["moves_made"], 2);
    played.state["moves_made"] = json!(0);
    assert_eq!(placed.state, played.state);
}

#[test]
fn a_script_is_dealt_to_the_rolled_dice_before_the_seed_takes_over() {
    let seeded = digits(&Client::start(json!({})).cmd("roll")["state"]["dice"]);
    let mut client = Client::start(json!({"script": faces("12345 66")}));
    assert_eq!(digits(&client.state["dice"]), "12345");
    client.ok(json!({"cmd": "roll", "keep": [2]}));
    assert_eq!(digits(&client.state["dice"]), format!("626{}", &seeded[3..]));
}

#[test]
fn a_picked_seed_is_reported_and_plays_the_same_game_again() {
    let mut client = Client::default();
    let players = json!([{"bot": "random"}, {"bot": "easy"}]);
    let mut start =
        |seed: &Value| client.ok(json!({"cmd": "new_game", "seed": seed, "players": players}));
    let first = start(&Value::Null);
    assert!(list(&first["steps"]).len() >= 26);
    assert_eq!(start(&first["seed"]), first);
    assert_ne!(start(&Value::Null)["seed"], first["seed"]);
    assert!(!first["state"].to_string().contains(first["seed"].as_str().unwrap()));
}
