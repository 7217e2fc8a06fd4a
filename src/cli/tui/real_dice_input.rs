//! What a person has typed so far of a turn with real dice.

use ratatui::crossterm::event::KeyCode;

use super::canvas::Target;
use crate::dice::Face;
use crate::dice::general::{Dice, DiceGame, Hold, Move, Slot};
use crate::dice::rules::MAX_DICE;
use crate::host::{self, Advice};

const NO_ROLLS: &str = "no rolls are left: pick a row and press Enter, or U takes the roll back";

#[derive(Default)]
pub(super) struct RealDiceInput {
    /// The faces of the dice that were not kept.
    typed: Vec<Face>,
    /// The places of the dice that the person says they kept, in the order of saying.
    kept: Option<Vec<usize>>,
    /// Whether digits now name dice to keep.
    pub(super) is_keeping: bool,
}

/// What a key or a click asks of the table.
pub(super) enum Request {
    Play(Move),
    Pick(Slot),
    /// Ask for the points of a turn with no dice.
    Points(Slot),
    /// Take the last roll back, to mend its last face.
    Mend,
    Say(String),
}

/// What stands on the table beside the typing.
pub(super) struct Turn<'a> {
    pub(super) game: &'a DiceGame,
    pub(super) row: Option<Slot>,
    /// Best first.
    pub(super) advice: &'a [Advice],
}

impl RealDiceInput {
    /// As it was one key before `dice` were entered over those `before`.
    pub(super) fn before_last_face(before: Dice, dice: Dice, hold: Option<Hold>) -> Self {
        let in_new = hold.and_then(|hold| hold.moved(before, dice)).unwrap_or(Hold::NONE);
        let rolled = (0..dice.len()).filter(|&place| !in_new.holds(place));
        let mut typed: Vec<_> = rolled.map(|place| dice[place]).collect();
        typed.pop();
        Self { typed, kept: hold.map(places), is_keeping: false }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.typed.is_empty() && self.kept.is_none()
    }

    /// Whether a roll is being entered, so that the dice before it no longer count.
    pub(super) fn is_rolling(&self) -> bool {
        !self.is_empty() && !self.is_keeping
    }

    pub(super) fn has_typed(&self) -> bool {
        !self.typed.is_empty()
    }

    pub(super) fn keeps(&self, place: usize) -> bool {
        self.kept.as_ref().is_some_and(|kept| kept.contains(&place))
    }

    /// The roll so far. Kept dice stay in their places, and the typed ones fill the others.
    pub(super) fn faces(&self, game: &DiceGame) -> Vec<Option<Face>> {
        let mut typed = self.typed.iter().copied();
        let face = |place| if self.keeps(place) { Some(game.dice()[place]) } else { typed.next() };
        (0..game.rules().dice()).map(face).collect()
    }

    pub(super) fn missing(&self, game: &DiceGame) -> usize {
        self.faces(game).iter().filter(|face| face.is_none()).count()
    }

    pub(super) fn press(&mut self, key: KeyCode, turn: &Turn<'_>) -> Option<Request> {
        match key {
            KeyCode::Char(digit @ '0'..='9') => match Face::new(digit as u8 - b'0') {
                Some(face) if self.is_keeping => self.keep(face, turn.game),
                Some(face) => self.add(face, turn.game),
                None if turn.game.dice().is_empty() => {
                    say("a die shows 1 to 6. For points alone, first pick a row and press Enter")
                }
                None => say("a die shows 1 to 6"),
            },
            KeyCode::Backspace => self.erase(turn.game),
            KeyCode::Esc => self.restart(Self::default()),
            KeyCode::Enter | KeyCode::Char('k' | 'K') if self.is_keeping => {
                self.is_keeping = false;
                None
            }
            KeyCode::Char('k' | 'K') => refuse_keep(turn.game).or_else(|| {
                self.restart(Self { kept: Some(Vec::new()), is_keeping: true, ..Self::default() })
            }),
            KeyCode::Char('a' | 'A') => refuse_keep(turn.game).or_else(|| match turn.best() {
                Some(Move::Roll(hold)) => {
                    self.restart(Self { kept: Some(places(hold)), ..Self::default() })
                }
                _ => say("the advice is to write a row, and Enter does that"),
            }),
            KeyCode::Up | KeyCode::Down => turn.row_after(key == KeyCode::Down).map(Request::Pick),
            KeyCode::Enter => self.write(turn),
            _ => None,
        }
    }

    pub(super) fn click(&mut self, target: Target, turn: &Turn<'_>) -> Option<Request> {
        match target {
            Target::Die(place) if self.typed.is_empty() => {
                refuse_keep(turn.game).or_else(|| self.toggle(place, turn.game))
            }
            Target::Row(row) if turn.row == Some(row) => self.write(turn),
            Target::Row(row) => turn.rows().contains(&row).then_some(Request::Pick(row)),
            _ => None,
        }
    }

    fn restart(&mut self, new: Self) -> Option<Request> {
        *self = new;
        None
    }

    /// The last face enters the roll. It says what was kept only if the person did.
    fn add(&mut self, face: Face, game: &DiceGame) -> Option<Request> {
        if game.rolls_left() == 0 {
            return say(NO_ROLLS);
        }
        self.typed.push(face);
        let faces: Vec<Face> = self.faces(game).into_iter().collect::<Option<_>>()?;
        let held: [bool; MAX_DICE] = std::array::from_fn(|place| self.keeps(place));
        let hold = self.kept.as_ref().map(|_| Hold::of_places(&held));
        Some(Request::Play(Move::Enter { dice: Dice::new(&faces)?, hold }))
    }

    fn erase(&mut self, game: &DiceGame) -> Option<Request> {
        match &mut self.kept {
            _ if !self.typed.is_empty() => drop(self.typed.pop()),
            Some(kept) if self.is_keeping && !kept.is_empty() => drop(kept.pop()),
            Some(_) => *self = Self::default(),
            None => return (!game.dice().is_empty()).then_some(Request::Mend),
        }
        None
    }

    fn keep(&mut self, face: Face, game: &DiceGame) -> Option<Request> {
        let dice = game.dice();
        match (0..dice.len()).find(|&place| dice[place] == face && !self.keeps(place)) {
            Some(place) => self.toggle(place, game),
            None => say(format!("there is no {} left to keep", face.pips())),
        }
    }

    fn toggle(&mut self, place: usize, game: &DiceGame) -> Option<Request> {
        if !self.keeps(place) && self.missing(game) == 1 {
            return say("to keep them all, write a row");
        }
        let kept = self.kept.get_or_insert_default();
        match kept.iter().position(|&own| own == place) {
            Some(index) => drop(kept.remove(index)),
            None => kept.push(place),
        }
        self.kept.take_if(|kept| kept.is_empty() && !self.is_keeping);
        None
    }

    /// With no row picked it only picks one, since people end their typing with Enter by habit.
    fn write(&self, turn: &Turn<'_>) -> Option<Request> {
        match turn.row {
            _ if !self.is_empty() => say("this roll is not whole yet: type the rest, or press Esc"),
            None => turn.row_after(true).map(Request::Pick),
            Some(row) if turn.game.dice().is_empty() => Some(Request::Points(row)),
            Some(row) => Some(Request::Play(Move::Score(row))),
        }
    }
}

impl Turn<'_> {
    pub(super) fn best(&self) -> Option<Move> {
        self.moves().next()
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let own = |advice: &Advice| match advice.action {
            host::Move::Dice(own) => Some(own),
            _ => None,
        };
        self.advice.iter().filter_map(own)
    }

    /// Those that may be written, from the top.
    fn rows(&self) -> Vec<Slot> {
        let mut rows: Vec<_> = self.game.possible_entries().map(|entry| entry.slot).collect();
        rows.sort_unstable();
        rows.dedup();
        rows
    }

    /// The cursor comes up on the best row.
    fn row_after(&self, is_down: bool) -> Option<Slot> {
        let rows = self.rows();
        let Some(place) = rows.iter().position(|&row| Some(row) == self.row) else {
            let row = |own| if let Move::Score(row) = own { Some(row) } else { None };
            let end = if is_down { rows.first() } else { rows.last() };
            return self.moves().find_map(row).or(end.copied());
        };
        Some(rows[(place + if is_down { 1 } else { rows.len() - 1 }) % rows.len()])
    }
}

fn say(text: impl Into<String>) -> Option<Request> {
    Some(Request::Say(text.into()))
}

fn refuse_keep(game: &DiceGame) -> Option<Request> {
    match game.rolls_left() {
        _ if game.dice().is_empty() => say("first type the dice"),
        0 => say(NO_ROLLS),
        _ => None,
    }
}

fn places(hold: Hold) -> Vec<usize> {
    (0..MAX_DICE).filter(|&place| hold.holds(place)).collect()
}
