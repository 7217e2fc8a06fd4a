//! A guess at the points still to come that needs no solve, for hints that cannot wait for one.
//!
//! With many rows open, a turn that fails in one row can go in another. So each row is valued as if
//! it alone got several tries, and more of them the more rows are open.

use super::card_state::CardState;
use super::spread::Spread;
use crate::dice::Rules;
use crate::dice::keeps::Keeps;
use crate::dice::pattern::FIVE_ALIKE_POINTS;
use crate::dice::rules::{BONUS_THRESHOLD, MAX_ROWS, Slot, UPPER_ROWS};
use crate::dice::solver::choices::Evaluator;
use crate::dice::solver::shortfall;
use crate::dice::solver::turn::TurnValues;
use crate::dice::stage::RowEntry;

/// The tries that each other open row adds to a row's one. Fitted to solved games.
const TRIES_A_ROW: f64 = 0.36;
const MOST_TRIES: usize = (TRIES_A_ROW * MAX_ROWS as f64) as usize + 2;
/// How often a turn ends in five alike when the player also has other rows to fill.
const FIVE_ALIKES_A_TURN: f64 = 0.035;
/// A slight taste for risk. What it adds to a row's worth tells the row's variance.
const DARING: f64 = 0.001;

/// For each row, its points after one try, two tries and so on.
pub(crate) struct Pars(Vec<[Moments; MOST_TRIES]>);

#[derive(Clone, Copy, Default)]
struct Moments {
    mean: f64,
    variance: f64,
}

impl Pars {
    pub(in crate::dice) fn new(rules: Rules) -> Self {
        let by_tries = |slot: Slot| {
            // A try ends in the row, unless the later tries are worth more.
            let best_try = |later: f64, worth: fn(f64) -> f64| {
                let mut turn = TurnValues::new(0.0);
                for (roll, _) in Keeps::get().rolls() {
                    let points = rules.pay_table().points_of_number(roll)[slot];
                    turn[roll] = worth(points.into()).max(later);
                }
                turn.play_out()
            };
            let (mut mean, mut bold) = (0.0, 0.0);
            std::array::from_fn(|_| {
                mean = best_try(mean, |points| points);
                bold = best_try(bold, |points| libm::expm1(DARING * points));
                Moments { mean, variance: 2.0 * (libm::log1p(bold) / DARING - mean) / DARING }
            })
        };
        Self(rules.slots().map(by_tries).collect())
    }

    /// The mean points of one turn spent on this row alone.
    pub(in crate::dice) fn par(&self, slot: Slot) -> f64 {
        self.0[slot][0].mean
    }

    pub(super) fn spread(&self, state: CardState) -> Spread {
        let Moments { mean, variance } = self.to_come(state);
        Spread::new(mean as f32, variance as f32, 0.0)
    }

    /// The expected points after this turn.
    pub(super) fn evaluator(&self, state: CardState) -> impl Evaluator<Value = f64> {
        Guess(self, state)
    }

    fn to_come(&self, state: CardState) -> Moments {
        let (stage, rules) = (state.stage, state.stage.rules);
        let more_tries = TRIES_A_ROW * stage.open_count().saturating_sub(1) as f64;
        let row = |slot: Slot| {
            let [fewer, more] = [0, 1].map(|more| self.0[slot][more_tries as usize + more]);
            fewer.times(1.0 - more_tries.fract()).plus(more.times(more_tries.fract()))
        };
        let rows = |is_upper: bool| {
            let slots = stage.open_slots().filter(|&slot| (slot < UPPER_ROWS) == is_upper);
            slots.map(row).fold(Moments::default(), Moments::plus)
        };

        let upper = rows(true);
        let upper_sum = *shortfall::upper_sums(stage, state.shortfall).end();
        let need = BONUS_THRESHOLD as f32 - upper_sum as f32 - 0.5;
        let bonus_chance = match need < 0.0 {
            true => 1.0,
            false => Spread::new(upper.mean as f32, upper.variance as f32, 0.0).above(need).into(),
        };
        let bonus = f64::from(state.possible_bonus());
        let bonus = Moments::of_prize(bonus, bonus_chance, 1.0);

        // The first five alike comes halfway through the game, if it comes.
        let rewarded_share = match rules.five_alike_slot() {
            slot if stage.is_open(slot) => row(slot).mean / f64::from(2 * FIVE_ALIKE_POINTS),
            _ => f64::from(stage.rewards_five_alike),
        };
        let turns = rewarded_share * stage.open_count() as f64;
        let reward = rules.later_five_alike_reward().into();
        upper.plus(rows(false)).plus(bonus).plus(Moments::of_prize(
            reward,
            FIVE_ALIKES_A_TURN,
            turns,
        ))
    }
}

impl Moments {
    /// Of so many tries, each with this chance of the prize.
    fn of_prize(prize: f64, chance: f64, tries: f64) -> Self {
        Self { mean: prize * chance, variance: prize * prize * chance * (1.0 - chance) }
            .times(tries)
    }

    fn plus(self, other: Self) -> Self {
        Self { mean: self.mean + other.mean, variance: self.variance + other.variance }
    }

    fn times(self, weight: f64) -> Self {
        Self { mean: self.mean * weight, variance: self.variance * weight }
    }
}

struct Guess<'a>(&'a Pars, CardState);

impl Evaluator for Guess<'_> {
    type Value = f64;

    fn after(&self, entry: RowEntry) -> f64 {
        self.0.to_come(self.1.after(entry)).mean
    }
}

#[cfg(test)]
mod tests {
    use crate::dice::{DiceGame, Rules, Setup, Solvers};
    use crate::game::Goal;

    /// With `--nocapture` it prints the figures in `docs/strength.md`.
    #[test]
    fn a_guess_is_near_the_solved_values_in_games_of_best_play() {
        let solvers = Solvers::of_process();
        for &rules in Rules::ALL {
            let (mut count, mut bias, mut error, mut loss) = (0.0, 0.0, 0.0, 0.0);
            for seed in 0..100 {
                let mut game = DiceGame::new(Setup::new(rules, seed)).unwrap();
                while let Some(view) = game.view() {
                    let (guess, exact) = (solvers.guess(&view, Goal::Score), view.hint());
                    let judged = view.judge(&exact, guess.options[0].action);
                    count += 1.0;
                    bias += guess.options[0].value - judged.best_value;
                    error += (guess.options[0].value - judged.best_value).abs();
                    loss += judged.best_value - judged.value;
                    game.play(judged.best).unwrap();
                }
            }
            let (bias, error, loss) = (bias / count, error / count, loss / 100.0);
            println!("{rules}: bias {bias:.1}, error {error:.1}, lost a game {loss:.1}");
            assert!(error < 6.0 && loss < 10.0, "{rules}");
        }
    }
}
