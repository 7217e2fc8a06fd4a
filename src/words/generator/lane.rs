//! One row or column, with all that the search needs to know of its surroundings.

use tinyvec::ArrayVec;

use crate::words::config::{Field, Start};
use crate::words::lexicon::{Graph, LetterSet};
use crate::words::{Board, Config, Direction, Letter, SIZE, Square, Word};

/// The places of a lane, and one past its end that takes no tile.
pub(super) const PLACES: usize = SIZE + 1;

/// A set of places, with bit 0 for the first.
pub(super) type Places = u16;

pub(super) struct Lane<'a, const W: usize> {
    pub(super) terrain: Terrain<'a>,
    /// The letters on the board, at the `filled` places.
    pub(super) letters: [Letter; PLACES],
    /// The letters that may go on each place: those that make a word across the lane, if they must.
    pub(super) allowed: [LetterSet<W>; PLACES],
}

/// What decides the points of a play in a lane.
pub(super) struct Terrain<'a> {
    pub(super) config: &'a Config,
    pub(super) direction: Direction,
    pub(super) squares: [Square; SIZE],
    pub(super) filled: Places,
    /// The empty places with a tile beside them, across the lane.
    pub(super) hooks: Places,
    /// The value of the tile on a filled place, or of the tiles across a hook.
    pub(super) standing: [i64; PLACES],
}

/// Where a search starts, and how far it may go.
///
/// A play belongs to the first run of tiles in its word, or to its first hook if it has no such run.
#[derive(Clone, Copy, Default)]
pub(super) struct Anchor {
    /// The last tile of the run, or the hook.
    pub(super) place: usize,
    /// The first place that the word may cover.
    pub(super) first: usize,
    /// The place after the last that it may cover.
    pub(super) limit: usize,
}

impl<'a, const W: usize> Lane<'a, W> {
    pub(super) fn new(
        config: &'a Config,
        graph: Graph<'_, W>,
        board: &Board,
        direction: Direction,
        number: usize,
    ) -> Self {
        let squares = Square::line(direction, number);
        let terrain =
            Terrain { config, direction, squares, filled: 0, hooks: 0, standing: [0; PLACES] };
        let mut lane =
            Self { terrain, letters: Default::default(), allowed: [LetterSet::NONE; PLACES] };
        for (place, square) in squares.into_iter().enumerate() {
            if let Some(laid) = board.at(square) {
                lane.terrain.filled |= 1 << place;
                lane.terrain.standing[place] = config.alphabet.value(laid.tile());
                lane.letters[place] = laid.letter;
            } else if config.field(square) != Field::Disabled {
                lane.survey(place, graph, board);
            }
        }
        lane
    }

    fn survey(&mut self, place: usize, graph: Graph<'_, W>, board: &Board) {
        let Terrain { config, direction, squares, hooks, standing, .. } = &mut self.terrain;
        let [before, after] = [-1, 1].map(|way| {
            let tiles =
                board.beside(squares[place], direction.crossing(), way).map(|(_, laid)| laid);
            let counted =
                tiles.inspect(|laid| standing[place] += config.alphabet.value(laid.tile()));
            counted.map(|laid| laid.letter).collect::<Word>()
        });
        self.allowed[place] = if before.is_empty() && after.is_empty() {
            LetterSet::ALL
        } else {
            *hooks |= 1 << place;
            letters_between(graph, &before, &after).unwrap_or(LetterSet::NONE)
        };
    }

    pub(super) fn anchors(&self, is_opening: bool) -> ArrayVec<[Anchor; SIZE]> {
        let Terrain { config, squares, filled, hooks, .. } = self.terrain;
        let start = config.rules.start.filter(|_| is_opening);
        let at =
            |square| squares.iter().position(|&own| own == square).map_or(0, |place| 1 << place);
        let hooks =
            if is_opening { start.map_or(Places::MAX, |start| at(start.square)) } else { hooks };
        let must_begin_there = matches!(start, Some(Start { flexible: false, .. }));
        let beside_tiles = filled << 1 | filled >> 1;

        let mut anchors = ArrayVec::new();
        let (mut after_last_run, mut after_last_anchor) = (0, 0);
        for place in 0..SIZE {
            if has(filled & !(filled >> 1), place) {
                anchors.push(Anchor { place, first: after_last_run, limit: SIZE });
                (after_last_run, after_last_anchor) = (place + 2, place + 2);
            } else if has(hooks & !beside_tiles & !filled, place) {
                let first = if must_begin_there { place } else { after_last_anchor };
                let limit = (place..SIZE).find(|&later| has(beside_tiles, later)).unwrap_or(SIZE);
                anchors.push(Anchor { place, first, limit });
                after_last_anchor = place + 1;
            }
        }
        anchors
    }
}

pub(super) fn has(places: Places, place: usize) -> bool {
    places >> place & 1 == 1
}

/// The places of a set, in order.
pub(super) fn each(mut places: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (places != 0).then(|| places.trailing_zeros() as usize)?;
        places &= places - 1;
        Some(place)
    })
}

/// The letters that join the tiles `before` and `after` into a word. Both are listed nearest first.
fn letters_between<const W: usize>(
    graph: Graph<'_, W>,
    before: &[Letter],
    after: &[Letter],
) -> Option<LetterSet<W>> {
    let node = graph.follow(graph.root(), after.iter().rev().copied())?;
    let completes = |&letter: &Letter| {
        let start = graph.follow(graph.child(node, letter), before.iter().copied());
        start.and_then(|start| graph.turn(start)).is_some_and(|word| word.is_marked())
    };
    if !after.is_empty() {
        return Some(node.letters.into_iter().filter(completes).collect());
    }
    // Starting from the tiles leaves few letters to try.
    let node = graph.turn(graph.follow(node, before.iter().copied())?)?;
    Some(node.letters.into_iter().filter(|&letter| graph.child(node, letter).is_marked()).collect())
}
