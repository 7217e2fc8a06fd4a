//! One game's review as a page that needs no other file.

use std::collections::BTreeMap;

use super::chart::{Series, chart};
use super::{NOT_FINISHED, figure, loss, marks};
use crate::arena::review::{Decision, GameReview, PlayerReview};
use crate::cli::html::{escape, head};
use crate::cli::score_sheet::story;
use crate::host::{self, GameTable, Goal, Table};
use crate::text::join;
use crate::words::config::Field;
use crate::words::{self, Direction, SIZE, Square, View};

/// What the player of each decision saw, by its `upto`.
type Positions = BTreeMap<usize, (Vec<i64>, Option<View>)>;

/// `to_win` is the same game's review by the chance to win, if it has one.
pub(in crate::cli) fn page(
    goal: Goal,
    game: &GameReview,
    to_win: Option<&GameReview>,
    table: &Table,
) -> String {
    let result = story::result(table).map_or(NOT_FINISHED.into(), |own| format!(": {own}"));
    let (title, positions) = (escape(&(story::title(table) + &result)), positions(table));
    let charts =
        totals(table, &positions) + &to_win.map(|own| chances(own, table)).unwrap_or_default();
    let players: String = game.players.iter().map(|own| player(goal, own)).collect();
    let luck = if game.players.iter().any(|own| own.luck.is_some()) {
        r#"<th class="figure">Luck</th>"#
    } else {
        ""
    };
    let graded = |own: &Decision| {
        (own.upto, decision(goal, own, positions[&own.upto].1.as_ref(), !luck.is_empty()))
    };
    let ungraded = game.ungraded.iter().map(|own| {
        let cells = [&own.name, &own.situation, &own.move_text].map(|text| cell(text)).concat();
        (
            own.upto,
            format!("<tr>{}{cells}<td colspan=\"4\">not graded</td></tr>\n", number(own.upto)),
        )
    });
    let moves: BTreeMap<_, _> = game.decisions.iter().map(graded).chain(ungraded).collect();
    let meaning = match (goal, &game.lexicon) {
        (Goal::Score, None) => "the final total that best play then expects",
        (Goal::Score, Some(_)) => {
            "its points plus the worth of the tiles that it keeps, or in a solved endgame what it adds to the lead"
        }
        _ => "the chance to win after it. A loss within its error is no mistake",
    };
    let list = game
        .lexicon
        .as_ref()
        .map(|list| format!(" Words are judged by the list {}.", escape(list)));
    let head = head(&title);
    format!(
        r#"{head}
<style>
{style}</style>
<h1>{title}</h1>
<div class="scroll"><table>
<tr><th>Player</th><th class="figure">Total</th><th class="figure">Mistakes</th><th class="figure">Lost</th>{luck}</tr>
{players}</table></div>
<div class="charts">{charts}</div>
<h2>Moves</h2>
<p>A move's value is {meaning}.{list}</p>
<div class="scroll"><table class="moves">
<tr><th class="figure">Move</th><th>Player</th><th>With</th><th>Played</th>{luck}<th class="figure">Value</th><th class="figure">Lost</th><th>Better</th></tr>
{moves}</table></div>
</html>
"#,
        style = include_str!("style.css"),
        list = list.unwrap_or_default(),
        moves = moves.into_values().collect::<String>(),
    )
}

fn positions(table: &Table) -> Positions {
    match &table.game {
        GameTable::Dice(own) => own
            .decisions()
            .into_iter()
            .map(|own| {
                (
                    own.upto,
                    (own.view.cards().iter().map(|card| card.total().into()).collect(), None),
                )
            })
            .collect(),
        GameTable::Words(own, _) => own
            .decisions()
            .into_iter()
            .map(|own| (own.upto, (own.view.totals(), Some(own.view))))
            .collect(),
    }
}

fn totals(table: &Table, positions: &Positions) -> String {
    let end = positions.keys().last().map_or(0, |upto| upto + 1);
    let points = |seat: usize| {
        let before = positions.iter().map(|(&upto, (totals, _))| (upto, totals[seat]));
        before.chain([(end, table.totals()[seat])]).map(|(upto, own)| (upto, own as f64)).collect()
    };
    chart("Points", &series(table, points), 100.0, "")
}

/// Between two, each move tells both chances.
fn chances(game: &GameReview, table: &Table) -> String {
    let points = |seat: usize| {
        let chance = |own: &Decision| match (own.seat == seat, f64::from(own.value)) {
            (true, chance) => Some((own.upto + 1, 100.0 * chance)),
            (false, chance) => {
                (table.players().len() == 2).then_some((own.upto + 1, 100.0 * (1.0 - chance)))
            }
        };
        game.decisions.iter().filter_map(chance).collect()
    };
    chart("Chance to win", &series(table, points), 100.0, "%")
}

fn series(table: &Table, points: impl Fn(usize) -> Vec<(usize, f64)>) -> Vec<Series<'_>> {
    let players = table.players().iter().enumerate();
    players
        .map(|(seat, player)| Series { seat, name: player.name(), points: points(seat) })
        .collect()
}

fn player(goal: Goal, own: &PlayerReview) -> String {
    let mistakes = format!("{} of {}", own.mistakes, own.decisions);
    let figures = [own.total.to_string(), mistakes, figure(goal, own.loss, own.estimate)];
    let luck = own.luck.map(|luck| format!("{:+.2}", f64::from(luck)));
    format!(
        "<tr>{}{}</tr>\n",
        cell(&own.name),
        figures.into_iter().chain(luck).map(number).collect::<String>()
    )
}

fn decision(goal: Goal, own: &Decision, view: Option<&View>, has_luck: bool) -> String {
    let luck = own.luck.map(|luck| format!("{:+.2}", f64::from(luck))).unwrap_or_default();
    let better = match view.zip(Some(own.best_move)) {
        _ if !own.mistake => String::new(),
        Some((view, host::Move::Words(words::Move::Place(play)))) => {
            let line = own.line_text.iter().map(|line| format!("<p>{}</p>", escape(&join(line))));
            format!(
                "<details><summary>{}</summary>{}{}</details>",
                escape(&own.best_text),
                board(view, &play),
                line.collect::<String>()
            )
        }
        _ => escape(&own.best_text),
    };
    format!(
        "<tr{}>{}{}{}<td>{} <span class=\"marks\">{}</span></td>{}{}{}<td>{better}</td></tr>\n",
        if own.mistake { r#" class="mistake""# } else { "" },
        number(own.upto),
        cell(&own.name),
        cell(&own.situation),
        escape(&own.move_text),
        marks(own),
        if has_luck { number(luck) } else { String::new() },
        number(figure(goal, own.value, own.estimate)),
        number(if own.mistake { loss(goal, own) } else { String::new() }),
    )
}

fn board(view: &View, play: &words::Placement) -> String {
    let (config, board) = (view.config(), view.tiles_on_board());
    let square = |square: Square| {
        let new = play.new_on(board).find(|&(own, _)| own == square).map(|(_, laid)| ("new", laid));
        match board.at(square).map(|laid| ("tile", laid)).or(new) {
            Some((class, laid)) => {
                format!(r#"<td class="{class}">{}</td>"#, escape(&story::tile_face(config, laid)))
            }
            None if config.field(square) == Field::Disabled => {
                r#"<td class="disabled"></td>"#.into()
            }
            None => "<td></td>".into(),
        }
    };
    let row = |y| {
        format!(
            "<tr><th>{}</th>{}</tr>",
            y + 1,
            Square::line(Direction::Across, y).map(square).concat()
        )
    };
    let columns: String =
        ('A'..='Z').take(SIZE).map(|letter| format!("<th>{letter}</th>")).collect();
    format!(
        r#"<table class="board"><tr><th></th>{columns}</tr>{}</table>"#,
        (0..SIZE).map(row).collect::<String>()
    )
}

fn cell(text: &str) -> String {
    format!("<td>{}</td>", escape(text))
}

fn number(figure: impl std::fmt::Display) -> String {
    format!(r#"<td class="figure">{figure}</td>"#)
}
