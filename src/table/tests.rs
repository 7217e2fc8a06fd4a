//! A table must work for a game that has no dice, so these tests bring their own.

use super::*;
use crate::game::Seats;

/// Two seats take one or two stones in turn from a pile. Each stone is a point.
#[derive(Clone, Debug, PartialEq)]
struct Stones {
    pile: u8,
    taken: [i64; 2],
    seat: u8,
}

impl Game for Stones {
    type Move = u8;
    type Outcome = u8;
    type Refusal = &'static str;
    type View = u8;
    type Bot = ();
    type Shared = ();

    fn seed(&self) -> u64 {
        0
    }

    fn seat(&self) -> Option<Seat> {
        (self.pile > 0).then_some(Seat(self.seat))
    }

    fn view(&self) -> Option<u8> {
        self.seat().map(|_| self.pile)
    }

    fn play(&mut self, &stones: &u8) -> Result<u8, &'static str> {
        if !(1..=self.pile.min(2)).contains(&stones) {
            return Err("too many");
        }
        self.pile -= stones;
        self.taken[usize::from(self.seat)] += i64::from(stones);
        self.seat ^= 1;
        Ok(self.pile)
    }

    fn totals(&self) -> Vec<i64> {
        self.taken.to_vec()
    }

    fn resigned(&self) -> Seats {
        Seats::default()
    }

    fn resign(&mut self, _: Seat) {
        self.pile = 0;
    }

    fn reseed(&mut self, _: u64) {}

    fn choose((): &(), (): (), _: &u8, _: &mut Chance) -> u8 {
        1
    }
}

fn caller_and_computer(pile: u8) -> Table<Stones> {
    let players = vec![("caller".into(), None), ("bot".into(), Some(()))];
    Table::new(Stones { pile, taken: [0; 2], seat: 0 }, players, ())
}

fn piles(table: &Table<Stones>) -> Vec<u8> {
    table.steps().iter().map(|step| *step.played().unwrap().1).collect()
}

#[test]
fn the_computer_replies_and_undo_takes_both_moves_back() {
    let mut table = caller_and_computer(9);
    table.play(2).unwrap();
    assert_eq!(piles(&table), [7, 6]);
    assert_eq!(table.undo(), Ok(Undo { seat: Seat(0), moves: 2 }));
    assert_eq!(table.game().pile, 9);
    assert_eq!(table.undo(), Err(Declined::NothingToUndo));
}

#[test]
fn without_autoplay_each_side_waits_for_the_other() {
    let mut table = caller_and_computer(2);
    table.options.autoplay = false;
    assert_eq!(table.step().err(), Some(Declined::CallersTurn(Seat(0))));
    assert_eq!(table.play(3).err(), Some(Declined::Illegal("too many")));
    table.play(1).unwrap();
    assert_eq!(piles(&table), [1]);
    assert_eq!(table.play(1).err(), Some(Declined::ComputersTurn(Seat(1))));
    table.step().unwrap();
    assert_eq!(piles(&table), [1, 0]);
    assert_eq!(table.step().err(), Some(Declined::GameOver));
    assert_eq!(table.game().winners(), [Seat(0), Seat(1)]);
}

#[test]
fn endless_undoing_keeps_the_record_short_and_bookmarks_true() {
    let mut table = caller_and_computer(9);
    for _ in 0..3 * MAX_UNDONE_ENTRIES {
        table.play(1).unwrap();
        let bookmark = table.record().bookmark();
        table.undo().unwrap();
        assert!(matches!(table.record().since(bookmark), [Entry::Undo(Undo { moves: 2, .. })]));
        assert!(table.record().entries().len() <= MAX_UNDONE_ENTRIES + 3);
    }
}
