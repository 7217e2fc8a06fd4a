//! CGP, the one line that the field's programs write a position in:
//! `15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 AEINRST/ 0/10 0 lex NWL23;`.

use super::alphabet::{BLANK_NAME, Joining, NO_TILE_NAME};
use super::config::{MAX_RULE_VALUE, MAX_SCORELESS_TURNS};
use super::notation::{read_laid, write_rack};
use super::{Alphabet, Board, ChallengeRule, Config, Direction, Heading, Kit, Position, SIZE};
use super::{MAX_SEATS, MIN_SEATS, Setup, Square, WordGame};
use crate::Seat;
use crate::text::excerpt;

/// Ten times a full board.
pub(crate) const MAX_CGP_BYTES: usize = 16 << 10;
const USUAL_BONUS: u32 = 50;
const USUAL_SCORELESS_TURNS: u32 = 6;

/// Macondo and MAGPIE tell the tiles by how the name of the word list begins.
const TILES_OF_LISTS: [(&str, &str); 7] = [
    ("DISC", "catalan"),
    ("DSW", "dutch"),
    ("FILE", "spanish"),
    ("FRA", "french"),
    ("NSF", "norwegian"),
    ("OSPS", "polish"),
    ("RD", "german"),
];

/// The operations that say what a GCG record would, with the name of its pragma.
const PRAGMAS: [(&str, &str); 5] = [
    ("lex", "lexicon"),
    ("bdn", "board-layout"),
    ("var", "game-type"),
    ("cr", "challenge-rule"),
    ("etl", "exchange-limit"),
];

/// A position whose letters are still unread, since those depend on the config.
pub(crate) struct Cgp<'a> {
    rows: Vec<&'a str>,
    /// From the seat to move on, as are the totals.
    racks: Vec<&'a str>,
    totals: Vec<i64>,
    scoreless_turns: u32,
    /// Each code with its first operand, if any.
    operations: Vec<(&'a str, &'a str)>,
}

impl<'a> Cgp<'a> {
    pub(crate) fn read(text: &'a str) -> Result<Self, String> {
        if text.len() > MAX_CGP_BYTES {
            return Err(format!("a CGP has at most {MAX_CGP_BYTES} bytes"));
        }
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\"'\u{feff}".contains(c));
        let mut rest = text.strip_prefix("cgp ").unwrap_or(text);
        let fields = [(); 4].map(|()| {
            let field;
            (field, rest) = rest
                .trim_start()
                .split_once([' ', '\t', '\r', '\n', '\u{a0}', ';'])
                .unwrap_or((rest.trim_start(), ""));
            field
        });
        let [board, racks, totals, zeros] = fields;
        if zeros.is_empty() {
            return Err(format!(
                "a CGP has a board, the racks, the totals and the scoreless turns, as in \
                 \"15/15/…/15 AEINRST/ 0/0 0\", and this has {} of those",
                fields.iter().filter(|field| !field.is_empty()).count()
            ));
        }
        let (rows, racks): (Vec<_>, Vec<_>) =
            (board.split('/').collect(), racks.split('/').collect());
        let totals = totals
            .split('/')
            .map(|total| number(total, "a total"))
            .collect::<Result<Vec<_>, _>>()?;
        if rows.len() != SIZE {
            return Err(format!(
                "the board has {} rows, and only {SIZE}×{SIZE} is played",
                rows.len()
            ));
        }
        if racks.len() != totals.len() || !(MIN_SEATS..=MAX_SEATS).contains(&racks.len()) {
            return Err(format!(
                "there are {} racks and {} totals; give one of each for {MIN_SEATS} to {MAX_SEATS} players, parted by /",
                racks.len(),
                totals.len()
            ));
        }
        let scoreless_turns = number(zeros, "the count of scoreless turns")?;
        Ok(Self { rows, racks, totals, scoreless_turns, operations: read_operations(rest) })
    }

    /// The name of the config that it asks for, unless that is the English one.
    pub(crate) fn tiles(&self) -> Option<String> {
        let is_of = |list: &str, start| {
            list.to_uppercase()
                .strip_prefix(start)
                .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        let of_list = || {
            TILES_OF_LISTS
                .iter()
                .find(|(start, _)| self.operand("lex").is_some_and(|list| is_of(list, *start)))
        };
        let name = self.operand("ld").or_else(|| Some(of_list()?.1))?;
        Some(name.to_lowercase()).filter(|name| name != "english")
    }

    pub(crate) fn heading(&self) -> Heading {
        let pragma = |(code, name)| Some(format!("{name} {}", self.operand(code)?));
        Heading { pragmas: PRAGMAS.into_iter().filter_map(pragma).collect(), ..Heading::default() }
    }

    /// The seat to move becomes seat 0.
    pub(crate) fn setup(&self, kit: &Kit, seed: u64) -> Result<Setup, String> {
        let (config, heading) = (self.ruled(kit.config())?, self.heading());
        let (alphabet, mut board) = (&config.alphabet, Board::EMPTY);
        for (y, row) in self.rows.iter().enumerate() {
            read_row(alphabet, row, y, &mut board)
                .map_err(|why| format!("row {}: {why}", y + 1))?;
        }
        let mut known: Vec<String> = self.racks.iter().map(|&rack| rack.into()).collect();
        if self.operand("oru").is_some() {
            known[1..].fill(String::new());
        }
        let position = Position {
            board: board.rows(alphabet),
            blanks: board.blanks().collect(),
            totals: self.totals.clone(),
            scoreless_turns: self.scoreless_turns,
            known,
            ..Position::default()
        };
        let setup = Setup {
            seats: self.racks.len(),
            position: Some(position),
            ..Setup::new(kit.under(config), seed)
        };
        if setup.opening().is_ok_and(|own| own.hands.iter().any(|hand| hand.rack.is_empty())) {
            return Err("no tile is left for one of the racks, so its player has gone out and the game is over".into());
        }
        Ok(setup.headed(heading))
    }

    /// The config with the rules that the operations change.
    fn ruled(&self, config: &Config) -> Result<Config, String> {
        let mut config = config.clone();
        let rules = &mut config.rules;
        for (code, rule, range) in [
            ("bb", &mut rules.all_tiles_bonus, 0..=MAX_RULE_VALUE),
            ("mcnz", &mut rules.scoreless_turns, 1..=MAX_SCORELESS_TURNS),
        ] {
            let Some(given) = self.operand(code) else { continue };
            *rule = given.parse().ok().filter(|own| range.contains(own)).ok_or_else(|| {
                format!(
                    "{code} is from {} to {}, not \"{}\"",
                    range.start(),
                    range.end(),
                    excerpt(given)
                )
            })?;
        }
        Ok(config)
    }

    fn operand(&self, code: &str) -> Option<&'a str> {
        self.operations
            .iter()
            .rfind(|(own, _)| own.eq_ignore_ascii_case(code))
            .map(|&(_, operand)| operand)
    }
}

fn number<T: std::str::FromStr>(text: &str, what: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("{what} is a whole number, not \"{}\"", excerpt(text)))
}

/// MAGPIE writes them as flags, such as `-lex CSW21 -bb 50`.
fn read_operations(text: &str) -> Vec<(&str, &str)> {
    let mut operations = Vec::new();
    for part in text.split(';') {
        let words: Vec<_> = part.split_whitespace().collect();
        let is_flag = |word: &str| {
            word.strip_prefix('-').is_some_and(|code| code.starts_with(char::is_alphabetic))
        };
        let split = words.chunk_by(|_, next| !is_flag(next));
        operations.extend(
            split.map(|own| {
                (own[0].trim_start_matches('-'), own.get(1).copied().unwrap_or_default())
            }),
        );
    }
    operations
}

fn read_row(alphabet: &Alphabet, row: &str, y: usize, board: &mut Board) -> Result<(), String> {
    let (row, mut x, mut gap, mut is_marked) = (alphabet.normalise(row), 0_usize, 0_usize, false);
    for sign in alphabet.signs(&row, Joining::IfPlain) {
        match sign.first.to_digit(10) {
            Some(digit) => gap = gap.saturating_mul(10).saturating_add(digit as usize),
            None if sign.first == BLANK_NAME => is_marked = true,
            None => {
                x = x.saturating_add(std::mem::take(&mut gap));
                let laid = (sign.first != NO_TILE_NAME)
                    .then(|| read_laid(alphabet, sign, std::mem::take(&mut is_marked)));
                let laid = laid.transpose().map_err(|why| why.to_string())?;
                Square::new(x, y).inspect(|&square| board.set(square, laid));
                x = x.saturating_add(1);
            }
        }
    }
    match x.saturating_add(gap) {
        SIZE => Ok(()),
        length => Err(format!("it has {length} squares, and only {SIZE}×{SIZE} is played")),
    }
}

/// The position as far as `viewer` knows it.
pub(crate) fn write(game: &WordGame, viewer: Option<Seat>) -> Result<String, String> {
    let (alphabet, seats) = (&game.config().alphabet, game.setup().seats);
    let is_reserved = |c: char| c.is_ascii_digit() || "/;".contains(c);
    if alphabet.kinds().iter().any(|kind| kind.name.contains(is_reserved)) {
        return Err(
            "this config has a letter with a digit, / or ; in it, which CGP cannot write".into()
        );
    }
    let row = |y| {
        let squares = Square::line(Direction::Across, y).map(|square| game.board().at(square));
        let runs = squares.chunk_by(|one, next| one.is_none() && next.is_none());
        runs.map(|run| run[0].map_or_else(|| run.len().to_string(), |laid| alphabet.cased(laid)))
            .collect()
    };
    let rack =
        |seat| if viewer == Some(seat) { game.rack(seat) } else { game.known_to(viewer, seat) };
    let in_turn = || Seat::first(seats).cycle().skip(game.next_seat().index()).take(seats);
    let fields: [Vec<String>; 3] = [
        (0..SIZE).map(row).collect(),
        in_turn().map(|seat| write_rack(alphabet, rack(seat).iter())).collect(),
        in_turn().map(|seat| game.totals()[seat.index()].to_string()).collect(),
    ];
    let fields = fields.map(|parts| parts.join("/")).join(" ");
    Ok(format!("{fields} {}{}", game.streaks().scoreless, write_operations(game.setup())))
}

fn write_operations(setup: &Setup) -> String {
    let (config, list) = (setup.kit.config(), setup.heading.value_of("lexicon"));
    let unusual = |value: u32, usual| (value != usual).then(|| value.to_string());
    let operations = [
        ("lex", Some(list.unwrap_or(setup.kit.list_name()).into())),
        ("ld", (config.name() != "standard").then(|| config.name().into())),
        ("cr", setup.challenges.then(|| ChallengeRule::name_in_cgp(setup.challenge_rule).into())),
        ("bb", unusual(config.rules.all_tiles_bonus, USUAL_BONUS)),
        ("mcnz", unusual(config.rules.scoreless_turns, USUAL_SCORELESS_TURNS)),
    ];
    // A name is one word here, and ends nothing.
    let word =
        |text: String| text.replace(|c: char| c.is_whitespace() || c.is_control() || c == ';', "_");
    operations
        .into_iter()
        .filter_map(|(code, operand)| Some(format!(" {code} {};", word(operand?))))
        .collect()
}
