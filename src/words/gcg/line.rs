//! One line of play: `>NICKNAME: RACK WHAT POINTS TOTAL`.

use super::notation::read_start;
use crate::text::excerpt;
use crate::words::{Direction, Reason, Square};

/// A line with its letters still unread, since those depend on the config.
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) nickname: String,
    pub(super) rack: String,
    pub(super) what: What,
    pub(super) points: i64,
    pub(super) total: i64,
}

pub(super) enum What {
    Place((Square, Direction), String),
    /// The tiles, or how many they were.
    Exchange(String),
    Pass,
    Withdrawn,
    /// For [`Reason::Racks`], with the tiles that are counted.
    Adjustment(Reason, String),
}

impl Line {
    /// Reads what follows the `>`. Anything after the total, such as the words across, is ignored.
    pub(super) fn read(number: usize, text: &str) -> Result<Self, String> {
        let unreadable = || {
            format!(
                "expected a move such as \">ada: ACDEIRT 8D CAT +10 10\", found \">{}\"",
                excerpt(text)
            )
        };
        let (nickname, rest) = text.split_once(':').ok_or_else(unreadable)?;
        let words: Vec<&str> = rest.split_whitespace().collect();
        let figures =
            |at: usize| Some((at, read_points(words[at])?, read_total(words.get(at + 1)?)?));
        let (end, points, total) = (1..words.len()).find_map(figures).ok_or_else(unreadable)?;
        let (rack, what) = match words[..end] {
            [what] => Some("").zip(read_what(what)),
            [first, second] => read_place(first, second)
                .map(|what| ("", what))
                .or(Some(first).zip(read_what(second))),
            [rack, start, word] => Some(rack).zip(read_place(start, word)),
            _ => None,
        }
        .ok_or_else(unreadable)?;
        Ok(Self {
            number,
            nickname: nickname.trim().into(),
            rack: rack.into(),
            what,
            points,
            total,
        })
    }
}

fn read_points(text: &str) -> Option<i64> {
    // A penalty is sometimes written `+-10`.
    text.strip_prefix('+').unwrap_or(text).parse().ok()
}

fn read_total(text: &str) -> Option<i64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

fn read_place(start: &str, word: &str) -> Option<What> {
    Some(What::Place(read_start(start)?, word.into()))
}

fn read_what(text: &str) -> Option<What> {
    let bracketed = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    Some(match (text, bracketed) {
        ("-", _) => What::Pass,
        ("--", _) => What::Withdrawn,
        (_, Some("challenge")) => What::Adjustment(Reason::Challenge, String::new()),
        (_, Some("time")) => What::Adjustment(Reason::Time, String::new()),
        (_, Some(tiles)) => What::Adjustment(Reason::Racks, tiles.into()),
        (_, None) => What::Exchange(text.strip_prefix('-')?.into()),
    })
}
