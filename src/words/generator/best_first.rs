//! Finds the best plays by trying the most promising spans first, until no span left can do better.

use std::collections::BinaryHeap;

use super::line::{BoardLine, PLACES, Places, each};
use super::lines::BoardLines;
use super::placed_word::PlacedWord;
use super::shortlist::Shortlist;
use super::spans::{RackTiles, Span, each_span};
use super::subracks::{MAX_TILES, MOST_OF_A_SIZE, Subrack, SubrackGroup, Subracks};
use crate::words::equity::{Equity, POINT};
use crate::words::leave_values::LeaveValues;
use crate::words::lexicon::{Anagram, Anagrams, MAX_BLANKS};
use crate::words::{Config, Letter, Tiles};

/// A board has fewer than 2¹² spans, so a span's index fits in the low bits under its bound.
const SPAN_BITS: u32 = 12;

/// Whether this search can take the rack. The walk takes any.
pub(super) fn suits(rack: Tiles) -> bool {
    rack.len() <= MAX_TILES && rack.blanks() <= MAX_BLANKS
}

pub(super) fn run<const W: usize>(
    config: &Config,
    anagrams: &Anagrams,
    lines: &BoardLines<W>,
    leave_values: &LeaveValues,
    shortlist: &mut Shortlist<'_>,
) {
    let rack = RackTiles::new(config, leave_values.rack());
    let subracks = Subracks::new(&config.alphabet, anagrams, leave_values);
    let (mut sites, mut queue) = (Vec::with_capacity(1024), Vec::with_capacity(1024));
    for line in &lines.all {
        let contacts = line.layout.contacts(config, lines.tiles == 0);
        each_span(line, contacts, &rack, |span| {
            let group = subracks.group(span.size, span.covered & line.layout.filled == 0);
            if !group.members.is_empty() {
                let bound =
                    (span.fixed(config) + span.extra().0) * POINT + group.bound(span.factor);
                queue.push(bound << SPAN_BITS | sites.len() as Equity);
                sites.push(Site { line, span: *span, group });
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
    line: &'a BoardLine<W>,
    span: Span,
    group: &'a SubrackGroup,
}

impl<const W: usize> Site<'_, W> {
    fn search(&self, config: &Config, anagrams: &Anagrams, shortlist: &mut Shortlist<'_>) {
        let Self { line, span, group } = self;
        let (fixed, (most_extra, leverage)) = (span.fixed(config) * POINT, span.extra());
        let beyond_promise = fixed + most_extra * POINT + group.premium(span.factor);
        let bound = |subrack: &Subrack| {
            let extra = (most_extra * POINT).min(leverage * subrack.highest);
            fixed + subrack.leave + subrack.sum * span.factor + extra
        };
        // Which subracks pass cannot be predicted, so they are sifted without a branch.
        let (mut hopeful, mut count, floor) = ([0_u8; MOST_OF_A_SIZE], 0, shortlist.floor());
        let promising =
            group.members.iter().take_while(|own| own.promise() + beyond_promise >= floor);
        for (place, subrack) in promising.enumerate() {
            hopeful[count % MOST_OF_A_SIZE] = place as u8;
            count += usize::from((bound(subrack) >= floor) & span.needs.are_met_by(subrack.part));
        }
        for subrack in hopeful[..count].iter().map(|&place| &group.members[usize::from(place)]) {
            anagrams.each(span.key + subrack.key, subrack.blanks, |word, blanks| {
                if let Some(letters) = self.fit(word) {
                    let (layout, covered) = (&line.layout, span.covered);
                    let forced = places_of(blanks, &letters, covered & !layout.filled);
                    let placed =
                        PlacedWord { config, layout, letters: &letters, covered, forced, spare: 0 };
                    shortlist.offer(&placed, subrack.leave, |_| subrack.leave);
                }
            });
        }
    }

    /// The line's letters with `word` on the span, if it agrees with the tiles and the
    /// cross-checks.
    fn fit(&self, word: &Anagram) -> Option<[Letter; PLACES]> {
        let (BoardLine { layout, letters: on_board, cross_sets, .. }, covered) =
            (self.line, self.span.covered);
        let letters = word.starting_at(covered.trailing_zeros());
        let fits = each(covered & layout.filled).all(|place| letters[place] == on_board[place])
            && each(covered & layout.hooks).all(|place| cross_sets[place].contains(letters[place]));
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
