//! Other programs' leaves, which give each whole leave a value: KLV, and its CSV.

use hashbrown::HashMap;

use super::file::{MAX_POINTS, read_equity};
use crate::encoding;
use crate::text::excerpt;
use crate::words::leave_values::LeaveValues;
use crate::words::lexicon::kwg::{self, Kwg};
use crate::words::{Alphabet, FileError, Tile, Tiles};

/// Polish has 3.3 million leaves of up to six tiles.
const MAX_LISTED: usize = 5_000_000;
const SEPARATORS: [char; 4] = [',', ';', '\t', ' '];

/// A leave that is not listed is worth 0.
#[derive(Default, PartialEq, Eq)]
pub(super) struct Listed(HashMap<Tiles, i32>);

/// A KLV has the length of its graph, and then the graph.
pub(super) fn is_klv(bytes: &[u8]) -> bool {
    let Some((length, rest)) = bytes.split_first_chunk() else { return false };
    let nodes = u32::from_le_bytes(*length) as usize;
    nodes < 1 << 22 && kwg::is_likely(&rest[..rest.len().min(4 * nodes)])
}

impl Listed {
    /// After the graph come the number of leaves and the value of each: an `f32` in a KLV2, and
    /// 256ths of a point in the first KLV.
    pub(super) fn of_klv(bytes: &[u8], alphabet: &Alphabet) -> Result<Self, String> {
        let cut_off = || {
            format!("this KLV is cut off or damaged: its {} bytes lack some values", bytes.len())
        };
        let (graph, count, values) = split_klv(bytes).ok_or_else(cut_off)?;
        let mut values: Box<dyn Iterator<Item = f64>> = match values.len() {
            length if length == 4 * count => {
                Box::new(values.as_chunks().0.iter().map(|&own| f32::from_le_bytes(own).into()))
            }
            length if length == 2 * count => Box::new(
                values.as_chunks().0.iter().map(|&own| f64::from(i16::from_le_bytes(own)) / 256.0),
            ),
            _ => return Err(cut_off()),
        };
        let mut listed = Self::default();
        Kwg::new(graph)?.each_word(|tiles| {
            if tiles.len() > Tiles::CAPACITY {
                return Err(format!("a leave has at most {} tiles", Tiles::CAPACITY));
            }
            let tile = |&own: &u8| {
                if own == 0 {
                    Ok(Tile::BLANK)
                } else {
                    kwg::letter_of(own, alphabet).map(Tile::from)
                }
            };
            listed.add(
                tiles.iter().map(tile).collect::<Result<_, _>>()?,
                values.next().ok_or_else(cut_off)?,
            )
        })?;
        listed.check_fits(alphabet).map(|()| listed)
    }

    /// A leave and its points on each line. Lines of no number above the first are a title.
    pub(super) fn of_csv(text: &str, alphabet: &Alphabet) -> Result<Self, FileError> {
        let mut listed = Self::default();
        for (number, line) in encoding::numbered_lines(text) {
            let line = line.trim_matches(SEPARATORS);
            let (leave, points) = line.split_once(SEPARATORS).unwrap_or((line, ""));
            let [leave, points] =
                [leave, points].map(|field| field.trim_matches(SEPARATORS).trim_matches('"'));
            // A comma is a decimal one, unless it also parts the columns.
            let has_decimal_comma = !line.contains(&format!("{leave},"));
            let points = if has_decimal_comma { points.replace(',', ".") } else { points.into() };
            // A further column may hold notes. One that starts like a number may be decimals.
            let is_note = |(_, rest): &(&str, &str)| rest.starts_with(char::is_alphabetic);
            let points =
                points.split_once(SEPARATORS).filter(is_note).map_or(&points[..], |own| own.0);
            let added = match points.replace('\u{2212}', "-").parse() {
                Ok(points) => alphabet
                    .read_tiles(leave)
                    .map_err(|why| why.to_string())
                    .and_then(|tiles| listed.add(tiles, points)),
                Err(_) if line.is_empty() || line.starts_with('#') => Ok(()),
                Err(_)
                    if listed.0.is_empty()
                        && !points.starts_with(|c: char| c.is_ascii_digit() || c == '-') =>
                {
                    Ok(())
                }
                Err(_) => Err(format!(
                    "expected a leave and its points, such as \"ER?,32.5\", found \"{}\"",
                    excerpt(line)
                )),
            };
            added.map_err(|why| FileError::at(number, why))?;
        }
        match listed.0.is_empty() {
            true => Err(FileError::whole(
                "this is not a file of leaves: one from `croupier train`, a KLV, or a CSV with lines such as \"ER?,32.5\"",
            )),
            false => Ok(listed),
        }
    }

    fn add(&mut self, leave: Tiles, points: f64) -> Result<(), String> {
        let equity = read_equity(points, -MAX_POINTS)? as i32;
        match self.0.insert(leave, equity) {
            Some(earlier) if earlier != equity => Err("these tiles are given twice".into()),
            _ if self.0.len() > MAX_LISTED => {
                Err(format!("a file has at most {MAX_LISTED} leaves"))
            }
            _ => Ok(()),
        }
    }

    /// A KLV numbers its letters, so only their counts can tell that it is for another language.
    fn check_fits(&self, alphabet: &Alphabet) -> Result<(), String> {
        let is_too_many = |alike: &&[Tile]| alike.len() as u32 > alphabet.count(alike[0]);
        let runs = self.0.keys().flat_map(|leave| leave.as_slice().chunk_by(|a, b| a == b));
        match runs.filter(is_too_many).min() {
            Some(alike) => Err(format!(
                "it is for other tiles: it has leaves with {}, and the config has {} of that tile",
                alphabet.spell(alike.iter().copied()),
                alphabet.count(alike[0])
            )),
            None => Ok(()),
        }
    }

    pub(super) fn values_for(&self, rack: Tiles) -> LeaveValues {
        LeaveValues::by_leave(rack, |leave| self.0.get(&leave).map_or(0, |&own| own.into()))
    }
}

fn split_klv(bytes: &[u8]) -> Option<(&[u8], usize, &[u8])> {
    let (nodes, rest) = bytes.split_first_chunk()?;
    let (graph, rest) =
        rest.split_at_checked((u32::from_le_bytes(*nodes) as usize).checked_mul(4)?)?;
    let (count, values) = rest.split_first_chunk()?;
    let count = u32::from_le_bytes(*count) as usize;
    (count <= values.len()).then_some((graph, count, values))
}

/// The same for the same leaves, in whatever order they came.
impl std::fmt::Debug for Listed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let hash = |(leave, &equity): (&Tiles, &i32)| {
            let tiles =
                leave.iter().map(|tile| tile.letter().map_or(0, |own| own.index() as u64 + 1));
            tiles.fold(crate::chance::absorb(1, equity as u64), crate::chance::absorb)
        };
        write!(f, "Listed({:x})", self.0.iter().map(hash).fold(0, u64::wrapping_add))
    }
}
