//! A guess at the points still to come that needs no solve, for hints that cannot wait for one.
//!
//! With many rows open, a turn that fails in one row can go in another. So each row is valued as if
//! it alone got several tries, and more of them the more rows are open. Where rolls are saved, it
//! gets one try of more rolls instead.

use std::sync::Arc;

use super::card_state::CardState;
use super::spread::Spread;
use crate::dice::general::{RuleSet, Slot};
use crate::dice::rules::MAX_ROWS;
use crate::dice::solver::choices::Evaluator;
use crate::dice::solver::turn::{ANY_DICE, TurnValues};
use crate::dice::stage::RowEntry;

/// The tries that each other open row adds to a row's one. Fitted to solved games.
const TRIES_A_ROW: f64 = 0.36;
const MOST_TRIES: usize = (TRIES_A_ROW * MAX_ROWS as f64) as usize + 2;
/// Where rolls are saved, a row gets `factor × others^power` more rolls from the other open rows,
/// and `factor × open^power` from each saved one. Fitted to solved games.
const ROLLS_FROM_ROWS: (f64, f64) = (1.35, 0.444);
const ROLLS_FROM_SAVED: (f64, f64) = (1.068, -0.736);
/// A row that gains more between these rungs gets more of those rolls, by this power of its gain.
const LATE_RUNGS: [usize; 2] = [4, 12];
const GAIN_POWER: f64 = 0.539;
/// Where rolls are saved, the upper rows get this share of their rolls while the bonus goes well.
const EASE: f64 = 0.476;
/// When it goes badly they get `factor × (open / upper)^power` times their rolls, less one.
const PUSH: (f64, f64) = (1.37, 0.521);
/// The chance of the bonus is a blend of the two, with this weight for pushing.
const PUSH_WEIGHT: f64 = 0.6;
/// A player who steers by the bonus leaves the upper rows this share of their variance.
const STEERED_VARIANCE: f64 = 0.468;
const MOST_MORE_ROLLS: usize = 60;
/// How often a turn ends in all alike when the player also has other rows to fill, as a share of
/// how often a turn spent on it does.
const ALL_ALIKE_SHARE: f64 = 0.76;
/// A slight taste for risk. What it adds to a row's worth tells the row's variance.
const DARING: f64 = 0.001;

pub(crate) struct Pars {
    rules: Arc<RuleSet>,
    /// For each row, its points after one turn, and after each further try or roll.
    rows: Vec<Vec<Moments>>,
    /// What one more roll adds to a turn, on average over the rows. It is 0 unless rolls are saved.
    pub(in crate::dice) saved_roll: f64,
}

#[derive(Clone, Copy, Default)]
struct Moments {
    mean: f64,
    variance: f64,
}

impl Pars {
    pub(in crate::dice) fn new(rules: Arc<RuleSet>) -> Self {
        let row = |slot| {
            let means = ladder(&rules, slot, |points| points);
            let bold = ladder(&rules, slot, |points| libm::expm1(DARING * points));
            let moments = |(mean, bold)| Moments {
                mean,
                variance: 2.0 * (libm::log1p(bold) / DARING - mean) / DARING,
            };
            means.into_iter().zip(bold).map(moments).collect::<Vec<_>>()
        };
        let rows: Vec<_> = rules.slots().map(row).collect();
        let one_more =
            rows.iter().map(|row| row[1].mean - row[0].mean).sum::<f64>() / rows.len() as f64;
        Self { saved_roll: if rules.saves_rolls { one_more } else { 0.0 }, rules, rows }
    }

    /// The mean points of one turn spent on this row alone.
    pub(in crate::dice) fn par(&self, slot: Slot) -> f64 {
        self.rows[slot][0].mean
    }

    pub(super) fn spread(&self, state: CardState) -> Spread {
        let Moments { mean, variance } = self.to_come(state);
        Spread::new(mean as f32, variance as f32, 0.0)
    }

    /// The expected points after this turn.
    pub(super) fn evaluator(&self, state: CardState) -> impl Evaluator<Value = f64> {
        Guess(self, state)
    }

    /// How far up its ladder an average open row is taken to get.
    fn rung(&self, state: CardState) -> f64 {
        let open = state.stage.open_count().max(1) as f64;
        let scaled = |(factor, power), rows| factor * libm::pow(rows, power);
        match (self.rules.saves_rolls, self.rules.is_forced) {
            (false, false) => TRIES_A_ROW * (open - 1.0),
            (false, true) => 0.0,
            (true, is_forced) => {
                let from_rows = if is_forced { 0.0 } else { scaled(ROLLS_FROM_ROWS, open - 1.0) };
                let from_saved = f64::from(state.saved) * scaled(ROLLS_FROM_SAVED, open);
                from_rows + from_saved
            }
        }
    }

    /// Between two rungs, or near the top one.
    fn at(&self, slot: Slot, rung: f64) -> Moments {
        let rung = rung.min(self.rows[slot].len() as f64 - 1.001);
        let [lower, higher] = [0, 1].map(|more| self.rows[slot][rung as usize + more]);
        lower.times(1.0 - rung.fract()).plus(higher.times(rung.fract()))
    }

    fn bonus_chance(&self, state: CardState, rung: f64) -> f64 {
        let (stage, bonus) = (state.stage, &self.rules.bonus);
        let need = bonus.threshold as f32 - *bonus.sums(stage, state.shortfall).end() as f32 - 0.5;
        if need < 0.0 {
            return 1.0;
        }
        let upper = || stage.open_slots().filter(|&slot| bonus.counts(slot));
        let chance = |rung, variance_share: f64| {
            let sum =
                upper().map(|slot| self.at(slot, rung)).fold(Moments::default(), Moments::plus);
            f64::from(
                Spread::new(sum.mean as f32, (variance_share * sum.variance) as f32, 0.0)
                    .above(need),
            )
        };
        if !self.rules.saves_rolls {
            return chance(rung, 1.0);
        }
        let rows_for_each = stage.open_count() as f64 / upper().count().max(1) as f64;
        let pushed = (PUSH.0 * rung * libm::pow(rows_for_each, PUSH.1) - 1.0).max(0.0);
        (1.0 - PUSH_WEIGHT) * chance(EASE * rung, STEERED_VARIANCE)
            + PUSH_WEIGHT * chance(pushed, STEERED_VARIANCE)
    }

    fn to_come(&self, state: CardState) -> Moments {
        let (stage, rules, rung) = (state.stage, &*self.rules, self.rung(state));
        let gain = |slot: Slot| {
            self.rows[slot][LATE_RUNGS[1]].mean - self.rows[slot][LATE_RUNGS[0]].mean + 0.01
        };
        let mean_gain = rules
            .saves_rolls
            .then(|| stage.open_slots().map(gain).sum::<f64>() / stage.open_count() as f64);
        let row = |slot: Slot| {
            self.at(
                slot,
                mean_gain.map_or(rung, |mean| rung * libm::pow(gain(slot) / mean, GAIN_POWER)),
            )
        };
        let rows = stage.open_slots().map(row).fold(Moments::default(), Moments::plus);

        let bonus_chance = self.bonus_chance(state, rung);
        let bonus = Moments::of_prize(state.possible_bonus(rules).into(), bonus_chance, 1.0);

        let later_alikes = rules.all_alike.map_or_else(Moments::default, |rule| {
            let most = f64::from(rules.pay_table.most(rule.slot));
            // The first all alike comes halfway through the game, if it comes.
            let rewarded_share = match stage.is_open(rule.slot) {
                true => row(rule.slot).mean / (2.0 * most),
                false => f64::from(stage.is_rewarded),
            };
            let chance = ALL_ALIKE_SHARE * self.par(rule.slot) / most;
            Moments::of_prize(
                rules.reward().into(),
                chance,
                rewarded_share * stage.open_count() as f64,
            )
        });
        rows.plus(bonus).plus(later_alikes)
    }
}

/// The mean `worth` of one row's points after one turn, and after each further try or roll.
fn ladder(rules: &RuleSet, slot: Slot, worth: fn(f64) -> f64) -> Vec<f64> {
    let (mut turn, mut last) = (TurnValues::<_, ANY_DICE>::new(rules.keeps, 0.0), 0.0);
    let rungs = if rules.saves_rolls { MOST_MORE_ROLLS + 1 } else { MOST_TRIES };
    let rung = |rung| {
        let is_new_try = rung == 0 || !rules.saves_rolls;
        // A try ends in the row, unless the later tries are worth more.
        for (roll, _) in rules.keeps.rolls().filter(|_| is_new_try) {
            turn[roll] = worth(rules.pay_table.of_number(roll)[slot].into()).max(last);
        }
        for _ in 0..if is_new_try { rules.rolls - 1 } else { 1 } {
            turn.average_rolls();
            turn.choose_keeps();
        }
        last = turn.average_opening_roll();
        last
    };
    (0..rungs).map(rung).collect()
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

    fn after(&self, entry: RowEntry, rolls_left: u8) -> f64 {
        let Self(pars, state) = self;
        pars.to_come(state.after(&pars.rules, entry).saving(&pars.rules, rolls_left)).mean
    }
}

#[cfg(test)]
mod tests {
    use crate::dice::general::{DiceGame, RuleSet, Setup};
    use crate::dice::solver::Solutions;
    use crate::game::Goal;

    /// With `--ignored --nocapture` it prints the figures in `docs/strength.md`.
    #[test]
    #[ignore = "slow, so only CI runs it"]
    fn a_guess_is_near_the_solved_values_in_games_of_best_play() {
        for name in RuleSet::built_in_names() {
            let rules = RuleSet::built_in(name).unwrap();
            let solvers = Solutions::of_process().of(&rules);
            if !solvers.is_exact() {
                continue;
            }
            let (mut count, mut bias, mut error, mut loss) = (0.0, 0.0, 0.0, 0.0);
            for seed in 0..100 {
                let mut game = DiceGame::new(Setup::new(rules.clone(), seed)).unwrap();
                while let Some(view) = game.view() {
                    let (guess, exact) = (
                        solvers.guess(&view, Goal::Score),
                        solvers.odds(&view, Goal::Score).options,
                    );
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
