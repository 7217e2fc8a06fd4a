//! The results of a match so far, kept beside its logs so that it can resume.
//!
//! The first line is a [`Header`], and another comes whenever the players change. Every other line
//! is a set. Each run appends its sets in the order of play, so the file is a few sorted parts,
//! which are read side by side and never held in memory.

pub(super) mod roster;
mod stretch;

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::advice::ADVISER;
use super::files;
use crate::arena::contest::{Fixture, Numbering, Place, Schedule, SetResult};
use crate::arena::{Run, Shard};
use roster::{Change, Member};
use stretch::Stretch;

pub(super) struct ProgressFile {
    path: PathBuf,
    file: Rc<File>,
    /// The end of the last line that counts. Anything after it is written over.
    length: u64,
    /// The set in that line, and where the line begins.
    last: Option<(Place, u64)>,
    numbering: Numbering,
    roster: Vec<Member>,
    /// By slot: where the sets of the player's present version begin.
    valid_from: Vec<u64>,
    parts: Vec<Part>,
}

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(flatten)]
    run: Run,
    #[serde(default)]
    roster: Vec<Member>,
}

#[derive(Serialize, Deserialize)]
struct Set<R> {
    #[serde(skip_serializing_if = "Option::is_none")]
    late: Option<usize>,
    games: Range<u64>,
    #[serde(flatten)]
    result: R,
}

/// Sets in the order of play.
struct Part {
    bytes: Range<u64>,
    lines: Option<Stretch>,
    next: Option<(Place, SetResult)>,
}

/// How a run means to use the file.
pub(super) struct Claim {
    pub(super) shard: Option<Shard>,
    /// Whether the run takes the seed of any earlier one in the folder.
    pub(super) adopts_seed: bool,
    /// Whether players may come and go.
    pub(super) is_open: bool,
}

impl ProgressFile {
    pub(super) fn open(folder: &Path, claim: &Claim, run: &mut Run) -> io::Result<Self> {
        files::make_folder(folder)?;
        let name = |shard| format!("match-{shard}.progress");
        let path = folder.join(claim.shard.map_or("match.progress".into(), name));
        let file = File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let file = Rc::new(file.map_err(|error| files::unwritable(&path, &error))?);
        if let Err(std::fs::TryLockError::WouldBlock) = file.try_lock() {
            return Err(files::failure(&path, "another match is using it"));
        }
        let numbering = Numbering { seats: run.seats, founders: run.players.len() };
        let (roster, valid_from, parts) = Default::default();
        let mut progress =
            Self { path, file, length: 0, last: None, numbering, roster, valid_from, parts };
        let mut lines = Stretch::new(&progress.file, 0..u64::MAX);
        let Some(line) = lines.next_line()? else { return Ok(progress) };
        let header: Header = serde_json::from_slice(&line).map_err(|_| {
            files::failure(&progress.path, "it is damaged; delete it to start the match again")
        })?;
        progress.numbering.founders = header.run.players.len();
        let earlier = progress.scan(header, lines)?;
        if claim.adopts_seed {
            run.seed = earlier.seed;
        }
        progress.check(earlier, run, claim).map(|()| progress)
    }

    /// Reads on from the first header, and returns the run of the last.
    fn scan(&mut self, first: Header, mut lines: Stretch) -> io::Result<Run> {
        self.length = lines.offset;
        let mut run = self.adopt(first);
        while let Some(line) = lines.next_line()? {
            let start = self.length;
            if let Some((place, _)) = self.read_set(&line) {
                match self.parts.last_mut() {
                    Some(part) if self.last.is_some_and(|(last, _)| last < place) => {
                        part.bytes.end = lines.offset;
                    }
                    _ => self.parts.push(Part {
                        bytes: start..lines.offset,
                        lines: None,
                        next: None,
                    }),
                }
                self.last = Some((place, start));
            } else if let Ok(header) = serde_json::from_slice(&line) {
                run = self.adopt(header);
            } else {
                break;
            }
            self.length = lines.offset;
        }
        Ok(run)
    }

    fn adopt(&mut self, Header { run, roster }: Header) -> Run {
        let roster = if roster.is_empty() { roster::of_run(&run) } else { roster };
        self.valid_from.resize(roster.len(), self.length);
        for ((from, old), new) in self.valid_from.iter_mut().zip(&self.roster).zip(&roster) {
            if old.version != new.version {
                *from = self.length;
            }
        }
        (self.roster, self.last) = (roster, None);
        run
    }

    fn check(&self, mut earlier: Run, run: &Run, claim: &Claim) -> io::Result<()> {
        if claim.shard.is_none() {
            // More games only carry on where fewer ended.
            earlier.games = run.games;
        }
        let names = run.names();
        if claim.is_open && self.roster.iter().any(|member| names.contains(&member.name)) {
            (earlier.players, earlier.names) = (run.players.clone(), run.names.clone());
        }
        // Other players bring other names, and are the better thing to point out.
        if earlier.players != run.players {
            earlier.names = run.names.clone();
        }
        run.difference(&earlier, ADVISER).map_or(Ok(()), |difference| {
            let why = format!("it is of another match: {difference}; give another --log-dir");
            Err(files::failure(&self.path, why))
        })
    }

    pub(super) fn has_sets(&self) -> bool {
        !self.parts.is_empty()
    }

    /// Enters the run's players, each with whether it is to play again in any case. `void` hears of
    /// the games that no longer count. Returns the schedule, and each player's slot.
    pub(super) fn enter(
        &mut self,
        run: &Run,
        entries: impl Iterator<Item = (Member, bool)>,
        mut void: impl FnMut(Option<usize>, Range<u64>),
    ) -> io::Result<(Schedule, Vec<(usize, Change)>)> {
        let mut roster = self.roster.clone();
        let entered: Vec<_> =
            entries.map(|(entry, is_again)| roster::enter(&mut roster, entry, is_again)).collect();
        let is_mended = |slot| entered.contains(&(slot, Change::Mended));
        for part in self.parts.iter().filter(|_| (0..roster.len()).any(is_mended)) {
            let mut lines = Stretch::new(&self.file, part.bytes.clone());
            while let Some((place, set)) = lines.next_line()?.and_then(|own| self.read_set(&own)) {
                if self.numbering.slots(place).any(is_mended) {
                    void(set.late, set.games);
                }
            }
        }
        let player_in = |slot| entered.iter().position(|&(own, _)| own == slot);
        let slots: Vec<_> = (0..roster.len()).map(player_in).collect();
        if roster != self.roster {
            let header = Header { run: run.clone(), roster };
            self.write_line(&header)?;
            self.adopt(header);
        }
        Ok((Schedule::new(run, self.numbering.founders, &slots), entered))
    }

    /// The latest results of a set. Sets must be asked for in the order of play.
    pub(super) fn recall(&mut self, wanted: Place) -> io::Result<Option<SetResult>> {
        let (mut parts, mut found) = (std::mem::take(&mut self.parts), None);
        for part in &mut parts {
            let lines =
                part.lines.get_or_insert_with(|| Stretch::new(&self.file, part.bytes.clone()));
            while part.next.as_ref().is_none_or(|&(place, _)| place < wanted) {
                let set = lines.next_line()?.and_then(|line| self.read_set(&line));
                part.next = set.map(|(place, set)| (place, set.result));
                if part.next.is_none() {
                    break;
                }
            }
            let is_valid =
                |slot| self.valid_from.get(slot).is_some_and(|&from| from <= part.bytes.start);
            let own = part.next.take_if(|&mut (place, _)| place == wanted);
            found = own.filter(|_| self.numbering.slots(wanted).all(is_valid)).or(found);
        }
        parts.retain(|part| {
            part.next.is_some()
                || part.lines.as_ref().is_some_and(|own| own.offset < part.bytes.end)
        });
        self.parts = parts;
        Ok(found.map(|(_, set)| set))
    }

    pub(super) fn append(&mut self, fixture: &Fixture, result: &SetResult) -> io::Result<()> {
        // A last set that was short is now whole.
        if let Some((_, start)) = self.last.take().filter(|&(place, _)| place == fixture.place) {
            self.length = start;
        }
        let games = fixture.games.start..fixture.games.start + result.results.len() as u64;
        self.write_line(&Set { late: fixture.late, games, result })
    }

    fn read_set(&self, line: &[u8]) -> Option<(Place, Set<SetResult>)> {
        let set: Set<SetResult> = serde_json::from_slice(line).ok()?;
        let count = set.games.end.checked_sub(set.games.start)?;
        let is_sound = count == set.result.results.len() as u64
            && (1..=self.numbering.seats as u64).contains(&count);
        Some((self.numbering.place(set.late, set.games.start).filter(|_| is_sound)?, set))
    }

    fn write_line(&mut self, line: &impl Serialize) -> io::Result<()> {
        let (line, mut file) = (serde_json::to_string(line)? + "\n", &*self.file);
        let written = file
            .set_len(self.length)
            .and_then(|()| file.seek(SeekFrom::Start(self.length)))
            .and_then(|_| file.write_all(line.as_bytes()));
        self.length += line.len() as u64;
        written.map_err(|error| files::unwritable(&self.path, &error))
    }
}
