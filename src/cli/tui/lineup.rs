//! Turns the flags and the settings into a `new_game` command.

use std::io;

use serde_json::{Value, json};

use super::TableArgs;
use crate::cli::args::usage;
use crate::cli::settings::Settings;
use crate::protocol::outside;
use crate::protocol::scores::Scores;
use crate::protocol::values::{GameKind, Named, Whole};
use crate::protocol::wire::AnyTable;
use crate::words::Shelf;
use crate::{dice, words};

#[derive(Clone, Copy)]
pub(super) struct Lineup<'a> {
    pub(super) args: &'a TableArgs,
    pub(super) shelf: &'a Shelf,
    pub(super) scores: &'a Scores,
}

impl<'a> Lineup<'a> {
    pub(super) fn new(
        args: &'a TableArgs,
        shelf: &'a Shelf,
        scores: &'a Scores,
    ) -> io::Result<Self> {
        match args.seats {
            Some(seats) if usize::from(seats) < args.players.len() => Err(usage(format!(
                "--seats is {seats}, and there are {} players",
                args.players.len()
            ))),
            _ => Ok(Self { args, shelf, scores }),
        }
    }

    pub(super) fn settings(&self) -> io::Result<Settings> {
        Settings::load(self.args.settings.as_deref(), self.shelf)
    }

    pub(super) fn delay(&self, settings: &Settings) -> Option<u32> {
        self.args.delay.or(settings.delay.map(|delay| delay.0))
    }

    /// A table for people. `last` is the game before, whose kind goes on unless a flag names one.
    pub(super) fn table(
        &self,
        settings: &Settings,
        last: Option<GameKind>,
    ) -> io::Result<AnyTable> {
        let mut command = self.command(settings, last);
        command["ranked"] = self.args.seed.is_none().into();
        outside::open(&command, self.shelf).map_err(usage)
    }

    /// Computers take the people's seats.
    pub(super) fn demo_table(
        &self,
        settings: &Settings,
        last: Option<GameKind>,
    ) -> io::Result<AnyTable> {
        let (mut command, game) = (self.command(settings, last), self.game(settings, last));
        let seats = command["players"].as_array_mut().into_iter().flatten();
        seats.filter(|seat| seat["bot"].is_null()).for_each(|seat| *seat = computer(game));
        outside::open(&command, self.shelf).map_err(usage)
    }

    fn game(&self, settings: &Settings, last: Option<GameKind>) -> GameKind {
        self.args
            .game
            .game
            .or(last)
            .or(settings.game.map(|named| named.0))
            .unwrap_or(GameKind::Dice)
    }

    fn command(&self, settings: &Settings, last: Option<GameKind>) -> Value {
        let (game, flags, Settings { dice, words, .. }) =
            (self.game(settings, last), &self.args.game, settings);
        let (mut command, players) = match game {
            GameKind::Dice => {
                let players = dice.players.iter().map(|seat| json!(seat.get_ref())).collect();
                (
                    json!({ "rules": dice.rules }),
                    self.players(game, players, dice.seats.map(Whole::count)),
                )
            }
            GameKind::Words => {
                let [rules, lexicon] = [&words.rules, &words.lexicon]
                    .map(|name| name.as_ref().map(|name| name.get_ref()));
                let lexicon = lexicon.map_or(self.shelf.list_for_people(), String::as_str);
                let players = words.players.iter().map(|seat| json!(seat.get_ref())).collect();
                let command =
                    json!({ "rules": rules, "lexicon": lexicon, "challenges": words.challenges });
                (command, self.players(game, players, words.seats.map(Whole::count)))
            }
        };
        let fields = json!({
            "cmd": "new_game", "game": Named(game), "players": players, "autoplay": false, "seed": self.args.seed,
            "rules": flags.rules, "lexicon": flags.lexicon, "challenges": flags.challenges.then_some(true),
        });
        for (name, value) in
            fields.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null())
        {
            command[name] = value.clone();
        }
        command
    }

    /// With no word on either, it is one person, and computers in as many seats as is usual.
    fn players(
        &self,
        game: GameKind,
        from_settings: Vec<Value>,
        seats: Option<usize>,
    ) -> Vec<Value> {
        let (mut players, seats) = match &self.args.players[..] {
            [] => (from_settings, seats),
            flags => (flags.iter().map(|flag| seat_from(flag, game)).collect(), None),
        };
        let usual = match game {
            GameKind::Dice if players.is_empty() => dice::MAX_SEATS,
            GameKind::Dice => players.len(),
            GameKind::Words => players.len().max(words::MIN_SEATS),
        };
        if players.is_empty() {
            players.push(json!({}));
        }
        players.resize(self.args.seats.map(usize::from).or(seats).unwrap_or(usual), computer(game));
        if game == GameKind::Words {
            self.seat_imported_computers(&mut players);
        }
        players
    }

    /// A bare name that Sakreble knew as a computer's stays one, with its handicap.
    fn seat_imported_computers(&self, seats: &mut [Value]) {
        for seat in seats.iter_mut().filter(|seat| seat["bot"].is_null()) {
            let Some(name) = seat["name"].as_str().map(String::from) else { continue };
            // Trouble with the file shows when the scores are needed.
            if let Ok(Some(handicap)) = self.scores.store().and_then(|store| store.handicap(&name))
            {
                *seat = json!(handicap);
                (seat["name"], seat["bot"]) = (name.into(), json!(Named(words::Style::Greedy)));
            }
        }
    }
}

fn computer(game: GameKind) -> Value {
    match game {
        GameKind::Dice => json!({ "bot": Named(dice::Bot::Medium) }),
        GameKind::Words => json!({ "bot": Named(words::Style::DEFAULT) }),
    }
}

fn seat_from(flag: &str, game: GameKind) -> Value {
    let is_bot = |name| match game {
        GameKind::Dice => Named::<dice::Bot>::find(name).is_some(),
        GameKind::Words => Named::<words::Style>::find(name).is_some(),
    };
    match flag.rsplit_once('=') {
        _ if is_bot(flag) => json!({ "bot": flag }),
        Some((name, bot)) if !name.is_empty() => json!({ "name": name, "bot": bot }),
        _ => json!({ "name": flag }),
    }
}
