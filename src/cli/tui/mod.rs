//! `croupier play` and `croupier demo`: a table in the terminal. It holds no rule of its own.

mod app;
mod canvas;
mod dialog;
mod dialog_screen;
mod dice_board;
mod dice_input;
mod dice_screen;
mod hint;
mod keys;
mod lineup;
mod move_list;
mod points_form;
mod real_dice_input;
mod real_dice_screen;
mod replay;
mod saves;
mod screen;
mod session;
mod settings_form;
mod terminal;
mod text_field;
mod theme;
mod words_form;
mod words_input;
mod words_screen;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;

use super::console::{print, warn};
use super::files;
use super::game_file::read_game;
use super::score_sheet::sheet::Sheet;
use super::score_sheet::story;
use super::score_sheet::text::as_text;
use super::usage::usage;
use crate::host::{GameKind, Resources, Table};
use crate::protocol::replay::file::Replayer;
use crate::text::printable;
use crate::words::gcg;
use app::App;
use lineup::{Lineup, TableArgs};
use session::Session;
use terminal::has_terminal;

const PLAY_EXAMPLES: &str = "Examples:
  croupier play
  croupier play --game words --player Ada --player Bob
  croupier play --rules yatzy --player Ada --player Robot=optimal
  croupier play --real-dice --rules yahtzee --player Ada --player Bob
  croupier play --real-tiles --challenge-rule five_point --clock 25 --player Ada --player Bob
  croupier play --resume
  croupier play --replay game.gcg --move 12

Press ? at the table for the keys.";

const DEMO_EXAMPLE: &str = "Example:
  croupier demo --game words --delay 800

Without a terminal it prints the moves and the score board.";

#[derive(Args)]
#[command(after_help = PLAY_EXAMPLES)]
pub(super) struct Play {
    #[command(flatten)]
    table: TableArgs,

    /// Keep the score of a game with your own dice, and get advice on each roll. It is never ranked
    #[arg(long)]
    real_dice: bool,

    /// Follow a word game on a real board: enter its moves and your racks, and get hints. It is never ranked
    #[arg(long, conflicts_with = "real_dice")]
    real_tiles: bool,

    /// Go on with the last game, or with the one in a log
    #[arg(long, value_name = "FILE", conflicts_with_all = ["players", "seats", "seed"])]
    resume: Option<Option<PathBuf>>,

    /// Step through a log or a GCG record
    #[arg(long, value_name = "FILE", conflicts_with_all = ["players", "seats", "seed", "resume"])]
    replay: Option<PathBuf>,

    /// Begin the replay after so many moves
    #[arg(long = "move", value_name = "N", requires = "replay")]
    first_move: Option<usize>,
}

#[derive(Args)]
#[command(after_help = DEMO_EXAMPLE)]
pub(super) struct Demo {
    #[command(flatten)]
    table: TableArgs,
}

pub(super) fn play(args: &Play, resources: &Arc<Resources>) -> io::Result<ExitCode> {
    if args.real_dice && args.table.game.game == Some(GameKind::Words) {
        return Err(usage("--real-dice is for the dice game; --real-tiles is for words"));
    }
    if args.real_tiles && args.table.game.game == Some(GameKind::Dice) {
        return Err(usage("--real-tiles is for the word game; --real-dice is for dice"));
    }
    let lineup = Lineup {
        real_dice: args.real_dice,
        real_tiles: args.real_tiles,
        ..Lineup::new(&args.table, resources)?
    };
    let settings = lineup.settings()?;
    let shelf = &resources.shelf;
    let read = |path: &PathBuf| {
        let (rules, lexicon) =
            (args.table.game.rules.as_deref(), args.table.game.lexicon.as_deref());
        shelf.list(lexicon).map_err(usage)?;
        let (fallback, words) = (Some(shelf.list_for_people()), gcg::Words::Needed);
        let options = gcg::Options { rules, lexicon, fallback, words };
        match read_game(path, &Replayer::new(resources, options))? {
            Some(game) if args.real_dice && !story::has_real_dice(&game.table) => {
                Err(usage(format!(
                    "{} is not a game with real dice; leave out --real-dice",
                    files::display(path)
                )))
            }
            Some(game) if args.real_tiles && !story::has_real_tiles(&game.table) => {
                Err(usage(format!(
                    "{} is not a game with real tiles; leave out --real-tiles",
                    files::display(path)
                )))
            }
            game => Ok(game),
        }
    };
    let is_new_game = args.replay.is_none() && args.resume.is_none();
    let is_first = is_new_game && lineup.is_plain() && has_terminal() && saves::claim_first_start();
    let replay = |whole: Table| match (args.first_move.unwrap_or(0), whole.steps().len()) {
        (first, all) if first > all => {
            Err(usage(format!("--move is {first}, and the game has {all} moves")))
        }
        (first, _) => Ok(Session::replay(whole, first, resources)),
    };
    let session = match (&args.replay, &args.resume) {
        (Some(path), _) => read(path)?.map(|game| replay(game.table)).transpose()?,
        (_, Some(path)) => {
            let latest = || saves::latest(lineup.game(), args.real_dice);
            let path = path.clone().map_or_else(latest, Ok)?;
            read(&path)?.map(|game| Session::resume(game.table, &path, resources)).transpose()?
        }
        _ if is_first || settings.demo_at_start && !args.real_dice && !args.real_tiles => {
            Some(Session::demo(lineup.demo_table(&settings, None)?, resources))
        }
        _ => Some(Session::play(lineup.table(&settings, None)?, resources)),
    };
    let Some(session) = session else { return Ok(ExitCode::FAILURE) };
    // Reading a game has said it already.
    if is_new_game {
        warn(session.table().warnings().first().cloned());
    }
    if !has_terminal() {
        return Err(io::Error::other(
            "play needs a terminal; programs talk to plain `croupier` instead",
        ));
    }
    let mut app = App::new(lineup, settings, session);
    app.is_first_demo = is_first;
    terminal::run(app)
}

pub(super) fn demo(args: &Demo, resources: &Arc<Resources>) -> io::Result<ExitCode> {
    let lineup = Lineup::new(&args.table, resources)?;
    let settings = lineup.settings()?;
    let mut table = lineup.demo_table(&settings, None)?;
    warn(table.warnings().first().cloned());
    if has_terminal() {
        return terminal::run(App::new(lineup, settings, Session::demo(table, resources)));
    }
    let delay = Duration::from_millis(lineup.delay(&settings).unwrap_or(0).into());
    while table.step().is_ok() {
        std::thread::sleep(delay);
        for (name, deed) in story::moves_since(&table, table.steps().len() - 1) {
            print(&format!("{}\n", printable(&format!("{name}: {deed}"))))?;
        }
    }
    print(&format!("\n{}", as_text(&Sheet::of(&table))))
}
