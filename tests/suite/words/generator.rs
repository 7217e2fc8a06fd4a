//! The move generator against the play checker, which shares no code with it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use croupier::words::{
    Config, Direction, Kit, Move, Placement, Setup, Square, View, WordGame, WordList,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use super::config_xml;
use crate::properties::cases;

const TYPES: [&str; 7] = [
    "disabled",
    "disabled",
    "empty-field",
    "two-letter-bonus",
    "three-letter-bonus",
    "two-word-bonus",
    "three-word-bonus",
];

/// Each new tile's column, row, letter and whether it is a blank.
type Laid = Vec<(usize, usize, char, bool)>;

/// A config in the letters a, b and z, which has no tiles. Other letters may come before them, to
/// make the alphabet wide.
fn config() -> impl Strategy<Value = String> {
    let region = (0..15, 0..15, select(&TYPES[..])).prop_map(|(x, y, kind)| {
        format!(r#"<FieldRegion left="{x}" top="{y}" width="1" height="1" type="{kind}"/>"#)
    });
    let regions = prop::collection::vec(region, 0..90).prop_map(|regions| regions.concat());
    let start = prop::option::of(select(&["yes", "no"][..]));
    (select(&[0, 0, 30, 249][..]), 0..7_u32, regions, start, select(&["3", "7", "7", "7", "10"][..])).prop_map(|(padding, blanks, regions, start, rack)| {
        let others: String = ('一'..).take(padding).map(|letter| format!("{letter}:0:1 ")).collect();
        let regions = format!(r#"<FieldRegion/>{regions}<FieldRegion left="6" top="7" width="2" height="1" type="empty-field"/>"#);
        let place = [("start-field-x-position", "6"), ("start-field-y-position", "7"), ("start-field-flexible", start.unwrap_or("no"))];
        let rules = [("rack", &[("rack-size", rack)][..]), ("start-field-required", &place[..])];
        // A large rack allows no more.
        let blanks = if rack == "10" { blanks.min(2) } else { blanks };
        config_xml(&format!("{others} a:22:1 b:16:3 z:0:9"), blanks, &regions, &rules[..1 + usize::from(start.is_some())])
    })
}

fn laid(view: &View, board: &[Vec<char>], placement: &Placement) -> Laid {
    let (start, is_across) = (placement.start(), placement.direction() == Direction::Across);
    let word = view.config().word(placement);
    let tiles = word.chars().enumerate().map(|(offset, letter)| {
        let (x, y) = if is_across {
            (start.x() + offset, start.y())
        } else {
            (start.x(), start.y() + offset)
        };
        (x, y, letter, placement.blanks().any(|blank| blank == offset))
    });
    tiles.filter(|&(x, y, ..)| board[y][x] == '.').collect()
}

/// Asks the checker about every word on every square, with blanks in every way.
fn by_trying_everything(
    game: &WordGame,
    view: &View,
    board: &[Vec<char>],
    words: &[String],
) -> BTreeMap<Laid, i64> {
    let blanks = view.config().letters(view.rack()).matches('?').count() as u32;
    let mut found = BTreeMap::new();
    for word in words {
        let masks = (0..1_u32 << word.len()).filter(|mask| mask.count_ones() <= blanks);
        let choices: Vec<Vec<usize>> = masks
            .map(|mask| (0..word.len()).filter(|bit| mask >> bit & 1 == 1).collect())
            .collect();
        for (square, direction) in
            (0..225).flat_map(|index| [Direction::Across, Direction::Down].map(|way| (index, way)))
        {
            let start = Square::new(square % 15, square / 15).unwrap();
            for placement in choices
                .iter()
                .filter_map(|blanks| view.placement(start, direction, word, blanks).ok())
            {
                match game.preview(&placement) {
                    Ok(score) => drop(found.insert(laid(view, board, &placement), score.points)),
                    // Blanks can mend nothing else.
                    Err(croupier::words::Refusal::MissingTiles { .. }) => {}
                    Err(_) => break,
                }
            }
        }
    }
    found
}

#[test]
fn the_generator_lists_just_what_the_checker_accepts_each_once_and_finds_the_best() {
    let words = prop::collection::vec(prop_oneof!["[aabbz]{2,4}", "[ab]{2,5}", "[ab]{8}"], 10..40);
    let choices = prop::collection::vec(any::<Index>(), 8);
    let seen = RefCell::new(BTreeMap::<&str, usize>::new());
    let check = |(xml, words, seed, choices): (String, Vec<String>, u64, Vec<Index>)| {
        let list = WordList::new("random", words.join("\n").into());
        let kit = Kit::new(Config::from_xml("random", xml.as_bytes()).unwrap(), &list).unwrap();
        let mut game = WordGame::new(Setup::new(kit, seed)).unwrap();
        for choice in choices {
            let Some(view) = game.view() else { break };
            let board: Vec<Vec<char>> =
                view.board().iter().map(|row| row.chars().collect()).collect();
            let mut plays = Vec::new();
            view.each_play(|play| plays.push(play));
            let generated: BTreeMap<_, _> = plays
                .iter()
                .map(|play| (laid(&view, &board, &play.placement), play.points))
                .collect();
            prop_assert_eq!(generated.len(), plays.len());
            prop_assert_eq!(&generated, &by_trying_everything(&game, &view, &board, &words));
            plays.sort_by_key(|play| (-play.points, play.placement));
            for top in [1, 5, usize::MAX] {
                prop_assert_eq!(view.best_plays(top), &plays[..top.min(plays.len())]);
            }
            for play in &plays {
                let (tiles, word) =
                    (laid(&view, &board, &play.placement), view.config().word(&play.placement));
                let ends_on_laid = tiles.len() == 7
                    && word.len() == 8
                    && tiles[0].0 + tiles[0].1 + 6 == tiles[6].0 + tiles[6].1
                    && Square::new(tiles[0].0, tiles[0].1) == Some(play.placement.start());
                for (case, holds) in [
                    ("seven tiles ending on a laid letter", ends_on_laid),
                    ("a blank as a letter with no tiles", tiles.iter().any(|tile| tile.2 == 'z')),
                    ("a single tile", tiles.len() == 1),
                    ("a board with disabled fields", xml.contains("disabled")),
                    ("a wide alphabet", xml.contains('丠')),
                ] {
                    *seen.borrow_mut().entry(case).or_default() += usize::from(holds);
                }
            }
            game.play(if plays.is_empty() {
                Move::Pass
            } else {
                Move::Place(choice.get(&plays).placement)
            })
            .unwrap();
        }
        Ok(())
    };
    TestRunner::new(cases(80)).run(&(config(), words, any::<u64>(), choices), check).unwrap();
    assert!(
        seen.borrow().len() == 5 && seen.borrow().values().all(|&count| count >= 20),
        "{seen:?}"
    );
}
