//! A *keep* is a set of some or all of the dice, order aside. This numbers them, the smaller first,
//! and tabulates which keep results from adding or removing one die.

use std::ops::Range;
use std::sync::OnceLock;

use tinyvec::ArrayVec;

use super::Face;
use super::face_counts::FaceCounts;
use super::hold::Dice;
use super::rules::{MAX_DICE, MIN_DICE};

/// Five dice have 462 keeps, of which 252 are whole rolls. Six have 924, and 462.
pub(super) struct Keeps {
    face_counts: Vec<FaceCounts>,
    /// For each keep that is no whole roll, the keep that each face turns it into.
    pub(super) extensions: Vec<[u16; 6]>,
    /// For each keep, the keeps with one die less: one for each face that it shows.
    pub(super) reductions: Vec<[u16; MAX_DICE]>,
    /// Ranges of keeps that show equally many different faces, each with that count.
    pub(super) runs: Vec<(Range<usize>, usize)>,
    /// For each whole roll, in how many orders its dice can fall. Zeros fill the last four.
    pub(super) ways_to_roll: Vec<[u16; 4]>,
    /// The ways that the dice can fall, all equally likely.
    pub(super) ordered_rolls: u16,
}

impl Keeps {
    pub(super) fn of(dice: usize) -> &'static Self {
        static SHARED: [OnceLock<Keeps>; MAX_DICE - MIN_DICE + 1] = [const { OnceLock::new() }; _];
        SHARED[dice - MIN_DICE].get_or_init(|| Self::build(dice))
    }

    fn build(dice: usize) -> Self {
        let (mut face_counts, mut extensions) = (vec![FaceCounts::default()], Vec::new());
        for _ in 0..dice {
            let smaller = face_counts[extensions.len()..].to_vec();
            let larger = one_die_more(&smaller);
            let mut numbers = vec![0; larger.len()];
            for (number, counts) in (face_counts.len() as u16..).zip(&larger) {
                numbers[counts.rank()] = number;
            }
            let extend = |own: &FaceCounts| Face::ALL.map(|face| numbers[own.with(1, face).rank()]);
            extensions.extend(smaller.iter().map(extend));
            face_counts.extend(larger);
        }

        let mut reductions = vec![ArrayVec::<[u16; MAX_DICE]>::new(); face_counts.len()];
        let mut ways = vec![0; face_counts.len() + 3];
        ways[0] = 1;
        for (keep, extensions) in extensions.iter().enumerate() {
            for extension in extensions.map(usize::from) {
                reductions[extension].push(keep as u16);
                ways[extension] += ways[keep];
            }
        }
        let mut end = 0;
        let runs = reductions.chunk_by(|a, b| a.len() == b.len()).map(|run| {
            end += run.len();
            (end - run.len()..end, run[0].len())
        });
        Self {
            runs: runs.collect(),
            reductions: reductions.into_iter().map(ArrayVec::into_inner).collect(),
            ways_to_roll: ways[extensions.len()..].as_chunks().0.into(),
            ordered_rolls: 6_u16.pow(dice as u32),
            face_counts,
            extensions,
        }
    }

    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        self.face_counts.len()
    }

    /// The number of the first whole roll. The six rolls of all alike come first.
    #[inline(always)]
    pub(super) fn first_roll(&self) -> usize {
        self.extensions.len()
    }

    /// Each whole roll with its number.
    pub(super) fn rolls(&self) -> impl Iterator<Item = (usize, FaceCounts)> {
        self.face_counts.iter().copied().enumerate().skip(self.first_roll())
    }

    #[inline(always)]
    pub(super) fn counts(&self, keep: usize) -> FaceCounts {
        self.face_counts[keep]
    }

    /// The keep that each hold leaves of `dice`, by the hold's bits.
    pub(super) fn by_hold(&self, dice: Dice) -> [u16; 1 << MAX_DICE] {
        let mut keeps = [0; _];
        for (place, face) in dice.iter().enumerate() {
            for bits in 0..1 << place {
                keeps[1 << place | bits] = self.extensions[usize::from(keeps[bits])][face.index()];
            }
        }
        keeps
    }
}

/// Given all sets of so many dice, all sets of one more. Those with fewer faces come first.
fn one_die_more(sets: &[FaceCounts]) -> Vec<FaceCounts> {
    // Adding faces in rising order makes each set just once.
    let extend = |&counts: &FaceCounts| {
        let highest = counts.faces().last().map_or(0, Face::index);
        Face::ALL[highest..].iter().map(move |&face| counts.with(1, face))
    };
    let mut larger: Vec<_> = sets.iter().flat_map(extend).collect();
    larger.sort_by_cached_key(|&counts| (counts.faces().count(), counts));
    larger
}
