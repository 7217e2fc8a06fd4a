//! States that bots tend to get wrong. They are found in games between computers, so that they can
//! really happen under whatever rules are played.

use super::Venue;
use crate::chance::seed_in_run;
use crate::dice::general as dice;
use crate::host::{GameKind, Table};
use crate::words;

pub(super) const SEATS: usize = 2;
/// Both games have a bot of this name.
pub(super) const OPPONENT: &str = "greedy";
/// Some rules never lead to some of the states.
const MOST_GAMES: u64 = 150;

type Awkward<View> = (&'static str, fn(&View) -> bool);

const DICE: [Awkward<dice::View>; 7] = [
    ("The first roll of a game", |view| view.card().total() == 0),
    ("No rolls left", |view| view.rolls_left() == 0),
    ("All dice alike, with rolls left", |view| are_alike(view) && view.rolls_left() > 0),
    ("All dice alike for a second time", |view| are_alike(view) && view.card().stage().is_rewarded),
    ("Every open row pays 0", |view| {
        view.rolls_left() == 0 && view.open().count() > 1 && pays_nothing(view)
    }),
    ("One row left, which the dice do not fit", |view| {
        view.card().stage().open_count() == 1 && pays_nothing(view)
    }),
    ("Rolls saved from earlier turns", |view| view.card().saved_rolls() > 1),
];

const WORDS: [Awkward<words::View>; 8] = [
    ("An empty board", |view| view.totals() == [0; SEATS]),
    ("A play of the opponent's on the board", |view| view.totals() != [0; SEATS]),
    ("A blank on the rack", |view| blanks(view) == 1),
    ("Two blanks on the rack", |view| blanks(view) == 2),
    ("Too few tiles in the bag to exchange", |view| {
        let is_exchange = |own: &words::Move| matches!(own, words::Move::Exchange(_));
        view.bag() > 0 && !view.other_moves().iter().any(is_exchange)
    }),
    ("An empty bag", |view| view.bag() == 0),
    ("One tile left on the rack", |view| view.rack().len() == 1),
    ("No play at all", |view| view.rack().len() < 4 && view.best_plays(1).is_empty()),
];

fn are_alike(view: &dice::View) -> bool {
    view.dice().windows(2).all(|pair| pair[0] == pair[1])
}

fn pays_nothing(view: &dice::View) -> bool {
    view.open().all(|(_, points)| points == 0)
}

fn blanks(view: &words::View) -> usize {
    view.rack().iter().filter(|&tile| tile == words::Tile::BLANK).count()
}

/// A table in each such state that turned up, and what is awkward about it.
pub(super) fn find(venue: &Venue<'_>, seed: u64) -> Result<Vec<(&'static str, Table)>, String> {
    match venue.setup.kind() {
        // It goes for five alike, which `greedy` would hardly ever see.
        GameKind::Dice => search(venue, seed, "medium", &DICE, |table| table.dice()?.view()),
        GameKind::Words => search(venue, seed, OPPONENT, &WORDS, |table| table.words()?.view()),
    }
}

fn search<View>(
    venue: &Venue<'_>,
    seed: u64,
    bot: &str,
    wanted: &[Awkward<View>],
    view_of: fn(&Table) -> Option<View>,
) -> Result<Vec<(&'static str, Table)>, String> {
    let mut found = vec![None; wanted.len()];
    for game in 0..MOST_GAMES {
        let mut table = venue.table(seed_in_run(seed, game), &[(bot, Some(bot)); SEATS])?;
        while let Some(view) = view_of(&table) {
            for (&(what, holds), found) in wanted.iter().zip(&mut found) {
                if found.is_none() && holds(&view) {
                    *found = Some((what, table.clone()));
                }
            }
            table.step().map_err(|why| why.to_string())?;
        }
        if found.iter().all(Option::is_some) {
            break;
        }
    }
    Ok(found.into_iter().flatten().collect())
}
