//! Where a play puts its tiles.

use super::{Alphabet, Board, Direction, Laid, Refusal, SIZE, Square, Tiles, Word};

/// A whole word at its place, with the letters that are on the board already.
///
/// They are ordered across before down, then from the top left, then by their letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    pub(super) direction: Direction,
    pub(super) start: Square,
    pub(super) word: Word,
    /// Bit *i* says that letter *i* is a newly laid blank.
    pub(super) blanks: u16,
}

impl Placement {
    /// The square of the first letter.
    pub fn start(&self) -> Square {
        self.start
    }

    /// The way that the word reads.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// The offsets in the word of the blanks that the play lays.
    pub fn blanks(&self) -> impl Iterator<Item = usize> + use<> {
        let blanks = self.blanks;
        (0..SIZE).filter(move |offset| blanks >> offset & 1 == 1)
    }

    /// Reads a word as a player writes it. `blanks` may also point at blanks on the board.
    pub(crate) fn spelled(
        alphabet: &Alphabet,
        board: &Board,
        (start, direction): (Square, Direction),
        word: &str,
        blanks: &[usize],
    ) -> Result<Self, Refusal> {
        let letters = alphabet.read_letters(word)?;
        let squares: Vec<_> = start.onwards(direction).take(letters.len()).collect();
        if squares.len() < letters.len() {
            return Err(Refusal::OffBoard { length: letters.len(), room: squares.len() });
        }
        let mut placement =
            Self { direction, start, word: letters.into_iter().collect(), blanks: 0 };
        for &offset in blanks {
            let square = squares.get(offset);
            match board.at(*square.ok_or(Refusal::NoSuchOffset { offset, length: squares.len() })?)
            {
                None => placement.blanks |= 1 << offset,
                Some(Laid { is_blank: true, .. }) => {}
                Some(laid) => return Err(Refusal::occupied(squares[offset], laid, alphabet)),
            }
        }
        Ok(placement)
    }

    /// Finds the word that loose tiles make. A single tile reads the `preferred` way if it can.
    pub(crate) fn laying(
        alphabet: &Alphabet,
        board: &Board,
        tiles: &[(Square, Laid)],
        preferred: Direction,
    ) -> Result<Self, Refusal> {
        let mut after = board.clone();
        for &(square, laid) in tiles {
            if let Some(there) = after.at(square) {
                return Err(Refusal::occupied(square, there, alphabet));
            }
            after.set(square, Some(laid));
        }
        let squares = || tiles.iter().map(|&(square, _)| square);
        let (first, last) = squares().min().zip(squares().max()).ok_or(Refusal::NoNewTile)?;
        let in_row = squares().all(|square| square.y() == first.y());
        let in_column = squares().all(|square| square.x() == first.x());
        let direction = match (in_row, in_column) {
            (false, false) => return Err(Refusal::NotInLine),
            (true, false) => Direction::Across,
            (false, true) => Direction::Down,
            (true, true) if board.has_neighbour(first, preferred) => preferred,
            (true, true) => preferred.crossing(),
        };
        let mut between = first.onwards(direction).take_while(|&square| square < last);
        if let Some(square) = between.find(|&square| after.at(square).is_none()) {
            return Err(Refusal::Gap { square });
        }
        let start = after.word_start(first, direction);
        let mut placement = Self { direction, start, word: Word::new(), blanks: 0 };
        for square in start.onwards(direction) {
            let Some(laid) = after.at(square) else { break };
            let is_new_blank = laid.is_blank && board.at(square).is_none();
            placement.blanks |= u16::from(is_new_blank) << placement.word.len();
            placement.word.push(laid.letter);
        }
        Ok(placement)
    }

    /// Each letter with its square, as if all were newly laid.
    pub(crate) fn letters(&self) -> impl Iterator<Item = (Square, Laid)> + use<> {
        let blanks = self.blanks;
        let laid = move |(offset, letter)| Laid { letter, is_blank: blanks >> offset & 1_u16 == 1 };
        self.start.onwards(self.direction).zip(self.word.into_iter().enumerate().map(laid))
    }

    /// The tiles that this adds to `board`.
    pub(crate) fn new_on(&self, board: &Board) -> impl Iterator<Item = (Square, Laid)> {
        self.letters().filter(|&(square, _)| board.at(square).is_none())
    }

    /// What this takes from the rack.
    pub(super) fn tiles_for(&self, board: &Board) -> Tiles {
        self.new_on(board).map(|(_, laid)| laid.tile()).collect()
    }

    pub(super) fn lay_on(&self, board: &mut Board) {
        for (square, laid) in self.letters() {
            board.set(square, board.at(square).or(Some(laid)));
        }
    }
}
