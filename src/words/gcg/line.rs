//! One line of play: `>NICKNAME: RACK WHAT POINTS TOTAL`.

use crate::text::excerpt;
use crate::words::notation::read_start;
use crate::words::{Direction, Reason, Square};

/// A line with its letters still unread, since those depend on the config.
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) nickname: String,
    pub(super) rack: String,
    pub(super) what: What,
    pub(super) points: i64,
    pub(super) total: Option<i64>,
    /// The notes and other pragmas that follow it.
    pub(super) pragmas: Vec<String>,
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
        // A word processor turns hyphens into dashes.
        let rest = rest.replace(['\u{2212}', '\u{2013}'], "-").replace('\u{2014}', "--");
        let rest = rest.replace(" + ", " +");
        let words: Vec<&str> = rest.split_whitespace().collect();
        let figures =
            |at: usize| Some((at, read_points(words[at])?, Some(read_total(words.get(at + 1)?)?)));
        let points_alone = || {
            let last = words.last().filter(|last| last.starts_with(['+', '-']))?;
            Some((words.len() - 1, read_points(last)?, None))
        };
        let (end, points, total) =
            (1..words.len()).find_map(figures).or_else(points_alone).ok_or_else(unreadable)?;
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
            pragmas: Vec::new(),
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
        (_, Some(word)) if word.eq_ignore_ascii_case("challenge") => {
            What::Adjustment(Reason::Challenge, String::new())
        }
        // In capitals these are four tiles.
        (_, Some("time" | "Time")) => What::Adjustment(Reason::Time, String::new()),
        (_, Some(tiles)) => What::Adjustment(Reason::Racks, tiles.into()),
        (_, None) => What::Exchange(text.strip_prefix('-')?.into()),
    })
}
