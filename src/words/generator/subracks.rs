//! The distinct parts of a rack that a play may lay.

use tinyvec::ArrayVec;

use crate::words::Alphabet;
use crate::words::equity::{Equity, POINT};
use crate::words::leave_values::{LeaveValues, RackMask};
use crate::words::lexicon::{AlphagramKey, Anagrams};

/// Beyond this a rack has too many parts to try one by one.
pub(super) const MAX_TILES: usize = 9;
/// That many tiles have at most 126 parts of one size.
pub(super) const MOST_OF_A_SIZE: usize = 128;

#[derive(Clone, Copy)]
pub(super) struct Subrack {
    pub(super) key: AlphagramKey,
    /// The value of the leave: the rest of the rack.
    pub(super) leave: Equity,
    /// The values of its tiles: their sum, and the highest.
    pub(super) sum: Equity,
    pub(super) highest: Equity,
    pub(super) blanks: u8,
    size: u8,
    pub(super) part: RackMask,
}

/// Subracks of one size, the most promising first.
pub(super) struct SubrackGroup {
    pub(super) members: Vec<Subrack>,
    /// The most that `leave + sum` and `sum` come to.
    promise: Equity,
    sum: Equity,
}

/// Both arrays are indexed by the number of tiles.
pub(super) struct Subracks {
    all: [SubrackGroup; MAX_TILES + 1],
    /// Those that may be a word with no tile from the board.
    whole_words: [SubrackGroup; MAX_TILES + 1],
}

impl Subracks {
    pub(super) fn new(
        alphabet: &Alphabet,
        anagrams: &Anagrams,
        leave_values: &LeaveValues,
    ) -> Self {
        let subracks = each_subrack(alphabet, leave_values);
        // Integers sort fastest. Each has a subrack's place under its negated promise.
        let mut by_size = [(); MAX_TILES + 1].map(|()| ArrayVec::<[Equity; MOST_OF_A_SIZE]>::new());
        for (place, subrack) in subracks.iter().enumerate() {
            by_size[usize::from(subrack.size)]
                .push(-subrack.promise() << MAX_TILES | place as Equity);
        }
        let all = by_size.each_mut().map(|keys| {
            keys.sort_unstable();
            let subrack = |key: &Equity| subracks[key.rem_euclid(1 << MAX_TILES) as usize];
            SubrackGroup::new(keys.iter().map(subrack).collect())
        });
        let may_be_word = |subrack: &Subrack| anagrams.may_have(subrack.key, subrack.blanks);
        let whole_words = all.each_ref().map(|group: &SubrackGroup| {
            SubrackGroup::new(group.members.iter().copied().filter(may_be_word).collect())
        });
        Self { all, whole_words }
    }

    pub(super) fn group(&self, size: usize, is_whole_word: bool) -> &SubrackGroup {
        &[&self.all, &self.whole_words][usize::from(is_whole_word)][size]
    }
}

impl SubrackGroup {
    fn new(members: Vec<Subrack>) -> Self {
        let promise = members.first().map_or(0, Subrack::promise);
        Self { promise, sum: members.iter().map(|member| member.sum).max().unwrap_or(0), members }
    }

    /// The most that a member adds to a play whose word counts `factor` times.
    pub(super) fn bound(&self, factor: i64) -> Equity {
        self.promise + self.premium(factor)
    }

    /// The most that a word multiplier of `factor` adds to a member's [promise](Subrack::promise).
    pub(super) fn premium(&self, factor: i64) -> Equity {
        (factor - 1) * self.sum
    }
}

impl Subrack {
    /// The equity that it adds to a play with no premium squares.
    pub(super) fn promise(&self) -> Equity {
        self.leave + self.sum
    }
}

fn each_subrack(alphabet: &Alphabet, leave_values: &LeaveValues) -> Vec<Subrack> {
    let mut subracks = Vec::with_capacity(1 << leave_values.rack().len());
    subracks.push(Subrack {
        key: AlphagramKey::EMPTY,
        leave: 0,
        sum: 0,
        highest: 0,
        blanks: 0,
        size: 0,
        part: 0,
    });
    let (mut last_tile, mut last_added) = (None, 0);
    for (slot, tile) in leave_values.rack().iter().enumerate() {
        // Of equal tiles the first is taken first, so no subrack comes twice.
        let smaller = if last_tile == Some(tile) { last_added } else { 0 }..subracks.len();
        (last_tile, last_added) = (Some(tile), subracks.len());
        let value = alphabet.value(tile) * POINT;
        let key = tile.letter().map_or(AlphagramKey::EMPTY, AlphagramKey::of);
        for index in smaller {
            let smaller = subracks[index];
            let part = smaller.part | 1 << slot;
            subracks.push(Subrack {
                key: smaller.key + key,
                leave: leave_values.without_part(part),
                sum: smaller.sum + value,
                highest: smaller.highest.max(value),
                blanks: smaller.blanks + u8::from(tile.letter().is_none()),
                size: smaller.size + 1,
                part,
            });
        }
    }
    subracks
}
