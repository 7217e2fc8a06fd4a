//! Turns the flags and the settings into a table.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use toml::Spanned;

use super::settings_form::SettingsForm;
use crate::cli::flags::GameArgs;
use crate::cli::score_sheet::story::{has_real_dice, has_real_tiles};
use crate::cli::settings::{Choices, MAX_DELAY, Settings, ThemeName};
use crate::cli::usage::usage;
use crate::host::{
    Bot, Entrant, Error, GameKind, GameTable, NewGame, Resources, Setup, Table, fresh_seed,
};
use crate::protocol::values::Whole;
use crate::{Dealer, Seat, dice, words};

/// How to set the table. What is left out comes from the settings.
#[derive(Args)]
pub(super) struct TableArgs {
    #[command(flatten)]
    pub(super) game: GameArgs,

    /// A seat: a person's name, a bot, or NAME=BOT. Give one for each
    #[arg(long = "player", value_name = "PLAYER")]
    players: Vec<String>,

    /// How many seats there are. Computers take those that no player does, or people with real dice or tiles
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
    /// Whether a flag asks for real dice.
    pub(super) real_dice: bool,
    pub(super) real_tiles: bool,
    /// Whether players and a delay were chosen at the table, which then come before the flags.
    pub(super) was_set: bool,
}

impl<'a> Lineup<'a> {
    pub(super) fn new(args: &'a TableArgs, resources: &'a Arc<Resources>) -> io::Result<Self> {
        match args.seats {
            Some(seats) if usize::from(seats) < args.players.len() => Err(usage(format!(
                "--seats is {seats}, and there are {} players",
                args.players.len()
            ))),
            _ => Ok(Self { args, resources, real_dice: false, real_tiles: false, was_set: false }),
        }
    }

    pub(super) fn settings(&self) -> io::Result<Settings> {
        Settings::load(self.args.settings.as_deref(), self.resources)
    }

    /// The form for the game after `last`.
    pub(super) fn settings_form(
        &self,
        settings: &Settings,
        last: &Table,
    ) -> io::Result<SettingsForm> {
        let NewGame { setup, players, .. } = self.new_game(settings, Some(last))?;
        let (game, players, delay) =
            (setup.kind(), players.unwrap_or_default(), self.delay(settings));
        Ok(SettingsForm::new(game, &players, &computer(game), delay, settings.demo_at_start))
    }

    pub(super) fn save(&mut self, choices: &Choices<'_>) -> io::Result<Settings> {
        Settings::save(self.args.settings.as_deref(), choices, self.resources)
            .inspect(|_| self.was_set = true)
    }

    /// Whether no flag asks for any game in particular.
    pub(super) fn is_plain(&self) -> bool {
        let TableArgs { game, players, seats, seed, settings, .. } = self.args;
        let (resources, has_real) = (self.resources, self.real_dice || self.real_tiles);
        (game.game, seats, seed) == (None, &None, &None)
            && game.rules.is_none()
            && players.is_empty()
            && settings.is_none()
            && resources.rule_sets.is_empty()
            && !has_real
    }

    /// The game that the flags ask for, if any.
    pub(super) fn game(&self) -> Option<GameKind> {
        self.args.game.game.or(self.real_tiles.then_some(GameKind::Words))
    }

    pub(super) fn delay(&self, settings: &Settings) -> Option<u32> {
        self.args.delay.filter(|_| !self.was_set).or(settings.delay.map(|delay| delay.0))
    }

    /// A table for people. `last` is the game before, whose kind goes on unless a flag names one.
    pub(super) fn table(&self, settings: &Settings, last: Option<&Table>) -> io::Result<Table> {
        let mut new_game = self.new_game(settings, last)?;
        match &mut new_game.setup {
            Setup::Dice(setup) if self.wants_real_dice(last) => setup.dealer = Dealer::Caller,
            Setup::Words(setup) if self.wants_real_tiles(last) => setup.dealer = Dealer::Caller,
            _ => new_game.ranked = self.args.seed.is_none(),
        }
        self.open(new_game)
    }

    /// Computers take the people's seats.
    pub(super) fn demo_table(
        &self,
        settings: &Settings,
        last: Option<&Table>,
    ) -> io::Result<Table> {
        let mut new_game = self.new_game(settings, last)?;
        let people = new_game.players.iter_mut().flatten().filter(|seat| seat.bot.is_none());
        people.for_each(|seat| *seat = computer(new_game.setup.kind()));
        self.open(new_game)
    }

    fn open(&self, new_game: NewGame) -> io::Result<Table> {
        Table::new(new_game, self.resources).map_err(wrong_usage)
    }

    fn wants_real_dice(&self, last: Option<&Table>) -> bool {
        self.real_dice || last.is_some_and(has_real_dice)
    }

    fn wants_real_tiles(&self, last: Option<&Table>) -> bool {
        self.real_tiles || last.is_some_and(has_real_tiles)
    }

    /// The same people play on by the same rules, even where a saved game brought those. At the
    /// start only a flag seats a computer.
    fn real_dice_game(
        &self,
        mut setup: dice::general::Setup,
        mut players: Vec<Entrant>,
        last: Option<&Table>,
    ) -> io::Result<NewGame> {
        players.retain(|seat| seat.bot.is_none());
        if let Some((table, last)) = last.and_then(|table| Some((table, table.dice()?))) {
            players = entrants_at(table);
            if self.args.game.rules.is_none() && self.resources.rule_sets.is_empty() {
                setup.rules = last.setup().rules.clone();
            }
        }
        let mut players = self.seats_of_flags(GameKind::Dice)?.unwrap_or(players);
        players.resize(self.args.seats.map_or(players.len().max(1), usize::from), Entrant::CALLER);
        Ok(NewGame { autoplay: false, ..NewGame::new(setup, players) })
    }

    fn seats_of_flags(&self, game: GameKind) -> io::Result<Option<Vec<Entrant>>> {
        let flags = Some(&self.args.players).filter(|flags| !flags.is_empty() && !self.was_set);
        flags.map(|flags| flags.iter().map(|flag| seat_from(flag, game)).collect()).transpose()
    }

    fn new_game(&self, settings: &Settings, last: Option<&Table>) -> io::Result<NewGame> {
        let (flags, Settings { dice, words, .. }) = (&self.args.game, settings);
        let usual = settings.game.map(|named| named.0).filter(|_| !self.real_dice);
        let game = self.game().or(last.map(Table::kind)).or(usual);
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
                let players = words.players.iter().map(|seat| seat.get_ref().clone().try_into());
                let mut setup = flags.words_setup(kit, seed);
                setup.challenges |= words.challenges || self.wants_real_tiles(last);
                (setup.into(), players.collect(), words.seats.map(Whole::count))
            }
        };
        let players = players.map_err(wrong_usage)?;
        match setup {
            Setup::Dice(own) if self.wants_real_dice(last) => {
                self.real_dice_game(own, players, last)
            }
            Setup::Words(_) if self.wants_real_tiles(last) => {
                let mut players = self.seats_of_flags(GameKind::Words)?.unwrap_or_default();
                let seats =
                    self.args.seats.map_or(players.len().max(words::MIN_SEATS), usize::from);
                players.resize(seats, Entrant::CALLER);
                Ok(NewGame { autoplay: false, ..NewGame::new(setup, players) })
            }
            _ => {
                let players = self.players(setup.kind(), players, seats)?;
                Ok(NewGame { autoplay: false, ..NewGame::new(setup, players) })
            }
        }
    }

    /// With no word on either, it is one person, and computers in as many seats as is usual.
    fn players(
        &self,
        game: GameKind,
        from_settings: Vec<Entrant>,
        seats: Option<usize>,
    ) -> io::Result<Vec<Entrant>> {
        let (mut players, seats) =
            self.seats_of_flags(game)?.map_or((from_settings, seats), |players| (players, None));
        let usual = match game {
            GameKind::Dice if players.is_empty() => game.seats().1,
            _ => players.len().max(game.seats().0),
        };
        if players.is_empty() {
            players.push(Entrant::CALLER);
        }
        let of_flag = self.args.seats.filter(|_| !self.was_set);
        players.resize(of_flag.map(usize::from).or(seats).unwrap_or(usual), computer(game));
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

/// A replay's position as a game, with a person in `seat`. With `keeps_people`, the other seats stay
/// as they were. If not, computers take those that had none.
pub(super) fn play_on(mut table: Table, seat: Seat, keeps_people: bool) -> Result<Table, Error> {
    let mut players = entrants_at(&table);
    for other in players.iter_mut().filter(|other| other.bot.is_none() && !keeps_people) {
        other.bot = computer(table.kind()).bot;
    }
    players[seat.index()].bot = None;
    table.warnings.clear();
    table.reseat(players)?;
    // People cannot play on with a part of a rack either, unless the tiles are real.
    if table.words().is_some_and(|game| game.has_unknown_tiles()) && !has_real_tiles(&table) {
        table.reseed(table.game.seed())?;
    }
    table.game.options_mut().autoplay = false;
    Ok(table)
}

fn entrants_at(table: &Table) -> Vec<Entrant> {
    let bots: Vec<Option<Bot>> = match &table.game {
        GameTable::Dice(own) => own.bots().iter().map(|bot| bot.map(Bot::from)).collect(),
        GameTable::Words(own, _) => own.bots().iter().map(|bot| bot.map(Bot::from)).collect(),
    };
    let players = table.players().iter().zip(bots);
    players.map(|(player, bot)| Entrant { name: Some(player.name().into()), bot }).collect()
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
