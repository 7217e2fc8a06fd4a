//! The value of every leave that one rack allows.

use super::equity::Equity;
use super::{Tile, Tiles};

/// A *part* of a rack: some of its tiles, with bit 0 for the first.
pub(super) type RackMask = u16;

pub(super) struct LeaveValues {
    rack: Tiles,
    /// Indexed by the part that is kept.
    values: Vec<Equity>,
}

impl LeaveValues {
    /// Every leave is worth 0, so only points count.
    pub(super) fn zero(rack: Tiles) -> Self {
        Self::adding_up(rack, [])
    }

    /// A leave's value is the sum of the `terms` of all parts within it.
    pub(super) fn adding_up(
        rack: Tiles,
        terms: impl IntoIterator<Item = (RackMask, Equity)>,
    ) -> Self {
        let mut values = vec![0; 1 << rack.len()];
        terms.into_iter().for_each(|(part, term)| values[usize::from(part)] = term);
        for slot in 0..rack.len() {
            for block in values.chunks_exact_mut(2 << slot) {
                let (without, with) = block.split_at_mut(1 << slot);
                with.iter_mut().zip(without).for_each(|(with, without)| *with += *without);
            }
        }
        Self { rack, values }
    }

    pub(super) fn by_leave(rack: Tiles, value: impl Fn(Tiles) -> Equity) -> Self {
        let leave =
            |part: usize| rack.iter().enumerate().filter(move |(slot, _)| part >> slot & 1 == 1);
        let values =
            (0..1 << rack.len()).map(|part| value(leave(part).map(|(_, tile)| tile).collect()));
        Self { rack, values: values.collect() }
    }

    /// Adds to each value, by the part that is gone.
    pub(super) fn raised_by(mut self, gain: impl Fn(RackMask) -> Equity) -> Self {
        for (gone, value) in self.values.iter_mut().rev().enumerate() {
            *value += gain(gone as RackMask);
        }
        self
    }

    /// Sets the value of keeping nothing.
    pub(super) fn with_going_out(mut self, value: Equity) -> Self {
        self.values[0] = value;
        self
    }

    /// The weighted mean of two sets of values for the same rack.
    pub(super) fn blended(mut self, other: &Self, own_weight: i64, other_weight: i64) -> Self {
        for (own, other) in self.values.iter_mut().zip(&other.values) {
            *own = (*own * own_weight + other * other_weight) / (own_weight + other_weight);
        }
        self
    }

    pub(super) fn rack(&self) -> Tiles {
        self.rack
    }

    pub(super) fn without_part(&self, gone: RackMask) -> Equity {
        self.values[self.values.len() - 1 - usize::from(gone)]
    }

    /// The value of the leave once `gone` are played. Tiles that the rack lacks change nothing.
    pub(super) fn without(&self, gone: impl Iterator<Item = Tile>) -> Equity {
        self.without_part(gone.fold(0, |part, tile| {
            let mut slots = self.rack.iter().enumerate();
            let slot = slots.position(|(slot, own)| own == tile && part >> slot & 1 == 0);
            part | slot.map_or(0, |slot| 1 << slot)
        }))
    }

    pub(super) fn most_by_tiles_gone(&self) -> Vec<Equity> {
        let mut most = vec![Equity::MIN; self.rack.len() + 1];
        for (gone, &value) in self.values.iter().rev().enumerate() {
            let most = &mut most[gone.count_ones() as usize];
            *most = value.max(*most);
        }
        most
    }

    /// Each distinct exchange whose leave is worth more than `floor`, with that value.
    pub(super) fn exchanges_above(&self, floor: Equity) -> impl Iterator<Item = (Tiles, Equity)> {
        let tiles = self.rack.as_slice();
        let repeats = (1..tiles.len()).filter(|&slot| tiles[slot] == tiles[slot - 1]);
        let repeats = repeats.fold(0, |part: RackMask, slot| part | 1 << slot);
        let is_first_of_its_kind = move |part: RackMask| part & repeats & !(part << 1) == 0;
        (1..=(self.values.len() - 1) as RackMask)
            .filter(move |&part| self.without_part(part) > floor && is_first_of_its_kind(part))
            .map(|part| {
                let slots = (0..tiles.len()).filter(|slot| part >> slot & 1 == 1);
                (slots.map(|slot| tiles[slot]).collect(), self.without_part(part))
            })
    }
}
