//! Word games from and to GCG records.

use super::games::GameTable;
use super::{Entrant, Error, MAX_NAME_CHARS, Resources, Table, words};
use crate::words::FileError;
use crate::words::gcg::{self, Options, Transcript, Words};

impl Table {
    /// The game in a GCG record, with a caller in each seat. It is read past any slips, such as a
    /// wrong score, and [`warnings`](Self::warnings) names them.
    ///
    /// The config and the word list are those that the record names, if `resources` has them, or
    /// else the defaults.
    ///
    /// # Errors
    ///
    /// If it is no such record, or has a play that cannot be made.
    pub fn from_gcg(record: &[u8], resources: &Resources) -> Result<Self, Error> {
        let (options, mut warnings) =
            (Options { words: Words::Needed, ..Options::default() }, Vec::new());
        let transcript = gcg::read(record, &resources.shelf, options, &mut warnings);
        let table = transcript.and_then(|own| Self::following(own, resources, |_| Ok(())));
        let mut table = table.map_err(Error::InvalidRecord)?;
        table.warnings = warnings.iter().map(gcg::Warning::to_string).collect();
        Ok(table)
    }

    /// Plays a record's moves. `visit` sees the table at the start, and after each.
    pub(crate) fn following<E: From<FileError>>(
        Transcript { opening, names, turns, resigned }: Transcript,
        resources: &Resources,
        mut visit: impl FnMut(&Self) -> Result<(), E>,
    ) -> Result<Self, E> {
        let player = |name: &String| {
            Entrant::CALLER.named(String::from_iter(name.chars().take(MAX_NAME_CHARS)))
        };
        let game = words::seat(opening, names.iter().map(player).collect(), resources);
        let mut table = Self::holding(game.map_err(FileError::whole)?, resources);
        visit(&table)?;
        for turn in turns {
            if let GameTable::Words(own, _) = &mut table.game {
                own.apply(turn).map_err(|why| FileError::whole(Error::from(why)))?;
            }
            visit(&table)?;
        }
        for seat in resigned {
            table.game.resign(seat, None).map_err(FileError::whole)?;
            visit(&table)?;
        }
        Ok(table)
    }

    /// The moves that stand, as a GCG record. It shows every rack.
    ///
    /// # Errors
    ///
    /// If the game is dice, starts from a position, went on after a resignation, or is ranked and
    /// not over.
    pub fn to_gcg(&self) -> Result<String, Error> {
        let GameTable::Words(table, _) = &self.game else {
            return Err(Error::Unwritable(
                "this is a dice game, and GCG records word games".into(),
            ));
        };
        self.check_record_is_open()?;
        let names: Vec<_> = self.players().iter().map(|player| player.name()).collect();
        let played = table.steps().iter().map_while(|step| Some(step.played()?.0));
        let rest = &table.steps()[played.clone().count()..];
        if rest.iter().any(|step| step.played().is_some()) {
            let why = "play went on after a resignation, which GCG cannot record; a log can";
            return Err(Error::Unwritable(why.into()));
        }
        let turns = played.enumerate().map(|(index, turn)| (table.new_seed_after(index), turn));
        let resigned: Vec<_> = rest.iter().map(|step| step.seat).collect();
        gcg::write(table.opening(), &names, turns, &resigned).map_err(Error::Unwritable)
    }
}
