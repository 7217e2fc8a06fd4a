//! Who has played in a match, and which version of each.

use serde::{Deserialize, Serialize};

use crate::arena::Run;

/// One player. It keeps its place in the roster even if it leaves.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) name: String,
    pub(crate) player: String,
    /// A hash of its code, if that is known.
    pub(crate) code: Option<String>,
    /// Goes up whenever its earlier games no longer count.
    pub(crate) version: u32,
}

/// What an entry means for the games that are kept.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Change {
    None,
    Late,
    Mended,
}

/// For a file from before there were rosters.
pub(super) fn of_run(run: &Run) -> Vec<Member> {
    let member = |(name, player): (String, &String)| Member {
        name,
        player: player.clone(),
        code: None,
        version: 0,
    };
    run.names().into_iter().zip(&run.players).map(member).collect()
}

/// Finds an entry's slot by its name, or gives it a new one.
pub(super) fn enter(roster: &mut Vec<Member>, entry: Member, is_again: bool) -> (usize, Change) {
    let Some(slot) = roster.iter().position(|member| member.name == entry.name) else {
        roster.push(entry);
        return (roster.len() - 1, Change::Late);
    };
    let old = &mut roster[slot];
    let is_edited = old.code.as_ref().zip(entry.code.as_ref()).is_some_and(|(old, new)| old != new);
    let is_mended = is_again || is_edited || old.player != entry.player;
    let (code, version) =
        (entry.code.or(old.code.take()), old.version.wrapping_add(is_mended.into()));
    *old = Member { code, version, ..entry };
    (slot, if is_mended { Change::Mended } else { Change::None })
}
