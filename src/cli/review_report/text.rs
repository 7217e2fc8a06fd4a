//! A review as tables.

use std::collections::{BTreeMap, BTreeSet};

use super::{NOT_FINISHED, figure, lessons, loss, marks};
use crate::arena::review::{Decision, GameReview, PlayerReview, Points, Review, Ungraded};
use crate::cli::report::columns;
use crate::host::{GameKind, Goal};
use crate::text::{join, printable};

pub(in crate::cli) fn game(goal: Goal, game: &GameReview) -> String {
    let row = |decision: &Decision| {
        let if_mistake = |text: String| if decision.mistake { text } else { String::new() };
        let cells = vec![
            decision.upto.to_string(),
            decision.name.clone(),
            decision.situation.clone(),
            decision.luck.map_or_else(String::new, |luck| format!("{:+.2}", f64::from(luck))),
            decision.move_text.clone(),
            figure(goal, decision.value, decision.estimate),
            if_mistake(decision.best_text.clone()),
            if_mistake(loss(goal, decision)),
            marks(decision),
        ];
        (decision.upto, cells)
    };
    let ungraded = |Ungraded { upto, name, situation, move_text, .. }: &Ungraded| {
        let cells = [&upto.to_string(), name, situation, "", move_text, "", "not graded", "", ""];
        (*upto, cells.map(String::from).into())
    };
    let rows: BTreeMap<_, _> =
        game.decisions.iter().map(row).chain(game.ungraded.iter().map(ungraded)).collect();
    let value = if goal == Goal::Score { ">Value" } else { ">Wins" };
    let headings = [">Move", "Player", "With", ">Luck", "Played", value, "Better", ">Lost", ""];
    let line = |own: &Decision| {
        let line = own.line_text.as_ref().filter(|line| own.mistake && line.len() > 1)?;
        Some(format!("Best line at move {}: {}\n", own.upto, printable(&join(line))))
    };
    let lines: String = game.decisions.iter().filter_map(line).collect();
    let note = if game.over { "" } else { NOT_FINISHED };
    format!("{}{note}\n{}{lines}\n", game.file, columns(&headings, rows.into_values()))
}

/// It lists the `top` habits of each player.
pub(in crate::cli) fn summary(
    goal: Goal,
    review: &Review,
    ways_to_solve: &BTreeSet<String>,
    top: usize,
) -> String {
    let is_mixed = review.players.iter().any(|player| player.game != review.players[0].game);
    let row = |player: &PlayerReview| {
        let mean = |points: Points| f64::from(points) / player.games as f64;
        vec![
            format!("{}{}", player.name, if player.over { "" } else { NOT_FINISHED }),
            if is_mixed { player.game.0.name().into() } else { String::new() },
            player.games.to_string(),
            format!("{} of {}", player.mistakes, player.decisions),
            player.start.map_or_else(String::new, |start| format!("{:.2}", mean(start))),
            player.luck.map_or_else(String::new, |luck| format!("{:+.2}", mean(luck))),
            figure(goal, mean(player.loss), player.estimate),
            format!("{:.2}", player.total as f64 / player.games as f64),
        ]
    };
    let headings = ["Player", "Game", ">Games", ">Mistakes", ">Start", ">Luck", ">Lost", ">Total"];
    let mut text = format!("Means a game\n{}", columns(&headings, review.players.iter().map(row)));
    for (game, what) in [
        (GameKind::Dice, "Turns not graded, since only their points were entered"),
        (GameKind::Words, "Moves not graded, since the record does not show all their tiles"),
    ] {
        let players = review.players.iter().filter(|player| player.game.0 == game);
        let ungraded: u64 = players.map(|player| player.ungraded).sum();
        if ungraded > 0 {
            text += &format!("{what}: {ungraded}.\n");
        }
    }
    if goal == Goal::Win && review.players.iter().any(|own| own.game.0 == GameKind::Words) {
        text += "Lost includes losses within their error, which are no mistakes. More --effort narrows it.\n";
    }
    for way in ways_to_solve {
        text += &format!("Figures with ~ are estimates. {way}\n");
    }
    for list in &review.lexicons {
        text += &format!(
            "The best plays come from the word list {}. --dictionary-path gives another, and\n\
             --leaves-file other leave values.\n",
            printable(list)
        );
    }
    text += &lessons::text(goal, &review.players, top);
    if !review.worst.is_empty() {
        let rows = review.worst.iter().map(|mistake| {
            let Decision { upto, name, situation, move_text, best_text, .. } = &mistake.decision;
            let place = format!("{}, move {}", mistake.file, upto);
            vec![
                loss(goal, &mistake.decision),
                name.clone(),
                situation.clone(),
                move_text.clone(),
                best_text.clone(),
                place,
            ]
        });
        text += &format!(
            "\nWorst mistakes\n{}",
            columns(&[">Lost", "Player", "With", "Played", "Better", "Where"], rows)
        );
    }
    text
}
