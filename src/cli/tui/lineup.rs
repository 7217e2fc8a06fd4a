//! Turns the flags and the settings into a table.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use toml::Spanned;

use crate::cli::flags::GameArgs;
use crate::cli::settings::{MAX_DELAY, Settings, ThemeName};
use crate::cli::usage::usage;
use crate::host::{Bot, Entrant, Error, GameKind, NewGame, Resources, Setup, Table, fresh_seed};
use crate::protocol::values::Whole;
use crate::{dice, words};

/// How to set the table. What is left out comes from the settings.
#[derive(Args)]
pub(super) struct TableArgs {
    #[command(flatten)]
    pub(super) game: GameArgs,

    /// A seat: a person's name, a bot, or NAME=BOT. Give one for each
    #[arg(long = "player", value_name = "PLAYER")]
    players: Vec<String>,

    /// How many seats there are. Computers take those that no player does
    #[arg(long, value_name = "N")]
    seats: Option<u8>,

    /// Decides the dice or the bag. Such a game is not ranked
    #[arg(long)]
    seed: Option<u64>,

    /// The pause before each move of a computer [default: 0, or 400 in a demo]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_DELAY)))]
    delay: Option<u32>,

    /// The colours [default: felt, or plain if NO_COLOR is set]
    #[arg(long)]
    pub(super) theme: Option<ThemeName>,

    /// Read the settings from this file instead of the usual one
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub(super) struct Lineup<'a> {
    pub(super) args: &'a TableArgs,
    pub(super) resources: &'a Arc<Resources>,
}

impl<'a> Lineup<'a> {
    pub(super) fn new(args: &'a TableArgs, resources: &'a Arc<Resources>) -> io::Result<Self> {
        match args.seats {
            Some(seats) if usize::from(seats) < args.players.len() => Err(usage(format!(
                "--seats is {seats}, and there are {} players",
                args.players.len()
            ))),
            _ => Ok(Self { args, resources }),
        }
    }

    pub(super) fn settings(&self) -> io::Result<Settings> {
        Settings::load(self.args.settings.as_deref(), self.resources)
    }

    pub(super) fn delay(&self, settings: &Settings) -> Option<u32> {
        self.args.delay.or(settings.delay.map(|delay| delay.0))
    }

    /// A table for people. `last` is the game before, whose kind goes on unless a flag names one.
    pub(super) fn table(&self, settings: &Settings, last: Option<GameKind>) -> io::Result<Table> {
        self.open(NewGame { ranked: self.args.seed.is_none(), ..self.new_game(settings, last)? })
    }

    /// Computers take the people's seats.
    pub(super) fn demo_table(
        &self,
        settings: &Settings,
        last: Option<GameKind>,
    ) -> io::Result<Table> {
        let mut new_game = self.new_game(settings, last)?;
        let people = new_game.players.iter_mut().flatten().filter(|seat| seat.bot.is_none());
        people.for_each(|seat| *seat = computer(new_game.setup.kind()));
        self.open(new_game)
    }

    fn open(&self, new_game: NewGame) -> io::Result<Table> {
        Table::new(new_game, self.resources).map_err(wrong_usage)
    }

    fn new_game(&self, settings: &Settings, last: Option<GameKind>) -> io::Result<NewGame> {
        let (flags, Settings { dice, words, .. }) = (&self.args.game, settings);
        let game = flags.game.or(last).or(settings.game.map(|named| named.0));
        let (rules, seed) = (flags.rules.as_deref(), self.args.seed.unwrap_or_else(fresh_seed));
        let (setup, players, seats): (Setup, _, _) = match game.unwrap_or(GameKind::Dice) {
            GameKind::Dice => {
                let rules = rules.or(dice
                    .rules
                    .as_ref()
                    .map(|name| name.get_ref().as_str())
                    .filter(|_| self.resources.rule_sets.is_empty()));
                let players = dice.players.iter().map(|seat| Ok(seat.get_ref().clone().into()));
                let setup =
                    dice::general::Setup::new(flags.dice_rules(rules, self.resources)?, seed);
                (setup.into(), players.collect::<Result<_, Error>>(), dice.seats.map(Whole::count))
            }
            GameKind::Words => {
                let [own_rules, own_list] = [&words.rules, &words.lexicon]
                    .map(|name| name.as_ref().map(Spanned::get_ref).map(String::as_str));
                let list = flags.lexicon.as_deref().or(own_list);
                let list = list.unwrap_or(self.resources.shelf.list_for_people());
                let kit =
                    self.resources.kit(rules.or(own_rules), Some(list)).map_err(wrong_usage)?;
                let challenges = flags.challenges || words.challenges;
                let players = words.players.iter().map(|seat| seat.get_ref().clone().try_into());
                let setup = words::Setup { challenges, ..words::Setup::new(kit, seed) };
                (setup.into(), players.collect(), words.seats.map(Whole::count))
            }
        };
        let players = self.players(setup.kind(), players.map_err(wrong_usage)?, seats)?;
        Ok(NewGame { autoplay: false, ..NewGame::new(setup, players) })
    }

    /// With no word on either, it is one person, and computers in as many seats as is usual.
    fn players(
        &self,
        game: GameKind,
        from_settings: Vec<Entrant>,
        seats: Option<usize>,
    ) -> io::Result<Vec<Entrant>> {
        let (mut players, seats) = match &self.args.players[..] {
            [] => (from_settings, seats),
            flags => {
                (flags.iter().map(|flag| seat_from(flag, game)).collect::<Result<_, _>>()?, None)
            }
        };
        let usual = match game {
            GameKind::Dice if players.is_empty() => game.seats().1,
            _ => players.len().max(game.seats().0),
        };
        if players.is_empty() {
            players.push(Entrant::CALLER);
        }
        players.resize(self.args.seats.map(usize::from).or(seats).unwrap_or(usual), computer(game));
        for seat in players.iter_mut().filter(|seat| game == GameKind::Words && seat.bot.is_none())
        {
            seat.bot = seat.name.as_deref().and_then(|name| self.imported_computer(name));
        }
        Ok(players)
    }

    /// A bare name that Sakreble knew as a computer's stays one, with its handicap.
    fn imported_computer(&self, name: &str) -> Option<Bot> {
        // Trouble with the file shows when the scores are needed.
        let handicap = self.resources.scores().with(|store| store.handicap(name)).ok()??;
        Some(words::Bot { handicap, ..words::Bot::GREEDY }.into())
    }
}

fn computer(game: GameKind) -> Entrant {
    match game {
        GameKind::Dice => Entrant::computer(dice::Bot::Medium),
        GameKind::Words => Entrant::computer(words::Bot::USUAL),
    }
}

fn seat_from(flag: &str, game: GameKind) -> io::Result<Entrant> {
    Ok(match (Bot::named(game, flag), flag.rsplit_once('=')) {
        (Ok(bot), _) => Entrant::computer(bot),
        (_, Some((name, bot))) if !name.is_empty() => {
            Entrant::computer(Bot::named(game, bot).map_err(usage)?).named(name)
        }
        _ => Entrant::CALLER.named(flag),
    })
}

fn wrong_usage(error: Error) -> io::Error {
    usage(error.to_string())
}
