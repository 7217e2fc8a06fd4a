//! `croupier hint`.

use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use crate::cli::console::{print, warn};
use crate::cli::report::{columns, render};
use crate::cli::shelf::check_leaves_apply;
use crate::cli::usage::usage;
use crate::cli::{files, flags};
use crate::encoding;
use crate::game::Reviewable;
use crate::host::{Advice, Error, Goal, Hint, Move, Question, Resources, Table};
use crate::protocol::outside;
use crate::text::join;
use crate::words::cgp::MAX_CGP_BYTES;
use crate::words::notation::write_rack;
use crate::words::{Effort, MAX_PLIES, View, WordGame};

const EXAMPLES: &str = "Examples:
  croupier hint '15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 AEINRS?/ 0/10 0'
  croupier hint --objective win --dictionary-path CSW21.kwg - < position.cgp";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Arguments {
    /// The position of a word game in CGP; - reads it from stdin
    #[arg(required = true, value_name = "CGP")]
    cgp: Vec<String>,

    /// What to play for: the most points with the best leave, or the win
    #[arg(long, default_value = "score", value_parser = flags::objective())]
    objective: Goal,

    /// How many moves to list
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    top: u32,

    /// How much work the search for the win may do [default: 10]
    #[arg(long, value_name = "N", value_parser = flags::effort())]
    effort: Option<Effort>,

    /// For the win: a move to compare, such as '8D CAT', -QV or pass [default: the search picks them]
    #[arg(long = "candidate", value_name = "MOVE", allow_hyphen_values = true)]
    candidates: Vec<String>,

    /// For the win: how many moves to look past each
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=i64::from(MAX_PLIES)))]
    plies: Option<u8>,

    /// For the win: tiles that the next player is known to hold
    #[arg(long, value_name = "TILES")]
    known: Option<String>,

    /// Answer within so many milliseconds, with the best found by then
    #[arg(long, value_name = "MS")]
    time_ms: Option<u64>,

    /// The config [default: the position's own, the first --config-file, or standard]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,

    /// The word list [default: the position's own if given, the first --dictionary-path, or english]
    #[arg(long, value_name = "NAME")]
    lexicon: Option<String>,

    /// Print the fields of the hint event as one JSON object, instead of a table
    #[arg(long)]
    json: bool,
}

pub(in crate::cli) fn run(args: &Arguments, resources: &Resources) -> io::Result<ExitCode> {
    let failure = |error: Error| match error {
        Error::UnknownRules(_) if args.rules.is_some() => usage(error.to_string()),
        Error::UnknownLexicon(_) => usage(error.to_string()),
        _ => io::Error::other(error),
    };
    let setup =
        resources.setup_of_cgp(&args.text()?, args.rules.as_deref(), args.lexicon.as_deref());
    let setup = setup.map_err(failure)?;
    check_leaves_apply(&resources.shelf, setup.kit.config())?;
    let mut table = Table::at(setup, resources).map_err(failure)?;
    table.warnings().iter().for_each(|warning| warn(Some(warning.clone())));
    let question = Question {
        top: Some(args.top as usize),
        effort: args.effort.unwrap_or_default(),
        time_limit: args.time_ms.map(Duration::from_millis),
        ..Question::new(args.objective)
    };
    if args.objective != Goal::Win
        && (args.plies.is_some() || args.known.is_some() || !args.candidates.is_empty())
    {
        return Err(usage("--candidate, --plies and --known need --objective win"));
    }
    let analysis = outside::analysis(&table, &args.candidates, args.plies, args.known.as_deref())
        .map_err(usage)?;
    let hint = table.analyse(question, analysis).map_err(failure)?;
    print(&match table.words().and_then(WordGame::view).filter(|_| !args.json) {
        Some(view) => as_table(&hint, &view),
        None => render(&outside::hint(&hint, &table), true),
    })
}

impl Arguments {
    fn text(&self) -> io::Result<String> {
        if self.cgp != [files::STANDARD_STREAM] {
            return Ok(self.cgp.join(" "));
        }
        let bytes = files::read(Path::new(files::STANDARD_STREAM), MAX_CGP_BYTES, "a CGP")?;
        let text =
            encoding::decode(&bytes, None).map_err(|why| io::Error::other(why.to_string()))?;
        Ok(text.into())
    }
}

fn as_table(hint: &Hint, view: &View) -> String {
    let figure = |number: Option<i64>| number.map(|own| own.to_string()).unwrap_or_default();
    let describe = |action| match action {
        Move::Words(own) => Some(WordGame::describe_move(view, &own.into())),
        _ => None,
    };
    let row = |&Advice { action, value, points, margin, error }: &Advice| {
        let later =
            hint.line(action).into_iter().flatten().skip(1).filter_map(|&own| describe(own));
        let (text, Move::Words(action)) = (describe(action)?, action) else { return None };
        let leave = write_rack(&view.config().alphabet, view.leave_of(action).iter());
        let value = match hint.goal {
            Goal::Win => format!("{:.1}%", 100.0 * value),
            _ => format!("{value:.1}"),
        };
        Some(vec![
            text,
            figure(points),
            leave,
            value,
            error
                .filter(|&own| own > 0.0)
                .map(|own| format!("± {:.1}", 100.0 * own))
                .unwrap_or_default(),
            figure(margin),
            join(later),
        ])
    };
    let value = match hint.goal {
        Goal::Win if hint.exact => ">Wins, exact",
        Goal::Win => ">Wins, estimate",
        _ => ">Equity",
    };
    columns(
        &["Move", ">Points", "Leave", value, ">", ">Final lead", "Then"],
        hint.options.iter().filter_map(row),
    )
}
