//! The players of a record, and whose each line is.

use super::Warning;
use super::line::{Line, What};
use crate::text::excerpt;
use crate::words::{FileError, MAX_SEATS, MIN_SEATS, Reason};

#[derive(Default)]
pub(super) struct Roster {
    seats: [Option<Player>; MAX_SEATS],
    /// How many seats have a `#player` line.
    declared: usize,
    last_mover: Option<usize>,
}

#[derive(Default)]
pub(super) struct Player {
    pub(super) nickname: String,
    pub(super) name: String,
    /// What the player's lines have said so far, which tells two of one nickname apart.
    total: i64,
    rack: String,
    is_counted: bool,
}

impl Player {
    fn new(nickname: &str, name: &str) -> Self {
        let name = if name.is_empty() { nickname } else { name };
        Self { nickname: nickname.into(), name: name.into(), ..Self::default() }
    }
}

impl Roster {
    pub(super) fn declare(
        &mut self,
        seat: usize,
        nickname: &str,
        name: &str,
    ) -> Result<(), String> {
        let player = Player::new(nickname, name);
        match self.seats.get_mut(seat) {
            None => return Err(format!("a game has up to {MAX_SEATS} players")),
            Some(Some(own)) if (&own.nickname, &own.name) == (&player.nickname, &player.name) => {}
            Some(Some(_)) => {
                return Err(format!("a second #player{}; a record holds one game", seat + 1));
            }
            Some(free) => (*free, self.declared) = (Some(player), self.declared + 1),
        }
        Ok(())
    }

    pub(super) fn has(&self, nickname: &str) -> bool {
        self.players().any(|(_, player)| player.nickname == nickname)
    }

    /// The seat of the record's next line.
    pub(super) fn seat_of(
        &mut self,
        line: &Line,
        warnings: &mut Vec<Warning>,
    ) -> Result<usize, String> {
        let seat = match self.named_by(line) {
            Some(seat) => seat,
            None => self.guess(line, warnings)?,
        };
        let player = self.seats[seat].get_or_insert_with(|| Player::new(&line.nickname, ""));
        player.total = line.total.unwrap_or(player.total.saturating_add(line.points));
        match line.what {
            What::Adjustment(reason, _) => player.is_counted |= reason == Reason::Racks,
            _ => (player.rack, self.last_mover) = (line.rack.clone(), Some(seat)),
        }
        Ok(seat)
    }

    pub(super) fn finish(self) -> Result<Vec<Player>, FileError> {
        let count = self.players().count().max(MIN_SEATS);
        self.seats.into_iter().take(count).collect::<Option<_>>().ok_or_else(|| {
            FileError::whole("a GCG record names its players in #player1, #player2 and so on")
        })
    }

    /// Players of one nickname take turns. Their other lines go by the totals, and then the racks.
    fn named_by(&self, line: &Line) -> Option<usize> {
        let named = self.players().filter(|(_, player)| player.nickname == line.nickname);
        let last = self.last_mover.unwrap_or(MAX_SEATS - 1);
        let wait = |seat| (seat + MAX_SEATS - last - 1) % MAX_SEATS;
        let best = match line.what {
            What::Withdrawn => named.max_by_key(|&(seat, _)| seat == last),
            What::Adjustment(reason, _) => named.max_by_key(|&(seat, player)| {
                let adds_up = player.total.checked_add(line.points) == line.total;
                let is_due = reason == Reason::Racks && !player.is_counted;
                (adds_up, is_due, player.rack == line.rack, seat == last)
            }),
            _ => named.min_by_key(|&(seat, _)| wait(seat)),
        };
        best.map(|(seat, _)| seat)
    }

    /// A free seat if `#player` lines are missing, or else the one player with nearly that name.
    fn guess(&self, line: &Line, warnings: &mut Vec<Warning>) -> Result<usize, String> {
        let fault = format!("no #player line names \"{}\"", excerpt(&line.nickname));
        let plain = |name: &str| excerpt(name).to_lowercase().replace('_', " ");
        let only_within = |typos| {
            let is_near = |name| strsim::damerau_levenshtein(&plain(name), &plain(&line.nickname));
            let mut near = self.players().filter(|(_, player)| {
                is_near(&player.nickname).min(is_near(&player.name)) <= typos
            });
            near.next().filter(|_| near.next().is_none()).map(|(seat, _)| seat)
        };
        let seat = only_within(0).or_else(|| match self.declared {
            ..MIN_SEATS => self.seats.iter().position(Option::is_none),
            _ => only_within(1),
        });
        let Some(seat) = seat else { return Err(fault) };
        warnings.push(Warning::slip(line.number, fault, format!("taken for player {}", seat + 1)));
        Ok(seat)
    }

    fn players(&self) -> impl Iterator<Item = (usize, &Player)> {
        self.seats.iter().enumerate().filter_map(|(seat, player)| Some((seat, player.as_ref()?)))
    }
}
