//! Where the losses lie and the habits behind them, for one player or two side by side.

use super::figure;
use crate::arena::review::lessons::{Lesson, Lessons};
use crate::arena::review::{PlayerReview, Points};
use crate::cli::report::columns;
use crate::host::Goal;
use crate::text::printable;

/// The names in one table, each with its loss over all games.
type Losses<'a> = Vec<(&'a str, f64)>;

/// Lists the `top` costliest habits of each player.
pub(super) fn text(goal: Goal, players: &[PlayerReview], top: usize) -> String {
    // A few games that broke off teach less than the finished ones, and would split a player in two.
    let has_finished = |player: &PlayerReview| {
        players.iter().any(|own| own.over && (&own.name, own.game) == (&player.name, player.game))
    };
    let players: Vec<_> = players.iter().filter(|own| own.over || !has_finished(own)).collect();
    let players = players.iter().copied().filter(|own| own.mistakes > 0 || players.len() == 2);
    let players: Vec<_> = players.filter_map(|own| Some((own, own.lessons.as_ref()?))).collect();
    let habits = |&(player, lessons): &(&PlayerReview, &Lessons)| {
        habits(goal, player, &lessons.habits[..top.min(lessons.habits.len())])
    };
    match players[..] {
        [(one, _), (other, _)] if one.game == other.game && one.name != other.name => {
            shares(goal, &players, top) + &players.iter().map(habits).collect::<String>()
        }
        _ => players.iter().map(|&own| shares(goal, &[own], 0) + &habits(&own)).collect(),
    }
}

/// Two players get their difference too, and the `top` habits of either.
fn shares(goal: Goal, players: &[(&PlayerReview, &Lessons)], top: usize) -> String {
    let tables = players.iter().map(|&(player, lessons)| {
        let mean = |loss: Points| f64::from(loss) / player.games as f64;
        let [kinds, stages, rows] = [&lessons.by_kind, &lessons.by_stage, &lessons.by_row]
            .map(|shares| shares.iter().map(|own| (&own.name[..], mean(own.loss))).collect());
        let habits = lessons.habits.iter().map(|own| (&own.name[..], own.loss_a_game.into()));
        [kinds, stages, rows, habits.collect()]
    });
    let (tables, mut rows): (Vec<[Losses<'_>; 4]>, _) = (tables.collect(), Vec::new());
    let parts =
        [("Decision", usize::MAX), ("Stage", usize::MAX), ("Row", usize::MAX), ("Habit", top)];
    for (part, (mut title, most)) in parts.into_iter().enumerate() {
        let mut names = Vec::new();
        for &(name, loss) in tables.iter().flat_map(|own| own[part].iter().take(most)) {
            if loss > 0.0 && !names.contains(&name) {
                names.push(name);
            }
        }
        for name in names {
            let loss = |own: &[Losses<'_>; 4]| {
                own[part].iter().find(|own| own.0 == name).map_or(0.0, |own| own.1)
            };
            let losses: Vec<_> = tables.iter().map(loss).collect();
            let change = losses.get(1).map(|second| second - losses[0]);
            let change = change.map(|own| {
                format!("{}{}", if own < 0.0 { "" } else { "+" }, figure(goal, own, false))
            });
            let cells = [std::mem::take(&mut title).into(), name.into()].into_iter();
            rows.push(
                cells
                    .chain(losses.iter().map(|&own| figure(goal, own, false)))
                    .chain(change)
                    .collect(),
            );
        }
    }
    let names: Vec<_> =
        players.iter().map(|(player, _)| format!(">{}", printable(&player.name))).collect();
    let headings: Vec<_> = ["", ""]
        .into_iter()
        .chain(names.iter().map(String::as_str))
        .chain([">Change"])
        .take(2 * players.len() + 1)
        .collect();
    match rows.is_empty() {
        true => String::new(),
        false => format!("\nLost a game\n{}", columns(&headings, rows.into_iter())),
    }
}

fn habits(goal: Goal, player: &PlayerReview, lessons: &[Lesson]) -> String {
    if lessons.is_empty() {
        return String::new();
    }
    let rows = lessons.iter().flat_map(|Lesson { name, mistakes, loss_a_game }| {
        let (file, own) = (&mistakes.example.file, &mistakes.example.decision);
        let example =
            format!("  {}: {}, where {} is better", own.situation, own.move_text, own.best_text);
        [
            vec![figure(goal, *loss_a_game, false), mistakes.count.to_string(), name.clone()],
            vec![String::new(), String::new(), example],
            vec![String::new(), String::new(), format!("  {file}, move {}", own.upto)],
        ]
    });
    let table = columns(&[">A game", ">Times", "Habit, and its worst case"], rows);
    format!("\nCostliest habits of {}\n{table}", printable(&player.name))
}
