//! The order of a match's players.

use crate::arena::report::PlayerFigures;

/// A round robin goes by rating, since its pairs may not have met equally often, and one table by
/// wins. The sharpest mean parts equals. The disqualified come last.
pub(super) fn rank(players: &mut [PlayerFigures], is_round_robin: bool) {
    let merit = |player: &PlayerFigures| {
        let strength = if is_round_robin { player.rating } else { player.win_rate };
        (player.disqualified.is_none(), strength, player.luck_free_mean.or(player.mean))
    };
    let merits: Vec<_> = players.iter().map(merit).collect();
    for (player, own) in players.iter_mut().zip(&merits) {
        player.rank = 1 + merits.iter().filter(|&other| other > own).count();
    }
}
