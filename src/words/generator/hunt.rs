//! Finds the best plays by trying the most promising spans first, until no span left can do better.

use std::collections::BinaryHeap;

use super::lane::{Lane, PLACES, Places, each};
use super::lanes::Lanes;
use super::shortlist::Shortlist;
use super::spans::{Span, Stock, each_span};
use super::spelling::Spelling;
use super::subracks::{Group, MAX_TILES, Subracks};
use crate::words::lexicon::{Anagram, Anagrams, MAX_BLANKS};
use crate::words::worth::{Keepings, POINT, Worth};
use crate::words::{Config, Letter, Tiles};

/// A board has fewer spans than this, so a bound and a span's index fit in one number.
const SPAN_BITS: u32 = 12;

pub(super) fn suits(rack: Tiles) -> bool {
    rack.len() <= MAX_TILES && rack.blanks() <= MAX_BLANKS
}

pub(super) fn run<const W: usize>(
    config: &Config,
    anagrams: &Anagrams,
    lanes: &Lanes<W>,
    keepings: &Keepings,
    shortlist: &mut Shortlist<'_>,
) {
    let stock = Stock::new(config, keepings.rack());
    let subracks = Subracks::new(&config.alphabet, anagrams, keepings);
    let (mut sites, mut queue) = (Vec::with_capacity(1024), Vec::with_capacity(1024));
    for lane in &lanes.all {
        let footholds = lane.terrain.footholds(config, lanes.tiles == 0);
        each_span(lane, footholds, &stock, |span| {
            let group = subracks.group(span.size, span.covered & lane.terrain.filled == 0);
            if !group.members.is_empty() {
                let bound =
                    (span.fixed(config) + span.extra().0) * POINT + group.bound(span.factor);
                queue.push(bound << SPAN_BITS | sites.len() as Worth);
                sites.push(Site { lane, span: *span, group });
            }
        });
    }
    let mut queue = BinaryHeap::from(queue);
    while let Some(next) = queue.pop().filter(|next| next >> SPAN_BITS >= shortlist.floor()) {
        sites[(next & ((1 << SPAN_BITS) - 1)) as usize].search(config, anagrams, shortlist);
    }
}

/// A span with the subracks that could fill it.
struct Site<'a, const W: usize> {
    lane: &'a Lane<W>,
    span: Span<W>,
    group: &'a Group<W>,
}

impl<const W: usize> Site<'_, W> {
    fn search(&self, config: &Config, anagrams: &Anagrams, shortlist: &mut Shortlist<'_>) {
        let Self { lane, span, group } = self;
        let (fixed, (most_extra, leverage)) = (span.fixed(config) * POINT, span.extra());
        let beyond_promise = fixed + most_extra * POINT + group.premium(span.factor);
        for subrack in &group.members {
            if subrack.promise() + beyond_promise < shortlist.floor() {
                return;
            }
            let extra = (most_extra * POINT).min(leverage * subrack.highest);
            let bound = fixed + subrack.kept + subrack.sum * span.factor + extra;
            if bound < shortlist.floor() || !subrack.letters.meets(span.needs) {
                continue;
            }
            anagrams.each(span.key + subrack.key, subrack.blanks, |word, blanks| {
                if let Some(letters) = self.fit(word) {
                    let (terrain, covered) = (&lane.terrain, span.covered);
                    let forced = places_of(blanks, &letters, covered & !terrain.filled);
                    let spelling =
                        Spelling { config, terrain, letters: &letters, covered, forced, spare: 0 };
                    shortlist.offer(&spelling, subrack.kept, |_| subrack.kept);
                }
            });
        }
    }

    /// The lane's letters with `word` on the span, if it agrees with the tiles and the hooks.
    fn fit(&self, word: &Anagram) -> Option<[Letter; PLACES]> {
        let (Lane { terrain, letters: standing, allowed }, covered) =
            (self.lane, self.span.covered);
        let letters = word.starting_at(covered.trailing_zeros());
        let fits = each(covered & terrain.filled).all(|place| letters[place] == standing[place])
            && each(covered & terrain.hooks).all(|place| allowed[place].contains(letters[place]));
        fits.then_some(letters)
    }
}

/// A place among `laid` for each of `blanks`.
fn places_of(blanks: &[Letter], letters: &[Letter; PLACES], laid: Places) -> Places {
    blanks.iter().fold(0, |taken, &blank| {
        let place = each(laid & !taken).find(|&place| letters[place] == blank);
        taken | place.map_or(0, |place| 1 << place)
    })
}
