//! A program that uses every public item of Croupier 0.1.0. It must always compile.
//!
//! There is a function for each type. A pattern with no `..`, or a match with no `_`, also shows
//! that the type has not grown where users may list all its parts.

#![allow(dead_code, deprecated, clippy::all, reason = "it is only compiled, and is never edited")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use croupier::{Engine, Seat};

/// The traits that the compiler gives, and that a new private field can take away.
trait Plain: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Plain for T {}

macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {{
        fn check<T: 'static + $($traits)+>() {}
        check::<$type>();
    }};
}

fn is<T>(_: T) {}

fn engine() {
    implements!(Engine: Send + Unpin + Default + Debug);
    let _: fn() -> Engine = Engine::new;
    let _: fn(&mut Engine, &str) -> String = Engine::answer;
    fn serve(it: &mut Engine, input: impl io::Read, output: impl io::Write) -> io::Result<()> {
        Engine::serve(it, input, output)
    }
}

fn seat() {
    implements!(Seat: Plain + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display);
    let _: fn(Seat) -> usize = Seat::index;
}

mod dice {
    use croupier::dice::{
        Advice, Card, Dice, DiceGame, Face, Hold, Move, Odds, Outcome, Position, Refusal, Row,
        Rules, Setup, SetupError, View,
    };

    use super::*;

    fn advice() {
        implements!(Advice: Plain + Clone + Copy + Debug + PartialEq);
        let _: fn(Advice) -> Move = |it| it.action;
        let _: fn(Advice) -> f64 = |it| it.value;
    }

    fn card() {
        implements!(Card: Plain + Clone + Copy + Debug + PartialEq + Eq);
        fn rows(it: &Card) -> impl Iterator<Item = (Row, Option<u32>)> + Send + Sync {
            Card::rows(it)
        }
        let _: fn(&Card, Row) -> Option<u32> = Card::get;
        let _: fn(&Card) -> u32 = Card::upper_sum;
        let _: fn(&Card) -> u32 = Card::bonus;
        let _: fn(&Card) -> u32 = Card::upper_total;
        let _: fn(&Card) -> u32 = Card::lower_total;
        let _: fn(&Card) -> u32 = Card::extra;
        let _: fn(&Card) -> u32 = Card::total;
        let _: fn(&Card) -> u32 = Card::turns;
        let _: fn(&Card) -> bool = Card::is_finished;
    }

    fn dice() {
        let _: fn(Dice) -> [Face; 5] = |same| same;
    }

    fn dice_game() {
        implements!(DiceGame: Plain + Clone + Debug + PartialEq + Eq);
        let _: fn(Setup) -> Result<DiceGame, SetupError> = DiceGame::new;
        let _: fn(&DiceGame) -> &Setup = DiceGame::setup;
        let _: fn(&DiceGame) -> &[Card] = DiceGame::cards;
        let _: fn(&DiceGame) -> Option<Seat> = DiceGame::seat;
        let _: fn(&DiceGame) -> Option<View> = DiceGame::view;
        let _: fn(&DiceGame) -> Vec<Seat> = DiceGame::winners;
        let _: fn(&mut DiceGame, Move) -> Result<Outcome, Refusal> = DiceGame::play;
    }

    fn face() {
        implements!(Face: Plain + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash);
        let _ = |it: Face| match it {
            Face::One => {}
            Face::Two => {}
            Face::Three => {}
            Face::Four => {}
            Face::Five => {}
            Face::Six => {}
        };
        const _: [Face; 6] = Face::ALL;
        let _: fn(u8) -> Option<Face> = Face::new;
        const fn pips(it: Face) -> u8 {
            Face::pips(it)
        }
    }

    fn hold() {
        implements!(Hold: Plain + Clone + Copy + Debug + Default + PartialEq + Eq + Hash + From<[bool; 5]>);
        const _: Hold = Hold::NONE;
        let _: fn(u8) -> Option<Hold> = Hold::from_bits;
        let _: fn(&[Face], Dice) -> Option<Hold> = Hold::keeping;
        let _: fn(Hold) -> [bool; 5] = Hold::places;
    }

    fn r#move() {
        implements!(Move: Plain + Clone + Copy + Debug + PartialEq + Eq + Hash);
        let _ = |it: Move| match it {
            Move::Roll(value) => is::<Hold>(value),
            Move::Score(value) => is::<Row>(value),
        };
    }

    fn odds() {
        implements!(Odds: Plain + Clone + Debug + PartialEq);
        let _: fn(Odds) -> Vec<Advice> = |it| it.options;
        let _: fn(Odds) -> bool = |it| it.exact;
    }

    fn outcome() {
        implements!(Outcome: Plain + Clone + Copy + Debug + PartialEq + Eq);
        let _ = |it: Outcome| match it {
            Outcome::Rolled { before, dice, rolls_left, .. } => {
                is::<(Dice, Dice, u8)>((before, dice, rolls_left))
            }
            Outcome::Scored { dice, points, bonus, extra, repeat, total, .. } => {
                is::<(Dice, u32, u32, u32, bool, u32)>((dice, points, bonus, extra, repeat, total))
            }
        };
    }

    fn position() {
        implements!(Position: Plain + Clone + Debug + Default + PartialEq + Eq);
        let _: fn(Position) -> Vec<Vec<(Row, u32)>> = |it| it.cards;
        let _: fn(Position) -> Option<Vec<u32>> = |it| it.extras;
        let _: fn(Position) -> Option<usize> = |it| it.seat;
        let _: fn(Position) -> Option<Dice> = |it| it.dice;
        let _: fn(Position) -> Option<u8> = |it| it.rolls_left;
    }

    fn refusal() {
        implements!(Refusal: Plain + Clone + Debug + PartialEq + Eq + Error + Display);
        let _ = |it: Refusal| match it {
            Refusal::GameOver => {}
            Refusal::NoRollsLeft { open } => is::<Vec<Row>>(open),
            Refusal::AllHeld => {}
            Refusal::NoSuchRow { rules, row, open } => {
                is::<(Rules, Row, Vec<Row>)>((rules, row, open))
            }
            Refusal::RowFilled { row, open } => is::<(Row, Vec<Row>)>((row, open)),
            Refusal::JokerForced { row, open } => is::<(Row, Vec<Row>)>((row, open)),
            _ => {}
        };
    }

    fn row() {
        implements!(Row: Plain + Clone + Copy + Debug + PartialEq + Eq + Hash + Display);
        let _ = |it: Row| match it {
            Row::Ones => {}
            Row::Twos => {}
            Row::Threes => {}
            Row::Fours => {}
            Row::Fives => {}
            Row::Sixes => {}
            Row::OnePair => {}
            Row::TwoPairs => {}
            Row::ThreeOfAKind => {}
            Row::FourOfAKind => {}
            Row::FullHouse => {}
            Row::SmallStraight => {}
            Row::LargeStraight => {}
            Row::Kiriki => {}
            Row::Yahtzee => {}
            Row::Yatzy => {}
            Row::Chance => {}
            _ => {}
        };
        let _: fn(Row) -> &'static str = Row::name;
        let _: fn(Row) -> &'static str = Row::label;
    }

    fn rules() {
        implements!(Rules: Plain + Clone + Copy + Debug + Default + PartialEq + Eq + Hash + Display);
        let _ = |it: Rules| match it {
            Rules::Kiriki => {}
            Rules::YahtzeePlain => {}
            Rules::YahtzeeFreeJoker => {}
            Rules::Yahtzee => {}
            Rules::Yatzy => {}
            _ => {}
        };
        const _: &[Rules] = Rules::ALL;
        let _: fn(Rules) -> &'static str = Rules::name;
        fn rows(it: Rules) -> impl Iterator<Item = Row> + Send + Sync + use<> {
            Rules::rows(it)
        }
    }

    fn setup() {
        implements!(Setup: Plain + Clone + Debug + PartialEq + Eq);
        let _: fn(Setup) -> Rules = |it| it.rules;
        let _: fn(Setup) -> u64 = |it| it.seed;
        let _: fn(Setup) -> usize = |it| it.seats;
        let _: fn(Setup) -> Option<Position> = |it| it.position;
        let _: fn(Setup) -> Vec<Face> = |it| it.script;
        let _: fn(Rules, u64) -> Setup = Setup::new;
    }

    fn setup_error() {
        implements!(SetupError: Plain + Clone + Debug + PartialEq + Eq + Error + Display);
        let _ = |it: SetupError| match it {
            SetupError::Seats(value) => is::<usize>(value),
            SetupError::Position(value) => is::<String>(value),
            _ => {}
        };
    }

    fn view() {
        implements!(View: Plain + Clone + Copy + Debug + PartialEq + Eq);
        let _: fn(&View) -> Rules = View::rules;
        let _: fn(&View) -> &Card = View::card;
        let _: fn(&View) -> &[Card] = View::cards;
        let _: fn(&View) -> Seat = View::seat;
        let _: fn(&View) -> Dice = View::dice;
        let _: fn(&View) -> u8 = View::rolls_left;
        fn open(it: &View) -> impl Iterator<Item = (Row, u32)> + Send + Sync + use<> {
            View::open(it)
        }
        fn moves(it: &View) -> impl Iterator<Item = Move> + Send + Sync + use<> {
            View::moves(it)
        }
        let _: fn(&View) -> Vec<Advice> = View::hint;
        let _: fn(&View, u32) -> Odds = View::odds_to_reach;
        let _: fn(&View) -> Odds = View::odds_to_win;
    }

    #[test]
    fn a_face_casts_to_its_pips() {
        assert_eq!(Face::ALL.map(|face| face as u8), [1, 2, 3, 4, 5, 6]);
    }
}

mod words {
    use croupier::words::{
        Advice, Config, Direction, Effort, End, FileError, Formed, Kit, Move, Odds, Outcome,
        Placement, Play, Position, Refusal, Score, Setup, SetupError, Square, Tiles, View,
        WordGame, WordList,
    };

    use super::*;

    fn advice() {
        implements!(Advice: Plain + Clone + Copy + Debug + PartialEq);
        let _: fn(Advice) -> Move = |it| it.action;
        let _: fn(Advice) -> Option<i64> = |it| it.points;
        let _: fn(Advice) -> f64 = |it| it.value;
        let _: fn(Advice) -> Option<i64> = |it| it.margin;
    }

    fn config() {
        implements!(Config: Plain + Clone + Debug + PartialEq + Eq);
        let _: fn(&str) -> Option<Arc<Config>> = Config::built_in;
        let _: fn(&str, &[u8]) -> Result<Config, FileError> = Config::from_xml;
        let _: fn(&Config) -> &str = Config::name;
        let _: fn(&Config, &Placement) -> String = Config::word;
        let _: fn(&Config, Tiles) -> String = Config::letters;
    }

    fn direction() {
        implements!(Direction: Plain + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash);
        let _ = |it: Direction| match it {
            Direction::Across => {}
            Direction::Down => {}
        };
    }

    fn effort() {
        implements!(Effort: Plain + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Default);
        let _: fn(u32) -> Effort = Effort::new;
    }

    fn end() {
        implements!(End: Plain + Clone + Copy + Debug + PartialEq + Eq);
        let _ = |it: End| match it {
            End::WentOut => {}
            End::FullBoard => {}
            End::Pauses => {}
            End::ScorelessTurns => {}
            _ => {}
        };
    }

    fn file_error() {
        implements!(FileError: Plain + Clone + Debug + PartialEq + Eq + Display + Error);
        let _: fn(FileError) -> Option<usize> = |it| it.line;
        let _: fn(FileError) -> String = |it| it.message;
    }

    fn formed() {
        implements!(Formed: Plain + Clone + Debug + PartialEq + Eq);
        let _: fn(Formed) -> String = |it| it.word;
        let _: fn(Formed) -> Square = |it| it.start;
        let _: fn(Formed) -> Direction = |it| it.direction;
        let _: fn(Formed) -> i64 = |it| it.points;
    }

    fn kit() {
        implements!(Kit: Plain + Clone + Debug + PartialEq + Eq);
        let _: fn() -> Kit = Kit::standard;
        fn new(config: impl Into<Arc<Config>>, list: &WordList) -> Result<Kit, FileError> {
            Kit::new(config, list)
        }
        let _: fn(&Kit, &[u8]) -> Result<Kit, FileError> = Kit::with_leaves;
        let _: fn(&Kit) -> &Config = Kit::config;
        let _: fn(&Kit, &str) -> bool = Kit::has_word;
    }

    fn r#move() {
        implements!(Move: Plain + Clone + Copy + Debug + PartialEq + Eq + Hash);
        let _ = |it: Move| match it {
            Move::Place(value) => is::<Placement>(value),
            Move::Exchange(value) => is::<Tiles>(value),
            Move::Pass => {}
            Move::Challenge => {}
            _ => {}
        };
    }

    fn odds() {
        implements!(Odds: Plain + Clone + Debug + PartialEq);
        let _: fn(Odds) -> Vec<Advice> = |it| it.options;
        let _: fn(Odds) -> bool = |it| it.exact;
    }

    fn outcome() {
        implements!(Outcome: Plain + Clone + Debug + PartialEq + Eq);
        let _ = |it: Outcome| match it {
            Outcome::Placed { score, total, drawn, .. } => {
                is::<(Score, i64, Tiles)>((score, total, drawn))
            }
            Outcome::Exchanged { drawn, .. } => is::<Tiles>(drawn),
            Outcome::Passed { pauses, .. } => is::<u32>(pauses),
            Outcome::Challenged { against, upheld, unknown, total, .. } => {
                is::<(Seat, bool, Vec<String>, i64)>((against, upheld, unknown, total))
            }
            _ => {}
        };
    }

    fn placement() {
        implements!(Placement: Plain + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash);
        let _: fn(&Placement) -> Square = Placement::start;
        let _: fn(&Placement) -> Direction = Placement::direction;
        fn blanks(it: &Placement) -> impl Iterator<Item = usize> + Send + Sync + use<> {
            Placement::blanks(it)
        }
    }

    fn play() {
        implements!(Play: Plain + Clone + Copy + Debug + PartialEq + Eq);
        let _: fn(Play) -> Placement = |it| it.placement;
        let _: fn(Play) -> i64 = |it| it.points;
    }

    fn position() {
        implements!(Position: Plain + Clone + Debug + Default + PartialEq + Eq);
        let _: fn(Position) -> Vec<String> = |it| it.board;
        let _: fn(Position) -> Vec<Square> = |it| it.blanks;
        let _: fn(Position) -> Vec<Option<String>> = |it| it.racks;
        let _: fn(Position) -> Vec<i64> = |it| it.totals;
        let _: fn(Position) -> usize = |it| it.seat;
    }

    fn refusal() {
        implements!(Refusal: Plain + Clone + Debug + PartialEq + Eq + Error + Display);
        let _ = |it: Refusal| match it {
            Refusal::GameOver => {}
            Refusal::UnknownLetter { character, alphabet } => {
                is::<(char, String)>((character, alphabet))
            }
            Refusal::TooManyTiles { count } => is::<usize>(count),
            Refusal::OffBoard { length, room } => is::<(usize, usize)>((length, room)),
            Refusal::NoSuchOffset { offset, length } => is::<(usize, usize)>((offset, length)),
            Refusal::Occupied { square, letter } => is::<(Square, char)>((square, letter)),
            Refusal::DisabledField { square } => is::<Square>(square),
            Refusal::NotInLine => {}
            Refusal::Gap { square } => is::<Square>(square),
            Refusal::NoNewTile => {}
            Refusal::NotWhole { word, start } => is::<(String, Square)>((word, start)),
            Refusal::TooShort => {}
            Refusal::NotConnected => {}
            Refusal::MustCoverStart { square } => is::<Square>(square),
            Refusal::MustBeginAtStart { square } => is::<Square>(square),
            Refusal::MissingTiles { tiles } => is::<String>(tiles),
            Refusal::UnknownWords { words, list } => is::<(Vec<String>, String)>((words, list)),
            Refusal::BagTooLow { needed, left } => is::<(usize, usize)>((needed, left)),
            Refusal::ChallengesOff => {}
            Refusal::NothingToChallenge => {}
            Refusal::ChallengeOrPass => {}
            _ => {}
        };
    }

    fn score() {
        implements!(Score: Plain + Clone + Debug + PartialEq + Eq);
        let _: fn(Score) -> i64 = |it| it.points;
        let _: fn(Score) -> i64 = |it| it.bonus;
        let _: fn(Score) -> Vec<Formed> = |it| it.words;
    }

    fn setup() {
        implements!(Setup: Plain + Clone + Debug + PartialEq + Eq);
        let _: fn(Setup) -> Kit = |it| it.kit;
        let _: fn(Setup) -> u64 = |it| it.seed;
        let _: fn(Setup) -> usize = |it| it.seats;
        let _: fn(Setup) -> bool = |it| it.challenges;
        let _: fn(Setup) -> Option<Position> = |it| it.position;
        let _: fn(Kit, u64) -> Setup = Setup::new;
    }

    fn setup_error() {
        implements!(SetupError: Plain + Clone + Debug + PartialEq + Eq + Error + Display);
        let _ = |it: SetupError| match it {
            SetupError::Seats(value) => is::<usize>(value),
            SetupError::TooFewTiles(value) => is::<usize>(value),
            SetupError::Position(value) => is::<String>(value),
            _ => {}
        };
    }

    fn square() {
        implements!(Square: Plain + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + Hash + Display);
        let _: fn(usize, usize) -> Option<Square> = Square::new;
        let _: fn(Square) -> usize = Square::x;
        let _: fn(Square) -> usize = Square::y;
    }

    fn tiles() {
        implements!(Tiles: Plain + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + Hash);
        let _: fn(&Tiles) -> usize = Tiles::len;
        let _: fn(&Tiles) -> bool = Tiles::is_empty;
    }

    fn view() {
        implements!(View: Plain + Clone + Debug + PartialEq + Eq);
        let _: fn(&View, usize) -> Vec<Advice> = View::hint;
        let _: fn(&View, usize) -> Vec<Play> = View::best_plays;
        let _: fn(&View) -> &Config = View::config;
        let _: fn(&View) -> Vec<String> = View::board;
        let _: fn(&View) -> Tiles = View::rack;
        let _: fn(&View) -> usize = View::bag;
        let _: fn(&View) -> Seat = View::seat;
        let _: fn(&View) -> Vec<i64> = View::totals;
        let _: fn(&View, Square, Direction, &str, &[usize]) -> Result<Placement, Refusal> =
            View::placement;
        let _: fn(&View, &str) -> Result<Tiles, Refusal> = View::tiles;
        fn each_play(it: &View, visit: impl FnMut(Play)) {
            View::each_play(it, visit)
        }
        let _: fn(&View) -> Vec<Move> = View::other_moves;
        let _: fn(&View, usize, Effort) -> Odds = View::odds_to_win;
    }

    fn word_game() {
        implements!(WordGame: Plain + Clone + Debug + PartialEq + Eq);
        let _: fn(Setup) -> Result<WordGame, SetupError> = WordGame::new;
        let _: fn(&WordGame) -> &Setup = WordGame::setup;
        let _: fn(&WordGame) -> Option<Seat> = WordGame::seat;
        let _: fn(&WordGame) -> Option<End> = WordGame::end;
        let _: fn(&WordGame) -> Vec<i64> = WordGame::totals;
        let _: fn(&WordGame) -> Vec<Seat> = WordGame::winners;
        let _: fn(&WordGame) -> Option<View> = WordGame::view;
        let _: fn(&WordGame, &Placement) -> Result<Score, Refusal> = WordGame::preview;
        let _: fn(&mut WordGame, Move) -> Result<Outcome, Refusal> = WordGame::play;
    }

    fn word_list() {
        implements!(WordList: Plain + Debug);
        let _: fn() -> &'static WordList = WordList::english;
        let _: fn(&str, Vec<u8>) -> WordList = WordList::new;
        let _: fn(&WordList) -> &str = WordList::name;
    }
}
