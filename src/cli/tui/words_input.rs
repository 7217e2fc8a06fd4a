//! What a person has picked for their next move at the word table.

use ratatui::crossterm::event::KeyCode;

use crate::host::Table;
use crate::words::config::Field;
use crate::words::{
    Alphabet, Board, Direction, Laid, Letter, Move, Placement, Refusal, Square, Tile, Tiles, View,
};

pub(super) struct WordsInput {
    pub(super) cursor: Square,
    pub(super) direction: Direction,
    /// The tiles on the board that are not yet played, in the order they were laid.
    pub(super) pending: Vec<(Square, Laid)>,
    /// The tiles to give up, while an exchange is being picked.
    pub(super) exchange: Option<Vec<Tile>>,
    /// The next letter is for a blank.
    pub(super) awaits_blank: bool,
}

impl WordsInput {
    pub(super) fn at(table: &Table) -> Self {
        let start = table.words().map(|game| game.config()).and_then(|config| {
            let first = || Square::all().find(|&square| config.field(square) != Field::Disabled);
            config.rules.start.map(|start| start.square).or_else(first)
        });
        Self {
            cursor: start.unwrap_or_default(),
            direction: Direction::Across,
            pending: Vec::new(),
            exchange: None,
            awaits_blank: false,
        }
    }

    pub(super) fn reset(&mut self) {
        (self.exchange, self.awaits_blank) = (None, false);
        self.pending.clear();
    }

    /// What is still on the rack.
    pub(super) fn rest_of(&self, rack: Tiles) -> Tiles {
        let picked = self
            .pending
            .iter()
            .map(|(_, laid)| laid.tile())
            .chain(self.exchange.iter().flatten().copied());
        rack.without(picked.collect())
    }

    pub(super) fn placement(&self, view: &View) -> Result<Placement, Refusal> {
        Placement::laying(
            &view.config().alphabet,
            view.tiles_on_board(),
            &self.pending,
            self.direction,
        )
    }

    /// Returns the move that the key makes, if it makes one, or what stands in its way.
    pub(super) fn press(&mut self, key: KeyCode, view: &View) -> Result<Option<Move>, String> {
        let mut shift = |direction, steps| {
            self.cursor = self.cursor.shifted(direction, steps).unwrap_or(self.cursor)
        };
        match key {
            KeyCode::Left => shift(Direction::Across, -1),
            KeyCode::Right => shift(Direction::Across, 1),
            KeyCode::Up => shift(Direction::Down, -1),
            KeyCode::Down => shift(Direction::Down, 1),
            KeyCode::Esc => self.reset(),
            KeyCode::Backspace => self.take_back(),
            KeyCode::Enter => return self.finish(view),
            KeyCode::Char(character) => return self.type_in(character, view),
            _ => {}
        }
        Ok(None)
    }

    /// A second click on a square turns the direction.
    pub(super) fn click(&mut self, square: Square) {
        if std::mem::replace(&mut self.cursor, square) == square {
            self.direction = self.direction.crossing();
        }
    }

    /// Sets up the best move, so that one key makes it. Returns what to say of it.
    pub(super) fn hint(&mut self, best: Move, view: &View) -> &'static str {
        self.reset();
        match best {
            Move::Place(placement) => {
                self.pending = placement.new_on(view.tiles_on_board()).collect();
                (self.cursor, self.direction) = (placement.start(), placement.direction());
                "Enter makes this play, and Esc takes it off"
            }
            Move::Exchange(tiles) => {
                self.exchange = Some(tiles.iter().collect());
                "Enter makes this exchange, and Esc drops it"
            }
            Move::Pass => "pass, with the . key",
            Move::Challenge => "challenge, with the ! key",
            Move::Rack(..) => "",
        }
    }

    fn type_in(&mut self, character: char, view: &View) -> Result<Option<Move>, String> {
        match (letter_of_key(&view.config().alphabet, character), character) {
            (Some(letter), _) if self.exchange.is_some() => self.give_up(letter.into(), view)?,
            (Some(letter), _) => self.lay(Laid { letter, is_blank: self.awaits_blank }, view)?,
            (None, '*') if self.exchange.is_some() => self.give_up(Tile::BLANK, view)?,
            (None, '*') => self.awaits_blank = true,
            (None, ' ') => self.direction = self.direction.crossing(),
            (None, '-') => {
                self.reset();
                self.exchange = Some(Vec::new());
            }
            (None, '.') => return Ok(Some(Move::Pass)),
            (None, '!') => return Ok(Some(Move::Challenge)),
            (None, _) => return Err(format!("\"{character}\" is no letter of this game")),
        }
        Ok(None)
    }

    /// A letter that is on the board already may be typed or left out.
    fn lay(&mut self, wanted: Laid, view: &View) -> Result<(), String> {
        self.awaits_blank = false;
        let board: &Board = view.tiles_on_board();
        let mut square = self.cursor;
        if board.at(square).is_none_or(|there| there.letter != wanted.letter) {
            let is_free = |&square: &Square| {
                board.at(square).is_none() && self.pending.iter().all(|&(own, _)| own != square)
            };
            square = square
                .onwards(self.direction)
                .find(is_free)
                .ok_or("there is no room for another tile")?;
            let mut choices = [wanted, Laid { is_blank: true, ..wanted }].into_iter();
            let laid = choices
                .find(|laid| self.holds(laid.tile(), view))
                .ok_or_else(|| missing(wanted.tile(), view))?;
            self.pending.push((square, laid));
        }
        self.cursor = square.shifted(self.direction, 1).unwrap_or(square);
        Ok(())
    }

    fn give_up(&mut self, tile: Tile, view: &View) -> Result<(), String> {
        if !self.holds(tile, view) {
            return Err(missing(tile, view));
        }
        self.exchange.get_or_insert_default().push(tile);
        Ok(())
    }

    fn holds(&self, tile: Tile, view: &View) -> bool {
        let (rack, rest) = (view.rack(), self.rest_of(view.rack()));
        let picked = self.pending.len() + self.exchange.as_ref().map_or(0, Vec::len);
        rest.iter().any(|own| own == tile) || picked - (rack.len() - rest.len()) < view.open_slots()
    }

    fn take_back(&mut self) {
        self.awaits_blank = false;
        if let Some(tiles) = &mut self.exchange {
            tiles.pop();
        } else if let Some((square, _)) = self.pending.pop() {
            self.cursor = square;
        }
    }

    fn finish(&self, view: &View) -> Result<Option<Move>, String> {
        match &self.exchange {
            Some(tiles) => Ok(Some(Move::Exchange(tiles.iter().copied().collect()))),
            None if self.pending.is_empty() => Ok(None),
            None => self
                .placement(view)
                .map(|placement| Some(Move::Place(placement)))
                .map_err(|why| why.to_string()),
        }
    }
}

/// The digits from 1 on stand for the tiles of several letters, as in Quackle.
pub(super) fn letter_of_key(alphabet: &Alphabet, key: char) -> Option<Letter> {
    let digraph = || alphabet.digraphs().nth(key.to_digit(10)?.checked_sub(1)? as usize);
    match alphabet.read_letters(&key.to_string()).as_deref() {
        Ok(&[letter]) => Some(letter),
        _ => digraph(),
    }
}

fn missing(tile: Tile, view: &View) -> String {
    format!(
        "the rack has no {} left",
        if tile == Tile::BLANK { "blank" } else { view.config().alphabet.show(tile) }
    )
}
