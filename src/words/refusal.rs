//! The reasons for refusing a move.

use super::{Alphabet, Laid, Square, Tiles};
use crate::text::{join, printable};

/// Why a move is not allowed. None of these shows the rack.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// A character is no letter of this config.
    #[error("\"{}\" is not in the alphabet: {alphabet}", printable(&.character.to_string()))]
    UnknownLetter {
        /// The character.
        character: char,
        /// The names of all letters.
        alphabet: String,
    },
    /// More tiles are named than any rack holds.
    #[error("{count} tiles are more than any rack holds, which is {}", Tiles::CAPACITY)]
    TooManyTiles {
        /// How many were named.
        count: usize,
    },
    /// The word runs over the edge.
    #[error("the word runs off the board: it has {length} letters, and there is room for {room}")]
    OffBoard {
        /// The letters of the word.
        length: usize,
        /// The squares from its start to the edge.
        room: usize,
    },
    /// A blank is said to lie outside the word.
    #[error("a word of {length} letters has no offset {offset}; offsets count from 0")]
    NoSuchOffset {
        /// The offset that was given.
        offset: usize,
        /// The letters of the word.
        length: usize,
    },
    /// A tile would go on another.
    #[error("the field at {square} already holds \"{letter}\"")]
    Occupied {
        /// Where.
        square: Square,
        /// The letter that lies there.
        letter: char,
    },
    /// A tile would go on one of several letters.
    #[error("the field at {square} already holds \"{name}\"")]
    OccupiedByDigraph {
        /// Where.
        square: Square,
        /// The name of the letter that lies there.
        name: String,
    },
    /// A tile would go on a disabled field.
    #[error("the field at {square} is disabled")]
    DisabledField {
        /// Where.
        square: Square,
    },
    /// The tiles are in more than one row and more than one column.
    #[error("the tiles must lie in one row or one column")]
    NotInLine,
    /// The tiles leave a field empty between them.
    #[error("the tiles leave a gap at {square}")]
    Gap {
        /// The first empty field.
        square: Square,
    },
    /// The move names no tile of the rack.
    #[error("the move takes no tile from the rack; to do nothing, pass")]
    NoNewTile,
    /// The word goes on into tiles on the board.
    #[error("with the tiles beside it the word is \"{word}\", from {start}; give all of it")]
    NotWhole {
        /// The whole word.
        word: String,
        /// Its first square.
        start: Square,
    },
    /// The word has one letter.
    #[error("a word has two letters or more; give a single tile with the word that it extends")]
    TooShort,
    /// The play touches no tile on the board.
    #[error("the play is not connected: it must touch a tile on the board")]
    NotConnected,
    /// The opening misses a flexible start field.
    #[error("the opening must cover the start field at {square}")]
    MustCoverStart {
        /// The start field.
        square: Square,
    },
    /// The opening does not begin on a fixed start field.
    #[error("the opening must begin on the start field at {square}")]
    MustBeginAtStart {
        /// The start field.
        square: Square,
    },
    /// The rack lacks tiles that the move takes.
    #[error("the rack is missing \"{tiles}\"")]
    MissingTiles {
        /// Those tiles, with `?` for a blank.
        tiles: String,
    },
    /// The play makes words that the list lacks.
    #[error("not in the word list {list}: {}", join(.words))]
    UnknownWords {
        /// Those words.
        words: Vec<String>,
        /// The name of the list.
        list: String,
    },
    /// The bag has too few tiles for an exchange.
    #[error("an exchange needs {needed} tiles in the bag, and it has {left}")]
    BagTooLow {
        /// The fewest that allow one.
        needed: usize,
        /// The tiles in the bag.
        left: usize,
    },
    /// This game has no challenges.
    #[error("challenges are off in this game")]
    ChallengesOff,
    /// The last move was no play.
    #[error("only a play can be challenged, and only by the very next move")]
    NothingToChallenge,
    /// The last play ends the game unless it is challenged.
    #[error("the last play ends the game; challenge it, or pass to accept it")]
    ChallengeOrPass,
    /// A text is not a play as players write it. This says why.
    #[error("{0}")]
    Notation(String),
    /// The move says what only a real board could decide.
    #[error("the seed deals these tiles, and the rules score them")]
    DealtBySeed,
    /// The move gives its time, and the game has no clock.
    #[error("this game has no clock")]
    NoClock,
    /// A hint needs tiles, and none of the rack are known.
    #[error("no tile of the rack is known")]
    NoRack,
    /// More tiles are named than this rack holds.
    #[error("the rack holds only {size} tiles")]
    RackTooSmall {
        /// How many it holds.
        size: usize,
    },
    /// Real tiles are named that the set has no more of.
    #[error(
        "no \"{tiles}\" is left: the set's are all on the board, or known to be on other racks"
    )]
    NoneLeft {
        /// Those tiles, with `?` for a blank.
        tiles: String,
    },
}

impl Refusal {
    pub(super) fn occupied(square: Square, there: Laid, alphabet: &Alphabet) -> Self {
        let name = alphabet.name(there.letter);
        match name.parse() {
            Ok(letter) => Self::Occupied { square, letter },
            Err(_) => Self::OccupiedByDigraph { square, name: name.into() },
        }
    }
}
