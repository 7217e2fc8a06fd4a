//! The words by their letters in any order.
//!
//! A [`AlphagramKey`] is a sum of one fixed random number a letter, so the key of a play is the key of its
//! new tiles plus that of the tiles it runs through. Nearly every key that is asked for has no
//! word, so a filter small enough for the processor's cache answers first.

use std::ops::{Add, Sub};

use super::Graph;
use crate::chance::absorb;
use crate::words::{Letter, SIZE};

/// Each further blank would multiply a lookup by the size of the alphabet.
pub(crate) const MAX_BLANKS: usize = 2;

/// The most entries of each table, as a power of two. A larger list gets more false alarms.
const MAX_BITS: u32 = 24;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct AlphagramKey(u64);

pub(crate) struct Anagram {
    key: AlphagramKey,
    /// The rest is padding.
    letters: [u8; SIZE + 1],
}

pub(crate) struct Anagrams {
    letters: usize,
    /// In the order of their keys.
    words: Vec<Anagram>,
    /// Where the words with each key prefix start.
    starts: PrefixTable<u32>,
    /// A Bloom filter, with both bits of a key in one entry.
    filter: PrefixTable<u64>,
    /// The letters that complete a key to a word, as bits modulo 32. Keys that collide share an
    /// entry, so it may list too many.
    completions: PrefixTable<u32>,
}

/// An entry for each key prefix, and one more at the end.
struct PrefixTable<T> {
    entries: Vec<T>,
    shift: u32,
}

impl AlphagramKey {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) fn of(letter: Letter) -> Self {
        static KEYS: [u64; 256] = {
            let (mut keys, mut index) = ([0; 256], 0);
            while index < keys.len() {
                keys[index] = absorb(0, index as u64);
                index += 1;
            }
            keys
        };
        Self(KEYS[letter.index()])
    }

    fn filter_bits(self) -> u64 {
        1 << (self.0 & 63) | 1 << (self.0 >> 6 & 63)
    }
}

impl Add for AlphagramKey {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for AlphagramKey {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Anagram {
    /// The word in a row or column, with its first letter at `place`.
    pub(crate) fn starting_at(&self, place: u32) -> [Letter; SIZE + 1] {
        (u128::from_le_bytes(self.letters) << (8 * place)).to_le_bytes().map(Letter)
    }
}

impl<T: Copy + Default> PrefixTable<T> {
    fn with_room_for(count: usize) -> Self {
        let bits = count.next_power_of_two().ilog2().clamp(1, MAX_BITS);
        Self { entries: vec![T::default(); (1 << bits) + 1], shift: u64::BITS - bits }
    }

    fn index(&self, key: AlphagramKey) -> usize {
        (key.0 >> self.shift) as usize
    }

    fn get(&self, key: AlphagramKey) -> T {
        self.entries[self.index(key)]
    }

    fn get_mut(&mut self, key: AlphagramKey) -> &mut T {
        let index = self.index(key);
        &mut self.entries[index]
    }
}

impl Anagrams {
    /// `count` is the number of words in `graph`, and `letters` the size of its alphabet.
    pub(super) fn new<const W: usize>(graph: Graph<'_, W>, count: usize, letters: usize) -> Self {
        let mut anagrams = Self {
            letters,
            words: Vec::with_capacity(count),
            starts: PrefixTable::with_room_for(count),
            filter: PrefixTable::with_room_for(count / 4),
            completions: PrefixTable::with_room_for(count * 8),
        };
        graph.each_word(count, |word| anagrams.add(word));
        anagrams.words.sort_unstable_by_key(|word| word.key);
        let mut start = 0;
        for entry in &mut anagrams.starts.entries {
            start += std::mem::replace(entry, start);
        }
        anagrams
    }

    fn add(&mut self, word: &[Letter]) {
        let key =
            word.iter().map(|&letter| AlphagramKey::of(letter)).fold(AlphagramKey::EMPTY, Add::add);
        let mut letters = [0; SIZE + 1];
        for (byte, &letter) in letters.iter_mut().zip(word) {
            *byte = letter.0;
            *self.completions.get_mut(key - AlphagramKey::of(letter)) |= 1 << (letter.0 % 32);
        }
        *self.filter.get_mut(key) |= key.filter_bits();
        *self.starts.get_mut(key) += 1;
        self.words.push(Anagram { key, letters });
    }

    /// False only if no word has the letters of `key` and so many more.
    #[inline(always)]
    pub(crate) fn may_have(&self, key: AlphagramKey, blanks: u8) -> bool {
        match blanks {
            0 => self.filter.get(key) & key.filter_bits() == key.filter_bits(),
            1 => self.completions.get(key) != 0,
            _ => true,
        }
    }

    /// Visits each word with the letters of `key` and `blanks` more, and says which those are.
    #[inline]
    pub(crate) fn each(
        &self,
        key: AlphagramKey,
        blanks: u8,
        mut visit: impl FnMut(&Anagram, &[Letter]),
    ) {
        let mut visit_all = |key, blanks: &[Letter]| {
            self.with_key(key).for_each(|word| visit(word, blanks));
        };
        match blanks {
            0 => visit_all(key, &[]),
            1 => self.each_completion(key, |only| visit_all(key + AlphagramKey::of(only), &[only])),
            _ => Letter::first(self.letters).for_each(|first| {
                let key = key + AlphagramKey::of(first);
                self.each_completion(key, |second| {
                    if first <= second {
                        visit_all(key + AlphagramKey::of(second), &[first, second]);
                    }
                });
            }),
        }
    }

    #[inline(always)]
    fn with_key(&self, key: AlphagramKey) -> impl Iterator<Item = &Anagram> {
        let (starts, index) = (&self.starts.entries, self.starts.index(key));
        let bucket = match self.may_have(key, 0) {
            true => &self.words[starts[index] as usize..starts[index + 1] as usize],
            false => &[],
        };
        bucket.iter().filter(move |word| word.key == key)
    }

    #[inline(always)]
    fn each_completion(&self, key: AlphagramKey, mut visit: impl FnMut(Letter)) {
        let mut residues = self.completions.get(key);
        while residues != 0 {
            let mut letter = residues.trailing_zeros() as usize;
            while letter < self.letters {
                visit(Letter(letter as u8));
                letter += 32;
            }
            residues &= residues - 1;
        }
    }
}
