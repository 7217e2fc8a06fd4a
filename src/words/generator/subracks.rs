//! The distinct parts of a rack that a play may lay.

use std::cmp::Reverse;

use crate::words::Alphabet;
use crate::words::equity::{Equity, POINT};
use crate::words::leave_values::{LeaveValues, RackMask};
use crate::words::lexicon::{AlphagramKey, Anagrams, LetterSet};

/// Beyond this a rack has too many parts to try one by one.
pub(super) const MAX_TILES: usize = 9;

#[derive(Clone, Copy)]
pub(super) struct Subrack<const W: usize> {
    pub(super) key: AlphagramKey,
    /// The value of the leave: the rest of the rack.
    pub(super) leave: Equity,
    /// The values of its tiles: their sum, and the highest.
    pub(super) sum: Equity,
    pub(super) highest: Equity,
    /// What its tiles can be. With a blank that is any letter.
    pub(super) letters: LetterSet<W>,
    pub(super) blanks: u8,
    size: u8,
    part: RackMask,
}

/// Subracks of one size, the most promising first.
pub(super) struct SubrackGroup<const W: usize> {
    pub(super) members: Vec<Subrack<W>>,
    /// The most that `leave + sum` and `sum` come to.
    promise: Equity,
    sum: Equity,
}

/// Both arrays are indexed by the number of tiles.
pub(super) struct Subracks<const W: usize> {
    all: [SubrackGroup<W>; MAX_TILES + 1],
    /// Those that may be a word with no tile from the board.
    whole_words: [SubrackGroup<W>; MAX_TILES + 1],
}

impl<const W: usize> Subracks<W> {
    pub(super) fn new(
        alphabet: &Alphabet,
        anagrams: &Anagrams,
        leave_values: &LeaveValues,
    ) -> Self {
        let mut subracks = each_subrack(alphabet, leave_values);
        subracks.sort_unstable_by_key(|subrack| (subrack.size, Reverse(subrack.promise())));
        let mut groups = subracks.chunk_by(|a, b| a.size == b.size);
        let all = [(); _].map(|()| SubrackGroup::new(groups.next().unwrap_or_default().to_vec()));
        let may_be_word = |subrack: &Subrack<W>| anagrams.may_have(subrack.key, subrack.blanks);
        let whole_words = all.each_ref().map(|group: &SubrackGroup<W>| {
            SubrackGroup::new(group.members.iter().copied().filter(may_be_word).collect())
        });
        Self { all, whole_words }
    }

    pub(super) fn group(&self, size: usize, is_whole_word: bool) -> &SubrackGroup<W> {
        &[&self.all, &self.whole_words][usize::from(is_whole_word)][size]
    }
}

impl<const W: usize> SubrackGroup<W> {
    fn new(members: Vec<Subrack<W>>) -> Self {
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

impl<const W: usize> Subrack<W> {
    /// The equity that it adds to a play with no premium squares.
    pub(super) fn promise(&self) -> Equity {
        self.leave + self.sum
    }
}

fn each_subrack<const W: usize>(
    alphabet: &Alphabet,
    leave_values: &LeaveValues,
) -> Vec<Subrack<W>> {
    let mut subracks = Vec::with_capacity(1 << leave_values.rack().len());
    subracks.push(Subrack {
        key: AlphagramKey::EMPTY,
        leave: 0,
        sum: 0,
        highest: 0,
        letters: LetterSet::NONE,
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
        let (key, letters) = match tile.letter() {
            Some(letter) => (AlphagramKey::of(letter), LetterSet::NONE.with(letter)),
            None => (AlphagramKey::EMPTY, LetterSet::ALL),
        };
        for index in smaller {
            let smaller = subracks[index];
            let part = smaller.part | 1 << slot;
            subracks.push(Subrack {
                key: smaller.key + key,
                leave: leave_values.without_part(part),
                sum: smaller.sum + value,
                highest: smaller.highest.max(value),
                letters: smaller.letters | letters,
                blanks: smaller.blanks + u8::from(tile.letter().is_none()),
                size: smaller.size + 1,
                part,
            });
        }
    }
    subracks
}
