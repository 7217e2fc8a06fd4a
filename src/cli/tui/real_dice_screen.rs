//! Real dice as they are typed, and the coach's advice on them.

use ratatui::layout::Rect;
use ratatui::widgets::{Block, BorderType, Paragraph, Widget, Wrap};

use super::canvas::{Canvas, Target, row_of, strip, width_of};
use super::hint::{PendingHint, figure};
use super::session::Session;
use crate::cli::files;
use crate::cli::score_sheet::story::row_label;
use crate::dice::general::{DiceGame, Move};
use crate::host::{self, Advice, Goal};
use crate::text::printable;

/// With the gap to its right.
const DIE_WIDTH: u16 = 6;
const DIE_HEIGHT: u16 = 3;
/// Of the dice with the lines under them, and of the advice.
pub(super) const HEIGHT: u16 = 6;
/// The longest heading of the advice fits.
const LEAST_WIDTH: u16 = 32;

/// With the gap to its right.
pub(super) fn least_width(game: &DiceGame) -> u16 {
    LEAST_WIDTH.max(game.rules().dice() as u16 * DIE_WIDTH)
}

pub(super) fn draw_dice(session: &Session, game: &DiceGame, canvas: &mut Canvas<'_>, area: Rect) {
    let (input, theme, dice) = (&session.real_dice, canvas.theme, game.dice());
    let is_typing = session.is_coached() && (input.has_typed() || dice.is_empty());
    let faces = match is_typing {
        true => input.faces(game),
        false => (0..game.rules().dice()).map(|place| dice.get(place).copied()).collect(),
    };
    let cursor = faces.iter().position(Option::is_none).filter(|_| is_typing);
    for (place, face) in faces.into_iter().enumerate() {
        let is_advised = matches!(session.dice.hinted, Some(Move::Roll(hold)) if hold.holds(place));
        let (caption, style) = match input.keeps(place) {
            true => ("kept", theme.held_die),
            false if face.is_none() => ("", theme.base),
            false if input.is_rolling() && !is_typing => ("roll", theme.quiet),
            false if is_advised && input.is_empty() => ("keep", theme.hinted),
            false => ("", theme.die),
        };
        let x = place as u16 * DIE_WIDTH;
        let die = Rect::new(area.x + x, area.y, DIE_WIDTH - 1, DIE_HEIGHT);
        Block::bordered().border_type(BorderType::Rounded).style(style).render(die, canvas.buffer);
        let blank = if cursor == Some(place) { "_" } else { "" };
        let text = face.map_or(blank.into(), |face| face.pips().to_string());
        canvas.centre(strip(die, 1, 1, die.width - 2), &text, style.patch(theme.strong));
        canvas.centre(strip(area, x, DIE_HEIGHT, die.width), caption, theme.accent);
        canvas.on_click(die, Target::Die(place));
    }
    let rolls = match game.rolls_left() {
        _ if game.seat().is_none() => return,
        0 => "No rolls left".into(),
        1 => "1 roll left".into(),
        rolls => format!("{rolls} rolls left"),
    };
    canvas.left(row_of(area, DIE_HEIGHT + 1), &rolls, theme.base);
    let keys = match session.dice.hinted {
        _ if !session.is_coached() => "",
        _ if !input.is_empty() => "Backspace mends, Esc drops it",
        _ if dice.is_empty() && session.table().game.last_move_of_a_caller().is_none() => "",
        _ if dice.is_empty() => "U takes the last entry back",
        Some(Move::Roll(_)) => "A keeps as advised, K others",
        _ => "Backspace mends the last die",
    };
    canvas.left(row_of(area, DIE_HEIGHT + 2), keys, theme.quiet);
}

/// What to say in place of the last moves: before the first entry, and after the last.
pub(super) fn guidance(session: &Session) -> Option<String> {
    if session.is_coached() && session.table().game.last_move_of_a_caller().is_none() {
        return Some(
            "Roll your own dice and type their faces, in any order. The coach then says what to \
            keep or write."
                .into(),
        );
    }
    let path =
        session.save_path().filter(|_| session.has_real_dice() && session.table().is_over())?;
    Some(format!(
        "To see luck and mistakes, run\ncroupier review {}",
        printable(&files::display(path))
    ))
}

pub(super) fn draw_guidance(text: &str, canvas: &mut Canvas<'_>, area: Rect) {
    Paragraph::new(text).wrap(Wrap { trim: true }).render(area, canvas.buffer);
}

/// The best moves, and the picked row even if it is not among them.
pub(super) fn draw_advice(
    session: &Session,
    game: &DiceGame,
    hint: &PendingHint,
    canvas: &mut Canvas<'_>,
    area: Rect,
) {
    let (theme, all) = (canvas.theme, hint.options());
    let mut line = |y, left: &str, right: &str, style| {
        let row = row_of(area, y);
        canvas.right(row, right, style);
        canvas.left(strip(row, 0, 0, row.width.saturating_sub(width_of(right) + 1)), left, style);
    };
    let measure = match hint.goal {
        Goal::Score => "expected total".into(),
        Goal::Win => "chance to win".into(),
        Goal::Target(total) => format!("chance of {total}"),
    };
    let heading = if hint.is_exact() { "Coach" } else { "Coach's estimate" };
    line(0, heading, &measure, theme.bar.patch(theme.strong));
    if !hint.is_done() {
        line(HEIGHT - 1, &hint.bar(), "Esc stops", theme.quiet);
    }
    let room = usize::from(HEIGHT - 1 - u16::from(!hint.is_done()));
    let picked = session.dice.row.map(|row| host::Move::from(Move::Score(row)));
    let late_pick = all.iter().skip(room).find(|advice| Some(advice.action) == picked);
    let shown = all.iter().take(room - usize::from(late_pick.is_some())).chain(late_pick);
    for (y, &Advice { action, value, .. }) in (1..).zip(shown) {
        let style = match y {
            1 => theme.hinted.patch(theme.strong),
            _ if Some(action) == picked => theme.picked,
            _ => theme.base,
        };
        line(y, &in_words(action, game), &figure(hint.goal, value, hint.is_exact()), style);
    }
}

fn in_words(action: host::Move, game: &DiceGame) -> String {
    match action {
        host::Move::Dice(Move::Score(row)) => format!("Write {}", row_label(game.rules(), row)),
        host::Move::Dice(Move::Roll(hold)) => {
            let mut kept: Vec<_> = hold.kept(game.dice()).map(|face| face.pips()).collect();
            kept.sort_unstable();
            let faces: String = kept.iter().map(|pips| format!(" {pips}")).collect();
            if kept.is_empty() { "Roll all".into() } else { format!("Keep{faces}") }
        }
        _ => String::new(),
    }
}

/// What the person to move can do next.
pub(super) fn prompt(session: &Session, game: &DiceGame) -> String {
    let (input, dice) = (&session.real_dice, game.rules().dice());
    match (game.dice().is_empty(), session.dice.row, input.missing(game)) {
        _ if input.is_keeping => "type the faces that you keep, then Enter.".into(),
        (_, _, 1) => "type 1 more die.".into(),
        (_, _, missing) if input.has_typed() => format!("type {missing} more dice."),
        (_, _, missing) if input.is_rolling() => format!("type only the {missing} new dice."),
        (true, None, _) => {
            format!(
                "type the dice, like {}. For points alone, Down picks a row.",
                &"333562"[..dice]
            )
        }
        (true, Some(_), _) => "Enter asks for this row's points. Or type the dice.".into(),
        _ if game.rolls_left() == 0 => "Up and Down pick a row, Enter writes it.".into(),
        (_, None, _) => format!("roll again and type all {dice} dice, or Down picks a row."),
        (_, Some(_), _) => {
            format!("Enter writes this row. Or roll again and type all {dice} dice.")
        }
    }
}
