//! A *keep* is a set of up to five dice, order aside. This numbers all 462, the smaller first, and
//! tabulates which keep results from adding or removing one die.

use std::ops::Range;
use std::sync::LazyLock;

use fearless_simd::{prelude::*, u8x32};
use hashbrown::HashMap;
use tinyvec::ArrayVec;

use super::face_counts::FaceCounts;
use super::{Dice, Face};

/// The sets of fewer than five dice come first. The 252 whole rolls follow.
pub(super) const PARTIAL_KEEPS: usize = 210;
pub(super) const KEEPS: usize = 462;

pub(super) struct Keeps {
    face_counts: Vec<FaceCounts>,
    /// For each partial keep, the keep that each face turns it into.
    pub(super) extensions: [[u16; 6]; PARTIAL_KEEPS],
    /// For each keep, the keeps with one die less: one for each face that it shows.
    pub(super) reductions: [[u8; 5]; KEEPS],
    /// Ranges of keeps that show equally many different faces, each with that count.
    pub(super) runs: Vec<(Range<usize>, usize)>,
    /// For each whole roll, in how many orders its dice can fall.
    pub(super) ways_to_roll: [u16; KEEPS - PARTIAL_KEEPS],
}

static SHARED: LazyLock<Keeps> = LazyLock::new(Keeps::build);

impl Keeps {
    #[inline]
    pub(super) fn get() -> &'static Self {
        &SHARED
    }

    fn build() -> Self {
        let face_counts = keeps_by_size_and_faces();
        let numbers: HashMap<_, u16> = face_counts.iter().copied().zip(0..).collect();
        let extensions: [[u16; 6]; _] = std::array::from_fn(|keep| {
            Face::ALL.map(|face| numbers[&face_counts[keep].with(face)])
        });

        let mut reductions = vec![ArrayVec::<[u8; 5]>::new(); KEEPS];
        let mut ways = [0; KEEPS];
        ways[0] = 1;
        for (keep, extensions) in extensions.iter().enumerate() {
            for extension in extensions.map(usize::from) {
                reductions[extension].push(keep as u8);
                ways[extension] += ways[keep];
            }
        }
        let mut end = 0;
        let runs = reductions.chunk_by(|a, b| a.len() == b.len()).map(|run| {
            end += run.len();
            (end - run.len()..end, run[0].len())
        });
        Self {
            face_counts,
            extensions,
            runs: runs.collect(),
            reductions: std::array::from_fn(|keep| {
                std::array::from_fn(|face| reductions[keep].get(face).copied().unwrap_or(0))
            }),
            ways_to_roll: std::array::from_fn(|roll| ways[PARTIAL_KEEPS + roll]),
        }
    }

    pub(super) fn counts(&self, keep: usize) -> FaceCounts {
        self.face_counts[keep]
    }

    /// Each whole roll with its number.
    pub(super) fn rolls(&self) -> impl Iterator<Item = (usize, FaceCounts)> {
        self.face_counts.iter().copied().enumerate().skip(PARTIAL_KEEPS)
    }
}

/// The keep that each hold leaves of one roll, by the hold's bits.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct KeepsByHold([u8; 32]);

impl KeepsByHold {
    pub(super) fn of(dice: Dice) -> Self {
        let (extensions, mut keeps) = (&Keeps::get().extensions, [0; 32]);
        for (place, face) in dice.into_iter().enumerate() {
            for bits in 0..1 << place {
                keeps[1 << place | bits] = extensions[usize::from(keeps[bits])][face.index()];
            }
        }
        // Holding all five leaves a whole roll. Its number fits a byte only with this offset.
        keeps[31] -= PARTIAL_KEEPS as u16;
        Self(keeps.map(|keep| keep as u8))
    }

    /// The keeps of the 31 holds that leave a die to roll.
    #[inline(always)]
    pub(super) fn keeps(&self) -> &[u8] {
        &self.0[..31]
    }

    /// The bits of the lowest hold that leaves `keep`, if one does.
    #[inline(always)]
    pub(super) fn first_that_leaves<S: Simd>(&self, simd: S, keep: u8) -> u32 {
        u8x32::from_slice(simd, &self.0).simd_eq(keep).to_bitmask().trailing_zeros()
    }

    #[inline(always)]
    pub(super) fn roll(&self) -> usize {
        PARTIAL_KEEPS + usize::from(self.0[31])
    }
}

fn keeps_by_size_and_faces() -> Vec<FaceCounts> {
    let (mut keeps, mut smaller) = (vec![FaceCounts::default()], 0..1);
    while keeps.len() < KEEPS {
        // Adding faces in rising order makes each keep just once.
        let one_more = |counts: FaceCounts| {
            let highest = counts.alike(1).map(Face::index).max().unwrap_or(0);
            Face::ALL[highest..].iter().map(move |&face| counts.with(face))
        };
        let mut larger = Vec::from_iter(keeps[smaller.clone()].iter().copied().flat_map(one_more));
        larger.sort_by_cached_key(|&counts| (counts.alike(1).count(), counts));
        smaller = smaller.end..smaller.end + larger.len();
        keeps.extend(larger);
    }
    keeps
}
