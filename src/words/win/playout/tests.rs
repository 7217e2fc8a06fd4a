//! Plays the same games through a playout and through the real rules.

use super::*;
use crate::Seat;
use crate::chance::{Chance, Purpose};
use crate::game::Game;
use crate::words::config::{Field, WordRules};
use crate::words::leave_values::LeaveValues;
use crate::words::{Config, End, Outcome, SIZE, Setup, WordGame, WordList};

/// Two fields by two, so that games fill the board.
fn tiny() -> Config {
    let mut fields = [Field::Disabled; SIZE * SIZE];
    for index in [0, 1, SIZE, SIZE + 1] {
        fields[index] = Field::Plain;
    }
    let rules = WordRules { ends_on_full_board: true, pauses: 3, ..WordRules::default() };
    Config::new("tiny", Config::standard().alphabet.clone(), fields, rules).unwrap()
}

fn playing(game: &WordGame) -> Vec<Seat> {
    Seat::first(game.totals().len()).filter(|&seat| !game.resigned().has(seat)).collect()
}

/// A playout from `view` that is dealt the game's true racks.
fn dealt_like<'a>(game: &WordGame, view: &'a View) -> Playout<'a> {
    let mut bag = game.unseen(None);
    for tile in Seat::first(game.totals().len()).flat_map(|seat| game.rack(seat).iter()) {
        bag.remove(bag.binary_search(&tile).unwrap());
    }
    let others = playing(game).into_iter().filter(|&seat| seat != view.seat);
    let unseen: Vec<_> = others.flat_map(|seat| game.rack(seat).iter()).chain(bag).collect();
    let mut playout = Playout::new(view);
    playout.deal(view, &unseen);
    playout
}

/// The best move, or with a chance of `idleness` in ten an exchange or a pass.
fn choose(view: &View, idleness: u32, chance: &mut Chance) -> RatedMove {
    if chance.below(10) >= idleness {
        return view.ranking(1, &|_| true)[0];
    }
    let action = match view.may_exchange() && chance.below(2) == 0 {
        true => Move::Exchange(view.rack.iter().take(1 + chance.below(7) as usize).collect()),
        false => Move::Pass,
    };
    RatedMove { action, points: 0, equity: 0 }
}

/// Puts the tiles that the game drew where the playout draws next. It decides itself how many.
fn play_both(game: &mut WordGame, playout: &mut Playout<'_>, rated: RatedMove) {
    if let Outcome::Placed { drawn, .. } | Outcome::Exchanged { drawn } =
        game.play(rated.action).unwrap()
    {
        for tile in drawn.iter() {
            playout.bag.remove(playout.bag.iter().position(|&own| own == tile).unwrap());
        }
        let is_viewer = playout.seat == playout.viewer;
        let push = if is_viewer { VecDeque::push_front } else { VecDeque::push_back };
        drawn.iter().for_each(|tile| push(&mut playout.bag, tile));
    }
    playout.play(&rated);
}

fn assert_same_totals(game: &WordGame, playout: &Playout<'_>) {
    let totals: Vec<_> = playing(game).iter().map(|seat| game.totals()[seat.index()]).collect();
    assert_eq!(Vec::from_iter(playout.players.iter().map(|player| player.total)), totals);
}

fn assert_same_position(game: &WordGame, playout: &Playout<'_>) {
    let (view, seats) = (game.view().unwrap(), playing(game));
    assert_same_totals(game, playout);
    let racks: Vec<_> = seats.iter().map(|&seat| game.rack(seat)).collect();
    assert_eq!(Vec::from_iter(playout.players.iter().map(|player| player.rack)), racks);
    assert_eq!((seats[playout.seat], playout.bag.len()), (view.seat, view.bag));
    assert_eq!(playout.streaks.pauses, view.streaks.pauses);
    assert!(playout.streaks == view.streaks || view.bag == 0);
    // The playout updates its cross-checks play by play, and a view finds them afresh.
    let best = |cross_checks: &CrossChecks| {
        let plays =
            cross_checks.best_plays(&view.kit, &LeaveValues::zero(view.rack), 3, &|_| Some(0));
        (cross_checks.hash(), Vec::from_iter(plays.iter().map(|rated| rated.play)))
    };
    assert_eq!(best(&playout.cross_checks), best(&CrossChecks::new(&view.kit, &view.board)));
}

/// Returns how the game ended, and whether the playout stopped early, after one round of passes.
fn compare(setup: Setup, resigns: bool, idleness: u32) -> (End, bool) {
    let mut chance = Chance::new(setup.seed, Purpose::Bot, 0, 0);
    let mut game = WordGame::new(setup).unwrap();
    if resigns {
        game.resign(Seat(chance.below(3) as u8));
    }
    let start = game.view().unwrap();
    let mut playout = dealt_like(&game, &start);
    while !playout.is_over() {
        assert_same_position(&game, &playout);
        let view = game.view().unwrap();
        play_both(&mut game, &mut playout, choose(&view, idleness, &mut chance));
    }
    if game.is_closing() {
        // The game waits for a challenge. A playout that starts here must end as it does.
        let view = game.view().unwrap();
        let mut late = dealt_like(&game, &view);
        play_both(&mut game, &mut late, view.static_eval().pass());
        assert!(late.is_over());
        assert_same_totals(&game, &late);
    }
    let is_early = game.end().is_none();
    if is_early {
        assert_eq!((game.bag_size(), game.streaks().scoreless), (0, playing(&game).len() as u32));
    }
    while game.end().is_none() {
        game.play(Move::Pass).unwrap();
    }
    assert_same_totals(&game, &playout);
    (game.end().unwrap(), is_early)
}

#[test]
fn a_playout_follows_the_rules_of_the_game_to_every_kind_of_end() {
    let mut seen = Vec::new();
    for config in [Config::standard(), Config::built_in("small").unwrap(), tiny().into()] {
        let kit = Kit::new(config, WordList::english()).unwrap();
        for seed in 0..72 {
            let (seats, challenges) = (2 + seed as usize % 3, seed / 3 % 2 == 1);
            let (resigns, idleness) = (seats > 2 && seed / 6 % 2 == 1, seed as u32 / 12 % 3 * 3);
            let setup = Setup { seats, challenges, ..Setup::new(kit.clone(), seed) };
            seen.push(compare(setup, resigns, idleness));
        }
    }
    for end in [End::WentOut, End::FullBoard, End::Pauses, End::ScorelessTurns] {
        assert!(seen.contains(&(end, false)), "no game ended by {end:?}");
    }
    assert!(seen.iter().any(|&(_, is_early)| is_early), "no playout stopped early");
}
