//! KWG, the word graph of wolges, Macondo and MAGPIE. Their files of leaves have one too.
//!
//! It is an array of nodes of 32 bits, in which siblings lie side by side. The first node only
//! points at a graph of the words. Where that is missing, the second points at a GADDAG of them.

use encoding_rs::Encoding;

use super::spellings::Spellings;
use crate::need::{Adviser, Need};
use crate::words::{Alphabet, FileError, Letter};

/// Twice the longest word of any board. A longer path is a loop.
const MAX_DEPTH: usize = 42;
/// Several times what the largest lists take. A small graph can have paths without end.
const MAX_STEPS: usize = 30_000_000;
/// The format has room for no more letters.
const MAX_TILE: u8 = 63;

#[derive(Clone, Copy)]
pub(in crate::words) struct Kwg<'a>(&'a [[u8; 4]]);

#[derive(Clone, Copy)]
struct Node(u32);

impl Node {
    /// A letter from 1. In leaves 0 is a blank, and in a GADDAG the turn.
    fn tile(self) -> u8 {
        (self.0 >> 24) as u8
    }

    fn ends_word(self) -> bool {
        self.0 >> 23 & 1 == 1
    }

    fn is_last_sibling(self) -> bool {
        self.0 >> 22 & 1 == 1
    }

    /// 0 for none.
    fn first_child(self) -> usize {
        (self.0 % (1 << 22)) as usize
    }
}

/// UTF-16 may open like a root, but then has few tiles.
pub(in crate::words) fn is_likely(bytes: &[u8]) -> bool {
    let start: Vec<_> = Kwg(bytes.as_chunks().0).nodes().take(256).collect();
    let is_root = |node: &Node| node.tile() == 0 && node.is_last_sibling() && !node.ends_word();
    let tiles = start.iter().filter(|node| (1..=MAX_TILE).contains(&node.tile())).count();
    Encoding::for_bom(bytes).is_none()
        && start.first().is_some_and(is_root)
        && 2 * (tiles + 1) >= start.len()
}

impl<'a> Kwg<'a> {
    pub(in crate::words) fn new(bytes: &'a [u8]) -> Result<Self, String> {
        let (nodes, rest) = bytes.as_chunks();
        let is_whole = rest.is_empty()
            && nodes.len() >= 2
            && Self(nodes).nodes().all(|node| node.first_child() < nodes.len())
            && Self(nodes).node(nodes.len() - 1).is_last_sibling();
        let cut_off = || {
            format!(
                "this KWG is cut off or damaged: its graph goes on past its {} bytes",
                bytes.len()
            )
        };
        is_whole.then_some(Self(nodes)).ok_or_else(cut_off)
    }

    /// Visits the tiles of each word in their order. Some files have only the GADDAG, in which the
    /// paths that never turn are the words backwards.
    pub(in crate::words) fn each_word(
        self,
        mut visit: impl FnMut(&[u8]) -> Result<(), String>,
    ) -> Result<(), String> {
        let [forwards, backwards] = [0, 1].map(|root| self.node(root).first_child());
        let (is_backwards, mut tiles) = (forwards == 0, Vec::new());
        // The next sibling to visit at each depth, or 0 after the last.
        let mut path = vec![if is_backwards { backwards } else { forwards }];
        for _ in 0..MAX_STEPS {
            while path.pop_if(|next| *next == 0).is_some() {}
            let Some(next) = path.last_mut() else { return Ok(()) };
            let node = self.node(*next);
            *next = if node.is_last_sibling() { 0 } else { *next + 1 };
            if is_backwards && node.tile() == 0 {
                continue;
            }
            tiles.truncate(path.len() - 1);
            tiles.push(node.tile());
            match node.ends_word() {
                true if is_backwards => visit(&Vec::from_iter(tiles.iter().rev().copied()))?,
                true => visit(&tiles)?,
                false => {}
            }
            if path.len() > MAX_DEPTH {
                return Err(format!(
                    "this KWG is damaged: it has a word of over {MAX_DEPTH} letters"
                ));
            }
            path.push(node.first_child());
        }
        Err(format!("the words of a KWG begin in at most {MAX_STEPS} different ways"))
    }

    fn node(self, index: usize) -> Node {
        Node(u32::from_le_bytes(self.0[index]))
    }

    fn nodes(self) -> impl Iterator<Item = Node> {
        (0..self.0.len()).map(move |index| self.node(index))
    }
}

/// The letter that a file numbers from 1.
pub(in crate::words) fn letter_of(tile: u8, alphabet: &Alphabet) -> Result<Letter, String> {
    let letters = alphabet.kinds().len();
    tile.checked_sub(1)
        .map(Letter)
        .filter(|letter| letter.index() < letters)
        .ok_or_else(|| format!("it has letter number {tile}, and the config has {letters} letters"))
}

pub(super) fn read(
    bytes: &[u8],
    alphabet: &Alphabet,
    adviser: Adviser,
) -> Result<Spellings, FileError> {
    let (mut spellings, mut highest) = (Spellings::default(), 0);
    let add = |tiles: &[u8]| {
        highest = tiles.iter().copied().fold(highest, u8::max);
        let is_pushed = spellings.push(tiles.iter().map(|&tile| letter_of(tile, alphabet).ok()));
        if !is_pushed.map_err(|error| error.message)? {
            let why = tiles.iter().find_map(|&tile| letter_of(tile, alphabet).err());
            return Err(adviser.advise(why.unwrap_or_default(), Need::ConfigOfGraph));
        }
        Ok(())
    };
    Kwg::new(bytes).and_then(|graph| graph.each_word(add)).map_err(FileError::whole)?;
    let count = spellings.all().len();
    spellings.skipped.among = count;
    spellings.skipped.letters_of_graph =
        Some(highest.into()).filter(|&own| own < alphabet.kinds().len());
    Ok(spellings)
}
