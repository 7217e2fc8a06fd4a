//! Says whether a play may lie on the board, and what it earns. It knows no rack and no word list.

use super::config::{Field, Start};
use super::{Board, Config, Direction, Formed, Placement, Refusal, Score, Square, Word};

pub(super) fn judge(
    config: &Config,
    board: &Board,
    placement: &Placement,
) -> Result<Score, Refusal> {
    check_fit(config, board, placement)?;
    let mut after = board.clone();
    placement.lay_on(&mut after);
    let word_through = |square, direction| read_word(config, board, &after, square, direction);

    let main = word_through(placement.start, placement.direction);
    let length = main.letters.len();
    if length > placement.word.len() {
        return Err(Refusal::NotWhole { word: main.word, start: main.start });
    }
    if length < 2 {
        return Err(Refusal::TooShort);
    }
    let crossing = placement.direction.crossing();
    let laid: Vec<Square> = placement.new_on(board).map(|(square, _)| square).collect();
    let crossed = laid.iter().filter(|&&square| board.has_neighbour(square, crossing));
    let words: Vec<Formed> =
        [main].into_iter().chain(crossed.map(|&square| word_through(square, crossing))).collect();
    if board.is_empty() {
        check_opening(config, &laid)?;
    } else if words.len() == 1 && laid.len() == length {
        return Err(Refusal::NotConnected);
    }
    let bonus = config.bonus_for(laid.len());
    Ok(Score { points: words.iter().map(|word| word.points).sum::<i64>() + bonus, bonus, words })
}

fn check_fit(config: &Config, board: &Board, placement: &Placement) -> Result<(), Refusal> {
    for (square, laid) in placement.letters() {
        match board.at(square) {
            Some(there) if there.letter != laid.letter => {
                return Err(Refusal::occupied(square, there, &config.alphabet));
            }
            None if config.field(square) == Field::Disabled => {
                return Err(Refusal::DisabledField { square });
            }
            _ => {}
        }
    }
    placement.new_on(board).next().map(drop).ok_or(Refusal::NoNewTile)
}

fn check_opening(config: &Config, laid: &[Square]) -> Result<(), Refusal> {
    match config.rules.start {
        Some(Start { square, flexible: true }) if !laid.contains(&square) => {
            Err(Refusal::MustCoverStart { square })
        }
        Some(Start { square, flexible: false }) if laid[0] != square => {
            Err(Refusal::MustBeginAtStart { square })
        }
        _ => Ok(()),
    }
}

/// Bonuses count only on fields that were empty `before`.
fn read_word(
    config: &Config,
    before: &Board,
    after: &Board,
    through: Square,
    direction: Direction,
) -> Formed {
    let start = after.word_start(through, direction);
    let (mut letters, mut sum, mut factor) = (Word::new(), 0, 1);
    for square in start.onwards(direction) {
        let Some(laid) = after.at(square) else { break };
        let field = if before.at(square).is_none() { config.field(square) } else { Field::Plain };
        letters.push(laid.letter);
        sum += config.alphabet.value(laid.tile()) * field.letter_factor();
        factor *= field.word_factor();
    }
    Formed {
        word: config.alphabet.spell_word(&letters),
        letters,
        start,
        direction,
        points: sum * factor,
    }
}
