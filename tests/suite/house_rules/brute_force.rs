//! Expectimax in `f64` over the whole rest of a game, with a memo and no other trick.

use std::collections::BTreeMap;
use std::rc::Rc;

use hashbrown::HashMap;

use super::model::{Card, Entry, Roll, Rules};

/// A move, whatever the places of its dice.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Move {
    Score(String),
    Keep(Vec<u32>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// The points still to come.
    Score,
    /// The chance to end with a lead of 0 or more.
    Target,
    /// The chance to end ahead of the rival, with half of a tie.
    Win,
}

/// A game as the seat to move sees it. Only `Goal::Win` has a rival.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub card: Card,
    pub rival: Option<Card>,
    /// The total less the rival's, or less the target.
    pub lead: i32,
}

/// The faces kept, and the rolls that they lead to with their chances.
type Keep = (Vec<u32>, Vec<(usize, f64)>);

/// Every roll of some dice, and every way to roll again. Each is known by its place in these lists.
pub struct Dice {
    rolls: Vec<Roll>,
    /// The first keeps none.
    keeps: Vec<Keep>,
    /// For each roll, the keeps that it allows.
    choices: Vec<Vec<usize>>,
}

/// Each sorted outcome of rolling `count` dice beside the `kept` ones, with its chance.
fn outcomes(kept: &[u32], count: usize) -> BTreeMap<Vec<u32>, f64> {
    if count == 0 {
        return BTreeMap::from([(kept.to_vec(), 1.0)]);
    }
    let mut chances = BTreeMap::new();
    for (faces, chance) in outcomes(kept, count - 1) {
        for face in 1..=6 {
            let mut faces = [&faces[..], &[face]].concat();
            faces.sort_unstable();
            *chances.entry(faces).or_default() += chance / 6.0;
        }
    }
    chances
}

impl Dice {
    pub fn new(rules: &Rules) -> Self {
        let rolls: Vec<_> = outcomes(&[], rules.dice).into_keys().collect();
        let mut choices = vec![Vec::new(); rolls.len()];
        let mut keeps = Vec::new();
        for kept in (0..rules.dice).flat_map(|count| outcomes(&[], count).into_keys()) {
            let next: Vec<_> = outcomes(&kept, rules.dice - kept.len())
                .into_iter()
                .map(|(faces, chance)| (rolls.binary_search(&faces).unwrap(), chance))
                .collect();
            // The rolls that a keep leads to are those that contain it.
            next.iter().for_each(|&(roll, _)| choices[roll].push(keeps.len()));
            keeps.push((kept, next));
        }
        Self { rolls: rolls.into_iter().map(|faces| rules.roll(faces)).collect(), keeps, choices }
    }
}

pub struct Solver<'a> {
    rules: &'a Rules,
    dice: &'a Dice,
    goal: Goal,
    memo: HashMap<(Position, u32), Rc<[f64]>>,
}

impl<'a> Solver<'a> {
    pub fn new(rules: &'a Rules, dice: &'a Dice, goal: Goal) -> Self {
        Self { rules, dice, goal, memo: HashMap::new() }
    }

    /// Every legal move with its value.
    pub fn options(
        &mut self,
        mut at: Position,
        faces: &[u32],
        rolls_left: u32,
    ) -> BTreeMap<Move, f64> {
        let Self { rules, dice, .. } = *self;
        at.card.repeats = 0;
        let roll = dice.rolls.iter().position(|roll| roll.faces == faces).unwrap();
        let mut options = BTreeMap::new();
        for entry in rules.entries(at.card, &dice.rolls[roll], rolls_left) {
            options.insert(Move::Score(rules.rows[entry.row].name.clone()), self.after(at, &entry));
        }
        if rolls_left > 0 {
            let values = self.keeps(at, rolls_left);
            for &keep in &dice.choices[roll] {
                options.insert(Move::Keep(dice.keeps[keep].0.clone()), values[keep]);
            }
        }
        options
    }

    /// The value of each keep, ahead of the first of `rolls` more rolls.
    fn keeps(&mut self, mut at: Position, rolls: u32) -> Rc<[f64]> {
        at.card.saved = 0;
        if let Some(values) = self.memo.get(&(at, rolls)) {
            return values.clone();
        }
        let Self { rules, dice, .. } = *self;
        // Longer runs of repeats are too rare to show in a hint's decimals.
        let most_repeats = 2 + rules.rolls * if rules.saved_rolls { rules.rolls } else { 1 };
        let mut best = vec![0.0_f64; dice.rolls.len()];
        let later = (rolls > 1).then(|| self.keeps(at, rolls - 1));
        for (index, roll) in dice.rolls.iter().enumerate() {
            for entry in rules.entries(at.card, roll, rolls - 1) {
                if entry.card.repeats <= most_repeats {
                    best[index] = best[index].max(self.after(at, &entry));
                }
            }
            if let Some(later) = &later {
                let keeps = dice.choices[index].iter().map(|&keep| later[keep]);
                best[index] = keeps.fold(best[index], f64::max);
            }
        }
        let mean = |next: &[(usize, f64)]| next.iter().map(|&(to, chance)| chance * best[to]).sum();
        let values: Rc<[f64]> = dice.keeps.iter().map(|(_, next)| mean(next)).collect();
        self.memo.insert((at, rolls), values.clone());
        values
    }

    /// The value of ending the turn with `entry`.
    fn after(&mut self, at: Position, entry: &Entry) -> f64 {
        let (card, lead) = (entry.card, at.lead + entry.gain() as i32);
        let is_full = self.rules.is_full(card);
        let rival = at.rival.filter(|&rival| !self.rules.is_full(rival));
        match (self.goal, rival) {
            (Goal::Score, _) if is_full => f64::from(entry.gain()),
            (Goal::Score, _) => f64::from(entry.gain()) + self.turn(Position { card, ..at }),
            (Goal::Target, _) if lead >= 0 => 1.0,
            (Goal::Target, _) if is_full => 0.0,
            (Goal::Win, Some(rival)) => {
                1.0 - self.turn(Position { card: rival, rival: Some(card), lead: -lead })
            }
            (Goal::Win, None) if is_full || lead > 0 => f64::from(lead.signum() + 1) / 2.0,
            _ => self.turn(Position { card, lead, ..at }),
        }
    }

    fn turn(&mut self, at: Position) -> f64 {
        self.keeps(at, self.rules.rolls + at.card.saved)[0]
    }
}
