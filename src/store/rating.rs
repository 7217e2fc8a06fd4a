//! Sakreble's ratings.

use std::cmp::Ordering;

/// A rating is the mean of this many scalps at most.
pub(super) const SCALPS_KEPT: usize = 200;
const NEWCOMER: f64 = 100.0;
const GAMES_TO_EARN_A_RATING: usize = 12;
const STAKE: f64 = 50.0;

/// From a player's newest scalps.
pub(super) fn rating(scalps: &[f64]) -> f64 {
    if scalps.len() < GAMES_TO_EARN_A_RATING {
        return NEWCOMER;
    }
    scalps.iter().sum::<f64>() / scalps.len() as f64
}

/// The scalp of one seat, given each seat's rating and total. Sakreble has two seats; with more it
/// is the mean of the scalps against each.
pub(super) fn scalp(seat: usize, seats: &[(f64, i64)]) -> f64 {
    let (own, total) = seats[seat];
    let against = |&(theirs, their_total): &(f64, i64)| match total.cmp(&their_total) {
        Ordering::Equal => theirs,
        Ordering::Greater if own > theirs + STAKE => own,
        Ordering::Greater => theirs + STAKE,
        Ordering::Less if theirs > own + STAKE => own,
        Ordering::Less => theirs - STAKE,
    };
    seats[..seat].iter().chain(&seats[seat + 1..]).map(against).sum::<f64>()
        / (seats.len() - 1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scalp_is_the_opponents_rating_and_the_stake_unless_the_favourite_wins() {
        let both = |seats: [(f64, i64); 2]| [scalp(0, &seats), scalp(1, &seats)];
        assert_eq!(both([(120.0, 9), (100.0, 1)]), [150.0, 70.0]);
        assert_eq!(both([(120.0, 5), (100.0, 5)]), [100.0, 120.0]);
        assert_eq!(both([(151.0, 9), (100.0, 1)]), [151.0, 100.0]);
        assert_eq!(both([(151.0, 1), (100.0, 9)]), [50.0, 201.0]);
        assert_eq!(scalp(1, &[(100.0, 9), (100.0, 5), (120.0, 1)]), (50.0 + 170.0) / 2.0);
    }

    #[test]
    fn a_rating_is_100_until_the_twelfth_game() {
        assert_eq!([rating(&[150.0; 11]), rating(&[150.0; 12])], [100.0, 150.0]);
    }
}
