//! Decisions of the dice game as the records of a NumPy array.

use npyz::{DType, Field};

use crate::dice::general::{Card, DiceGame, Hold, Move};
use crate::dice::numbering::Numbering;
use crate::host::{self, Hint, Question, Table};

/// A record's size is a multiple of its widest number, so that each number is aligned.
const ALIGNMENT: usize = size_of::<u64>();

/// A move, with all that was known before it.
struct Decision<'a> {
    number: u64,
    moves_made: usize,
    game: &'a DiceGame,
    action: Option<Move>,
    options: &'a [host::Advice],
    exact: bool,
}

/// Takes the fields of a record in order: as bytes, or as a description of them.
trait Sink {
    fn array<T: Number>(&mut self, name: &str, shape: &[usize], items: impl Iterator<Item = T>);

    fn scalar<T: Number>(&mut self, name: &str, item: T) {
        self.array(name, &[], std::iter::once(item));
    }
}

trait Number: Copy {
    /// What NumPy calls it.
    const TYPE: &str;

    fn append_to(self, bytes: &mut Vec<u8>);
}

/// Plays one move of a computer at dice, and appends its record to `bytes`. Returns whether there
/// was one to play.
pub(super) fn step_and_record(table: &mut Table, number: u64, bytes: &mut Vec<u8>) -> bool {
    let (Some(game), Ok(Hint { options, exact, .. })) =
        (table.dice().cloned(), table.hint(Question::default()))
    else {
        return false;
    };
    let moves_made = table.steps().len();
    let Some(step) = table.step().ok().and_then(|mut steps| steps.next()) else { return false };
    let action = dice_move(step.action);
    Decision { number, moves_made, game: &game, action, options: &options, exact }.put(bytes);
    bytes.resize(bytes.len().next_multiple_of(ALIGNMENT), 0);
    true
}

/// The type of the records of `bot` in games like this one.
pub(crate) fn record_type(game: &DiceGame, bot: &str) -> DType {
    let mut fields = vec![
        names("rules", &[game.rules().name()]),
        names("bot", &[bot]),
        names("rows", &game.rules().row_names()),
    ];
    Decision { number: 0, moves_made: 0, game, action: None, options: &[], exact: true }
        .put(&mut fields);
    let size: usize = fields.iter().filter_map(|field| field.dtype.num_bytes()).sum();
    // To NumPy, raw bytes with no name are padding.
    if let padding @ 1.. = size.next_multiple_of(ALIGNMENT) - size {
        fields.push(Field { name: String::new(), dtype: plain(&format!("|V{padding}")) });
    }
    DType::Record(fields)
}

/// A `.npy` file has no place for notes. An empty array takes no room, and its fields have names.
fn names(name: &str, names: &[&str]) -> Field {
    let fields = names.iter().map(|&name| Field { name: name.into(), dtype: plain(u8::TYPE) });
    Field { name: name.into(), dtype: DType::Array(0, DType::Record(fields.collect()).into()) }
}

fn plain(name: &str) -> DType {
    DType::Plain(name.parse().expect("NumPy has this type"))
}

fn dice_move(action: host::Move) -> Option<Move> {
    if let host::Move::Dice(own) = action { Some(own) } else { None }
}

impl Decision<'_> {
    /// The widest numbers come first, so that none needs padding.
    fn put(&self, sink: &mut impl Sink) {
        let Self { game, .. } = *self;
        let (dice, cards, slots) = (game.dice(), game.cards(), game.rules().slots());
        let (seats, rows) = (cards.len(), slots.len());
        let or_none = |points: Option<u32>| points.map_or(-1, |points| points as i32);

        sink.scalar("game", self.number);
        sink.scalar("seed", game.setup().seed);
        sink.array("action_values", &[Numbering::of(game.rules()).count], self.action_values());
        let filled = cards.iter().flat_map(|card| slots.clone().map(|slot| card.get(slot)));
        sink.array("card", &[seats, rows], filled.map(or_none));
        let mut open = game.open().peekable();
        let offered = |slot| or_none(open.next_if(|own| own.0 == slot).map(|own| own.1));
        sink.array("open", &[rows], slots.map(offered));
        for (name, sum) in [
            ("total", Card::total as fn(&Card) -> u32),
            ("upper_sum", Card::upper_sum),
            ("bonus", Card::bonus),
            ("upper_total", Card::upper_total),
            ("lower_total", Card::lower_total),
            ("extra", Card::extra),
        ] {
            sink.array(name, &[seats], cards.iter().map(|card| sum(card) as i32));
        }
        sink.scalar("moves_made", self.moves_made as i32);
        sink.scalar("turn", game.turn() as i32);
        sink.scalar("seat", game.seat().map_or(0, |seat| seat.0));
        sink.array("dice", &[dice.len()], dice.iter().map(|face| face.pips()));
        sink.array("held", &[dice.len()], (0..dice.len()).map(|place| game.held().holds(place)));
        sink.scalar("rolls_left", game.rolls_left());
        sink.array("saved_rolls", &[seats], cards.iter().map(Card::saved_rolls));
        sink.scalar("action", self.index(self.action) as u8);
        let best = self.options.first().and_then(|best| dice_move(best.action));
        sink.scalar("best", self.index(best) as u8);
        sink.scalar("exact", self.exact);
    }

    fn index(&self, action: Option<Move>) -> usize {
        action.map_or(0, |own| Numbering::of(self.game.rules()).number_of(own))
    }

    /// A hint lists only the leftmost of the holds that keep the same faces. Here all have the value.
    fn action_values(&self) -> impl Iterator<Item = f32> {
        let Numbering { holds, count } = Numbering::of(self.game.rules());
        let mut values = vec![f32::NEG_INFINITY; count];
        for option in self.options {
            values[self.index(dice_move(option.action))] = option.value as f32;
        }
        for bits in 0..holds {
            values[bits] = values[Hold(bits as u8).leftmost(self.game.dice()).index()];
        }
        values.into_iter()
    }
}

impl Sink for Vec<u8> {
    fn array<T: Number>(&mut self, _: &str, _: &[usize], items: impl Iterator<Item = T>) {
        items.for_each(|item| item.append_to(self));
    }
}

impl Sink for Vec<Field> {
    fn array<T: Number>(&mut self, name: &str, shape: &[usize], _: impl Iterator<Item = T>) {
        let nest = |inner: DType, &length: &usize| DType::Array(length as u64, inner.into());
        self.push(Field { name: name.into(), dtype: shape.iter().rfold(plain(T::TYPE), nest) });
    }
}

macro_rules! numbers {
    ($($number:ty: $name:literal),*) => {$(
        impl Number for $number {
            const TYPE: &str = $name;

            fn append_to(self, bytes: &mut Vec<u8>) {
                bytes.extend_from_slice(&self.to_le_bytes());
            }
        }
    )*};
}

numbers!(u64: "<u8", f32: "<f4", i32: "<i4", u8: "|u1");

impl Number for bool {
    const TYPE: &str = "|b1";

    fn append_to(self, bytes: &mut Vec<u8>) {
        bytes.push(self.into());
    }
}
