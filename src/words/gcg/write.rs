//! Writes a game as GCG.

use super::record::{DESCRIPTION, Pragma, is_play, resignation};
use crate::Seat;
use crate::game::Game;
use crate::text::printable;
use crate::words::game::Streaks;
use crate::words::notation::{write_rack, write_start, write_word};
use crate::words::{
    Adjustment, ChallengeRule, Config, End, Move, Outcome, Reason, Tiles, Turn, WordGame,
};

/// The record of `turns`, which must be legal from `opening`, and then of the seats that `resigned`.
/// A turn comes with a seed if the bag was shuffled anew just before it.
pub(crate) fn write<'a>(
    opening: &WordGame,
    names: &[&str],
    turns: impl Iterator<Item = (Option<u64>, &'a Turn)>,
    resigned: &[Seat],
) -> Result<String, String> {
    let has_points = opening.totals().iter().any(|&total| total != 0);
    if !opening.board().is_empty() || has_points || opening.streaks() != Streaks::default() {
        return Err("this game starts from a position, and GCG starts from an empty board".into());
    }
    let sheet = |nickname| Sheet { nickname, ..Sheet::default() };
    let nicknames = nicknames(names, &opening.setup().heading.nicknames);
    let sheets = nicknames.into_iter().map(sheet).collect();
    let mut writer = Writer { game: opening.clone(), sheets, lines: Vec::new() };
    writer.heading(names);
    for (new_seed, turn) in turns {
        new_seed.inspect(|&seed| writer.game.reseed(seed));
        writer.turn(turn)?;
    }
    writer.last_racks();
    for seat in resigned {
        writer.pragmas(&[resignation(&writer.sheets[seat.index()].nickname)]);
    }
    let text = |(text, total): (String, Option<i64>)| match total {
        Some(total) => format!("{text} {total}\n"),
        None => text + "\n",
    };
    Ok(writer.lines.into_iter().map(text).collect())
}

/// One word for each name: the `given` one, or the name's own. They are numbered if they would be
/// empty or alike.
pub(crate) fn nicknames(names: &[&str], given: &[String]) -> Vec<String> {
    let are_fit = |words: &Vec<String>| {
        let is_fit = |word: &String| {
            let is_plain = !word.contains(|c: char| c == ':' || c.is_whitespace());
            let is_alone = words.iter().filter(|&other| other == word).count() == 1;
            !word.is_empty() && is_plain && is_alone && printable(word) == *word
        };
        words.len() == names.len() && words.iter().all(is_fit)
    };
    let own = names.iter().map(|name| name.replace(|c: char| !c.is_alphanumeric(), "_")).collect();
    let numbered = || (1..=names.len()).map(|number| format!("player{number}")).collect();
    [given.to_vec(), own].into_iter().find(are_fit).unwrap_or_else(numbered)
}

/// The pragma that names a config, if it needs one.
pub(super) fn tile_distribution(config: &Config) -> Option<String> {
    (config.name() != "standard").then(|| format!("tile-distribution {}", config.name()))
}

struct Writer {
    game: WordGame,
    sheets: Vec<Sheet>,
    /// A line of play has its total apart, since a slip may change that.
    lines: Vec<(String, Option<i64>)>,
}

/// What is written of one seat so far.
#[derive(Default)]
struct Sheet {
    nickname: String,
    total: i64,
    last_line: Option<usize>,
    /// The rack of its last move, and what that move kept.
    rack: Tiles,
    kept: Tiles,
    is_counted: bool,
}

impl Writer {
    fn heading(&mut self, names: &[&str]) {
        self.lines.push(("#character-encoding UTF-8".into(), None));
        for (seat, (sheet, name)) in self.sheets.iter().zip(names).enumerate() {
            // Quackle needs a name, and MAGPIE one that no other player has.
            let name = match printable(name) {
                own if own.trim().is_empty() => sheet.nickname.clone(),
                own if names[..seat].contains(name) => format!("{own} {}", seat + 1),
                own => own,
            };
            self.lines.push((format!("#player{} {} {name}", seat + 1, sheet.nickname), None));
        }
        let heading = self.game.setup().heading.clone();
        if heading.value_of("tile-distribution").is_none() {
            self.pragmas(tile_distribution(self.game.config()).as_slice());
        }
        let rule = self.game.setup().challenge_rule;
        let rule = (rule != ChallengeRule::Single).then(|| rule.name());
        if let Some(rule) = rule.or(heading.value_of("challenge-rule")) {
            self.pragmas(&[format!("{DESCRIPTION}challenge-rule {rule}")]);
        }
        let is_gcg =
            |own: &String| !own.starts_with("challenge-rule") && !own.starts_with("exchange-limit");
        self.pragmas(
            &heading.pragmas.iter().filter(|own| is_gcg(own)).cloned().collect::<Vec<_>>(),
        );
    }

    fn turn(&mut self, turn: &Turn) -> Result<(), String> {
        let before = self.game.clone();
        let outcome = Game::play(&mut self.game, turn).map_err(|why| why.to_string())?;
        self.action(&before, turn, &outcome);
        let Some(recorded) = &turn.recorded else {
            if self.game.end().is_some() {
                self.ending();
            }
            return Ok(());
        };
        self.pragmas(&recorded.pragmas);
        for &Adjustment { seat, points, reason, ref pragmas } in &recorded.adjustments {
            let rack = self.game.rack(seat);
            match reason {
                Reason::Challenge => self.line(seat, rack, "(challenge)", points),
                Reason::Time => self.loss(seat, rack, "(time)", points),
                Reason::Racks => self.count_rack(seat, rack),
                Reason::Slip => self.add(seat, points),
            }
            self.pragmas(pragmas);
        }
        Ok(())
    }

    fn ending(&mut self) {
        let game = self.game.clone();
        let is_known =
            |&seat: &Seat| !game.has_real_tiles(seat) || game.certain_rack(seat).is_some();
        let is_spared = |seat| {
            game.setup().doubles_out()
                && game.end() == Some(End::WentOut)
                && game.rack_size(seat) > 0
        };
        for seat in self.seats().filter(is_known).filter(|&seat| !is_spared(seat)) {
            self.count_rack(seat, game.dealt_rack(seat));
        }
        for seat in self.seats().filter(|&seat| game.time_points(seat) != 0) {
            self.line(seat, game.rack(seat), "(time)", game.time_points(seat));
        }
    }

    fn action(&mut self, before: &WordGame, turn: &Turn, outcome: &Outcome) {
        let Some(seat) = before.seat() else { return };
        let (alphabet, rack) = (&before.config().alphabet, before.rack(seat));
        let (what, points, used) = match (turn.action, outcome) {
            (Move::Place(placement), Outcome::Placed { score, .. }) => {
                let word = write_word(alphabet, before.board(), &placement);
                let laid = placement.tiles_for(before.board());
                (format!("{} {word}", write_start(&placement)), score.points, laid)
            }
            (Move::Exchange(tiles), _) => match turn.unnamed_exchange(rack) {
                Some(count) => (format!("-{count}"), 0, rack),
                None => (format!("-{}", write_rack(alphabet, tiles.iter())), 0, tiles),
            },
            (_, &Outcome::Challenged { against, upheld: true, total, .. }) => {
                let sheet = &mut self.sheets[against.index()];
                sheet.kept = sheet.rack;
                let (rack, points) = (sheet.rack, total - before.totals()[against.index()]);
                return self.loss(against, rack, "--", points);
            }
            (_, &Outcome::Challenged { against, bonus, turn_lost: false, .. })
                if bonus > 0 || !before.is_closing() =>
            {
                return self.line(against, self.game.rack(against), "(challenge)", bonus);
            }
            (Move::Rack(..), _) => return,
            // This only accepts the last play. Quackle would take a line with no rack for the end.
            _ if before.is_closing() => return,
            _ => ("-".into(), 0, Tiles::default()),
        };
        // Other programs need the tiles of a move on its rack.
        let rack = rack
            .union(used, Tiles::CAPACITY)
            .filter(|_| before.has_real_tiles(seat))
            .unwrap_or(rack);
        let sheet = &mut self.sheets[seat.index()];
        (sheet.rack, sheet.kept) = (rack, rack.without(used));
        self.line(seat, rack, &what, points);
        if turn.action == Move::Challenge {
            // As Macondo marks a turn that was lost.
            self.pragmas(&["note #unsuccessful-challenge".into()]);
        }
    }

    /// Writes what the last racks gave `seat`, or took from it.
    fn count_rack(&mut self, seat: Seat, rack: Tiles) {
        if std::mem::replace(&mut self.sheets[seat.index()].is_counted, true) {
            return;
        }
        let (points, times) = (self.game.rack_points(seat), if self.doubles() { 2 } else { 1 });
        if points > 0 || self.game.rack_size(seat) == 0 {
            self.gains(seat, times * points);
        } else if times == 1 {
            let tiles = write_rack(&self.game.config().alphabet, rack.iter());
            self.loss(seat, rack, &format!("({tiles})"), points);
            if let Some((line, _)) = self.lines.last_mut().filter(|_| is_passed_out(&self.game)) {
                // MAGPIE needs this line. Quackle would misread it as a play, but skips it if it
                // is indented, and takes the racks off by itself.
                line.insert(0, ' ');
            }
        }
    }

    /// Between two players, Quackle and MAGPIE give the last rack twice to the one who went out,
    /// and take nothing from the other. The margin is the same.
    fn doubles(&self) -> bool {
        let worth = self.game.config().alphabet.face_value(self.game.unseen(None));
        let mut points: Vec<_> = self.seats().map(|seat| self.game.rack_points(seat)).collect();
        points.sort_unstable();
        self.game.end() == Some(End::WentOut) && points == [-worth, worth]
    }

    /// One line for each rack that the player who went out gains.
    fn gains(&mut self, seat: Seat, mut points: i64) {
        let game = self.game.clone();
        let (alphabet, others) = (&game.config().alphabet, self.seats().filter(|&own| own != seat));
        let mut racks: Vec<_> = match others.clone().map(|own| game.certain_rack(own)).collect() {
            Some(racks) => racks,
            // Who holds which of them is not known.
            None if game.rack_size(seat) == 0 => {
                let unseen = game.unseen(None);
                unseen
                    .chunks(Tiles::CAPACITY)
                    .map(|tiles| tiles.iter().copied().collect())
                    .collect()
            }
            None => others.map(|own| game.rack(own)).collect(),
        };
        let worth = |rack: &Tiles| alphabet.face_value(rack.iter());
        let times = points.checked_div(racks.iter().map(worth).sum()).unwrap_or(0);
        racks.reverse();
        while let Some(rack) = racks.pop() {
            let gain = if racks.is_empty() { points } else { times * worth(&rack) };
            points -= gain;
            let tiles = write_rack(alphabet, rack.iter());
            self.line(seat, Tiles::default(), &format!("({tiles})"), gain);
        }
    }

    /// The racks that the moves do not tell, from the next seat on. Quackle needs them to go on with
    /// a game, or to count one that was passed out.
    fn last_racks(&mut self) {
        let (game, seats) = (&self.game, self.sheets.len());
        let is_needed = |&seat: &Seat| {
            let (rack, kept) = (game.rack(seat), self.sheets[seat.index()].kept);
            let is_next = game.seat() == Some(seat) && rack.len() == game.rack_size(seat);
            !rack.is_empty() && (is_next || rack != kept)
        };
        // MAGPIE refuses a second rack, so that is written only where a record had it.
        let most = match game.end() {
            Some(_) => usize::from(is_passed_out(game)),
            None if seats == 2 && !game.follows_record() => 1,
            None => seats,
        };
        let in_turn = self.seats().cycle().skip(game.next_seat().index()).take(seats);
        for seat in in_turn.filter(is_needed).take(most) {
            let rack = write_rack(&game.config().alphabet, game.rack(seat).iter());
            self.lines.push((format!("#rack{} {rack}", seat.index() + 1), None));
        }
    }

    fn line(&mut self, seat: Seat, rack: Tiles, what: &str, points: i64) {
        self.signed_line(seat, rack, &format!("{what} {points:+}"), points);
    }

    /// MAGPIE needs the minus even before 0.
    fn loss(&mut self, seat: Seat, rack: Tiles, what: &str, points: i64) {
        match points {
            0 => self.signed_line(seat, rack, &format!("{what} -0"), 0),
            _ => self.line(seat, rack, what, points),
        }
    }

    fn signed_line(&mut self, seat: Seat, rack: Tiles, text: &str, points: i64) {
        let rack = write_rack(&self.game.config().alphabet, rack.iter());
        let sheet = &mut self.sheets[seat.index()];
        sheet.last_line = Some(self.lines.len());
        self.lines.push((format!(">{}: {rack} {text}", sheet.nickname), None));
        self.add(seat, points);
    }

    /// Adds to the total in the last line of `seat`.
    fn add(&mut self, seat: Seat, points: i64) {
        let sheet = &mut self.sheets[seat.index()];
        sheet.total += points;
        if let Some(line) = sheet.last_line {
            self.lines[line].1 = Some(sheet.total);
        }
    }

    /// They may come from an edited log, so none may pass for a player, a rack or a move.
    fn pragmas(&mut self, pragmas: &[String]) {
        let is_nickname = |name: &str| self.sheets.iter().any(|sheet| sheet.nickname == name);
        for pragma in pragmas {
            let kind = Pragma::of(pragma);
            let is_kept = matches!(kind, Pragma::Setting | Pragma::Prose | Pragma::Other);
            for (index, line) in pragma.split('\n').enumerate() {
                let line = line.split('\t').map(printable).collect::<Vec<_>>().join("\t");
                let play = line.trim().strip_prefix('>');
                let is_marked = line.trim().starts_with('#')
                    || play.is_some_and(|play| is_play(play, is_nickname));
                let mark = match index {
                    0 if is_kept => "#",
                    1.. if kind == Pragma::Prose && !is_marked => "",
                    _ => "#note ",
                };
                self.lines.push((format!("{mark}{line}"), None));
            }
        }
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::first(self.sheets.len())
    }
}

/// Whether two players have ended with scoreless turns, and both racks count.
fn is_passed_out(game: &WordGame) -> bool {
    game.end() == Some(End::ScorelessTurns) && game.setup().seats == 2 && !game.is_result_unknown()
}
