//! One table of an environment, and what may cut its game short.

use crate::Seat;
use crate::dice::general::{DiceGame, Move, Setup};
use crate::dice::numbering::Numbering;
use crate::dice::solver::TurnMemo;
use crate::game::Game;
use crate::table::Table;

/// So many tries of one illegal action in one position cut a game short. A policy that draws from
/// all actions alike finds a legal one first, in all but one position of fifty million.
const MOST_TRIES: usize = 32;

/// All that restores a game: its seed, every seat's actions, its steps, and its illegal tries.
pub type Saved = (u64, Vec<u8>, u64, Vec<u8>);

#[derive(Clone)]
pub(super) struct Episode {
    pub(super) table: Table<DiceGame>,
    /// The actions taken, legal or not.
    pub(super) steps: u64,
    most_steps: u64,
    /// The illegal actions since the last move.
    tries: Vec<u8>,
    pub(super) memo: TurnMemo,
}

impl Episode {
    pub(super) fn new(table: Table<DiceGame>, most_steps: u64) -> Self {
        Self { table, steps: 0, most_steps, tries: Vec::new(), memo: TurnMemo::default() }
    }

    pub(super) fn game(&self) -> &DiceGame {
        self.table.game()
    }

    /// Any computers before the first caller move at once.
    pub(super) fn restart(&mut self, seed: u64) {
        self.deal(seed);
        self.table.let_computers_play();
    }

    fn deal(&mut self, seed: u64) {
        let game = DiceGame::new(Setup { seed, ..self.game().setup().clone() });
        self.table.restart(game.expect("it started with another seed"));
        self.steps = 0;
        self.tries.clear();
    }

    /// Plays a caller's action and the computers' replies. Returns whether it was legal.
    pub(super) fn step(&mut self, numbering: Numbering, action: u8) -> bool {
        self.steps += 1;
        let is_legal = self.table.play(numbering.move_of(action)).is_ok();
        match is_legal {
            true => self.tries.clear(),
            false => self.tries.push(action),
        }
        is_legal
    }

    pub(super) fn is_over(&self) -> bool {
        self.game().seat().is_none()
    }

    pub(super) fn is_cut_short(&self) -> bool {
        let is_stuck = |last| self.tries.iter().filter(|&own| own == last).count() >= MOST_TRIES;
        self.steps >= self.most_steps || self.tries.last().is_some_and(is_stuck)
    }

    pub(super) fn has_ended(&self) -> bool {
        self.is_over() || self.is_cut_short()
    }

    pub(super) fn total(&self, seat: Seat) -> u32 {
        self.game().cards()[seat.index()].total()
    }

    /// The winners share 1 at the end.
    pub(super) fn prize(&self, seat: Seat) -> f64 {
        let winners = self.game().winners();
        if winners.contains(&seat) { 1.0 / winners.len() as f64 } else { 0.0 }
    }

    pub(super) fn save(&self, numbering: Numbering) -> Saved {
        let moves = self.table.steps().iter().filter_map(|step| Some(*step.played()?.0));
        let actions = moves.map(|own: Move| numbering.number_of(own) as u8).collect();
        (self.game().seed(), actions, self.steps, self.tries.clone())
    }

    /// `None` if an action does not fit.
    pub(super) fn restore(&mut self, numbering: Numbering, saved: Saved) -> Option<()> {
        let (seed, actions, steps, tries) = saved;
        self.deal(seed);
        (self.steps, self.tries) = (steps, tries);
        actions.into_iter().try_for_each(|action| self.table.apply(numbering.move_of(action)).ok())
    }
}
