//! The players of a match, as they are entered.

use std::collections::BTreeSet;

use crate::arena::external::Program;
use crate::arena::split_leaves;
use crate::host::{Bot, GameKind, MAX_NAME_CHARS};

/// What marks a player as an external bot.
pub(crate) const EXEC: &str = "exec:";

pub(crate) struct Entry {
    /// It is made unique by [`names_of`].
    pub(crate) name: String,
    /// A built-in bot, or `exec:` and a command.
    pub(crate) player: String,
    pub(crate) program: Option<Program>,
}

impl Entry {
    /// Reads `PLAYER` or `NAME=PLAYER`. Both parts may hold a `=` of their own.
    pub(crate) fn read(text: &str) -> Result<Self, String> {
        let is_bot = |name| GameKind::ALL.iter().any(|&game| Bot::named(game, name).is_ok());
        let is_player = |text| is_external(text) || is_bot(split_leaves(text).0);
        let mut cuts = text.match_indices('=').map(|(at, _)| (&text[..at], &text[at + 1..]));
        let cut = cuts.clone().find(|&(_, player)| is_player(player)).or(cuts.next_back());
        let (name, player) = cut.filter(|_| !is_player(text)).unwrap_or((text, text));
        if name != player && name.trim().is_empty() {
            return Err("a player's name is empty; give NAME=PLAYER, or the player alone".into());
        }
        let command = player.strip_prefix(EXEC).map(words_of).transpose()?;
        let program = command.map(|command| Program { command, folder: None });
        Ok(Self { name: name.into(), player: player.into(), program })
    }
}

pub(crate) fn is_external(player: &str) -> bool {
    player.starts_with(EXEC)
}

/// Splits a command as a shell would.
pub(crate) fn words_of(command: &str) -> Result<Vec<String>, String> {
    // There a backslash parts a path, and escapes nothing.
    #[cfg(windows)]
    let command = &command.replace('\\', "\\\\");
    match shell_words::split(command) {
        Ok(words) if words.is_empty() => {
            Err(format!("{EXEC} needs a command, such as \"{EXEC}python3 bot.py\""))
        }
        words => words.map_err(|why| why.to_string()),
    }
}

/// The names in logs and reports: as given, but short enough and numbered if alike.
pub(crate) fn names_of(given: &[String]) -> Vec<String> {
    let short: Vec<String> =
        given.iter().map(|name| name.chars().take(MAX_NAME_CHARS - 5).collect()).collect();
    let is_unique = |name| short.iter().filter(|&other| other == name).count() == 1;
    let mut taken: BTreeSet<_> = short.iter().cloned().collect();
    let name = |(number, name)| match is_unique(name) {
        true => String::clone(name),
        false => (number..usize::MAX)
            .map(|number| format!("{name} #{number}"))
            .find(|numbered| taken.insert(numbered.clone()))
            .unwrap_or_default(),
    };
    (1..).zip(&short).map(name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_and_a_command_may_both_hold_an_equals_sign() {
        for (text, name, player) in [
            ("Ada=easy", "Ada", "easy"),
            ("=1+1=easy", "=1+1", "easy"),
            ("a=b=exec:env X=easy bot", "a=b", "exec:env X=easy bot"),
            ("exec:env X=easy", "exec:env X=easy", "exec:env X=easy"),
            ("static:a=random", "static:a=random", "static:a=random"),
            ("Ada=eazy", "Ada", "eazy"),
        ] {
            let entry = Entry::read(text).unwrap();
            assert_eq!((&*entry.name, &*entry.player), (name, player));
        }
        assert!(Entry::read("=easy").is_err());
    }

    #[test]
    fn numbering_makes_no_name_twice() {
        assert_eq!(names_of(&["a", "a", "a #2"].map(String::from)), ["a #1", "a #3", "a #2"]);
    }
}
