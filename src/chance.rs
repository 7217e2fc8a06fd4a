//! Turns a seed into dice, a bag's order and the choices of bots.
//!
//! A seed keeps its dice and bag for good, so nothing here may change. `docs/seeds.md` specifies it.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// The name that logs give this derivation.
pub(crate) const GENERATOR: &str = "splitmix64-pcg32";

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// What a stream is drawn for. Each purpose has its own streams, so none disturbs another.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Dice = 1,
    Bot = 2,
    Bag = 3,
}

/// One stream of random numbers.
pub(crate) struct Chance(Pcg32);

/// What starts a stream. Many are hashed faster in a loop of their own.
#[derive(Clone, Copy)]
pub(crate) struct Origin([u64; 2]);

impl Origin {
    /// Neighbouring PCG states and streams correlate, so both come from a hash.
    #[inline(always)]
    pub(crate) fn new(seed: u64, purpose: Purpose, seat: usize, occasion: u64) -> Self {
        let words = [seed, purpose as u64, seat as u64, occasion];
        let key = words.into_iter().fold(0, absorb);
        Self([absorb(key, 0), absorb(key, 1)])
    }

    #[inline(always)]
    pub(crate) fn stream(self) -> Chance {
        Chance(Pcg32::new(self.0[0], self.0[1]))
    }
}

impl Chance {
    /// The stream for one seat on one occasion, such as a turn.
    #[inline]
    pub(crate) fn new(seed: u64, purpose: Purpose, seat: usize, occasion: u64) -> Self {
        Origin::new(seed, purpose, seat, occasion).stream()
    }

    /// A number in `0..bound`, each equally likely. `bound` must not be 0.
    #[inline]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        // Draws past the last whole multiple of `bound` would favour small results.
        let limit = (1 << 32) / u64::from(bound) * u64::from(bound);
        loop {
            let draw = self.0.next_u32();
            if u64::from(draw) < limit {
                return draw % bound;
            }
        }
    }

    /// `count` of the `items` in a random order, or all if there are fewer. It reorders them.
    pub(crate) fn pick<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        let count = count.min(items.len());
        for place in 0..count {
            items.swap(place, place + self.below((items.len() - place) as u32) as usize);
        }
        &items[..count]
    }
}

/// The seed of game `number` in a run. Runs from nearby seeds share no game.
pub(crate) fn seed_in_run(seed: u64, number: u64) -> u64 {
    seed.wrapping_add(number.wrapping_mul(GOLDEN_GAMMA))
}

/// Mixes `word` into `hash` with one step of SplitMix64.
pub(crate) const fn absorb(hash: u64, word: u64) -> u64 {
    let z = hash.wrapping_add(word).wrapping_add(GOLDEN_GAMMA);
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_is_splitmix64() {
        assert_eq!(absorb(0, 0), 0xe220_a839_7b1d_cdaf);
        assert_eq!(absorb(GOLDEN_GAMMA, 0), 0x6e78_9e6a_a1b9_65f4);
    }

    #[test]
    fn the_generator_is_the_reference_pcg32() {
        let mut chance = Chance(Pcg32::new(42, 54));
        let draws = [(); 3].map(|()| chance.0.next_u32());
        assert_eq!(draws, [0xa15c_02b7, 0x7b47_f409, 0xba1d_3330]);
    }

    #[test]
    fn a_draw_that_would_bias_the_result_is_thrown_away() {
        // This bound fits into 2^32 once, and the first reference draw lies past it.
        let mut chance = Chance(Pcg32::new(42, 54));
        assert_eq!(chance.below(0x9000_0000), 0x7b47_f409);
    }
}
