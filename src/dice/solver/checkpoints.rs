//! Solved layers in the cache, from which a hint reads just the stages that it needs.
//!
//! A *layer* is all the stages with equally many open rows. Its file has its own length, an index
//! of where each stage begins, and then the stages. The length and each stage have their own seal.

use std::sync::Arc;

use super::values::Values;
use crate::cache::{Cache, Key, PART_SEAL_BYTES};
use crate::dice::general::RuleSet;
use crate::dice::stage::Stage;

/// Changes with the layout of a file, and with anything that changes a value.
const LAYOUT: u32 = 1;
const WORD: usize = size_of::<u32>();
const INDEX_START: usize = WORD + PART_SEAL_BYTES;
/// What the length is sealed as. A stage is sealed as its number.
const LENGTH_PART: usize = Stage::COUNT;

pub(super) struct Checkpoints {
    cache: Arc<dyn Cache>,
    /// By the count of open rows.
    keys: Vec<Key>,
}

impl Checkpoints {
    pub(super) fn new(cache: Arc<dyn Cache>, rules: &RuleSet) -> Self {
        let key = |open| Key::new(Key::LAYER, &format!("{LAYOUT} {} {open}", rules.fingerprint));
        Self { cache, keys: (0..=rules.rows().len()).map(key).collect() }
    }

    /// Whether a layer stays once the game is solved. The layers between are most of the size, and
    /// a hint solves at most 800 stages of them again.
    pub(super) fn stays(&self, open: usize) -> bool {
        matches!(open, 7 | 12 | 15..) || open + 1 == self.keys.len()
    }

    pub(super) fn has(&self, open: usize) -> bool {
        let (key, cache) = (&self.keys[open], &*self.cache);
        let length = key.fetch_part(cache, LENGTH_PART, 0, WORD).and_then(|own| in_bytes(&own));
        length.and_then(|length| key.peek(cache, length.checked_sub(1)?, 1)).is_some()
    }

    /// The emptiest layer that is there, with all that stay below it.
    pub(super) fn solved_so_far(&self) -> Option<usize> {
        let layers = (0..self.keys.len()).map(|open| (open, self.has(open)));
        let sound = layers.take_while(|&(open, is_there)| is_there || !self.stays(open));
        sound.filter(|&(_, is_there)| is_there).last().map(|(open, _)| open)
    }

    pub(super) fn is_complete(&self) -> bool {
        (0..self.keys.len()).rev().filter(|&open| self.stays(open)).all(|open| self.has(open))
    }

    pub(super) fn read(&self, rules: &RuleSet, stage: Stage) -> Option<Values> {
        let (key, cache) = (&self.keys[stage.open_count()], &*self.cache);
        let start =
            in_bytes(&key.peek(cache, (INDEX_START + WORD * place(stage)) as u64, WORD)?)?;
        let mut values = Values::blank(rules, stage);
        let bytes = key.fetch_part(cache, stage.number(), start, WORD * values.all.len())?;
        for (value, &bytes) in values.all.iter_mut().zip(bytes.as_chunks().0) {
            *value = f32::from_le_bytes(bytes);
        }
        Some(values)
    }

    pub(super) fn write(&self, open: usize, layer: &[(Stage, &Values)]) {
        let key = &self.keys[open];
        let places = layer.iter().map(|&(stage, _)| place(stage) + 1).max().unwrap_or(0);
        let stages: usize =
            layer.iter().map(|(_, own)| WORD * own.all.len() + PART_SEAL_BYTES).sum();
        let (first_stage, length) =
            (INDEX_START + WORD * places, INDEX_START + WORD * places + stages);
        let mut file = Vec::with_capacity(length);
        file.extend(in_words(length));
        key.seal_part(LENGTH_PART, &mut file, 0);
        file.resize(first_stage, 0);
        for &(stage, values) in layer {
            let start = file.len();
            file[INDEX_START + WORD * place(stage)..][..WORD].copy_from_slice(&in_words(start));
            file.extend(values.all.iter().flat_map(|value| value.to_le_bytes()));
            key.seal_part(stage.number(), &mut file, start);
        }
        key.keep_parts(&*self.cache, &file);
    }

    pub(super) fn remove(&self, open: usize) {
        self.keys[open].forget(&*self.cache);
    }
}

fn in_words(bytes: usize) -> [u8; WORD] {
    ((bytes / WORD) as u32).to_le_bytes()
}

fn in_bytes(words: &[u8]) -> Option<u64> {
    Some(u64::from(u32::from_le_bytes(words.try_into().ok()?)) * WORD as u64)
}

/// Numbers the stages of a layer from 0, by the combinatorial number system.
fn place(stage: Stage) -> usize {
    let binomial =
        |n: usize, k| (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1));
    let rank: usize =
        (1..).zip(stage.open_slots()).map(|(count, slot)| binomial(slot, count)).sum();
    2 * rank + usize::from(stage.is_rewarded)
}
