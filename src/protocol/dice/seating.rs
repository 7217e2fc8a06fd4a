use super::{DiceTable, Pips, Position};
use crate::dice::{self, Bot, DiceGame, Rules, Setup, SetupError};
use crate::protocol::MAX_SCRIPT_FACES;
use crate::protocol::command::PlayerSetup;
use crate::protocol::error::{Code, Failure};
use crate::protocol::request::check_name;
use crate::table::{Player, Table};

/// What `new_game` and a log's header both say of a game.
pub(crate) struct Seating {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    pub(crate) players: Option<Vec<PlayerSetup>>,
    pub(crate) position: Option<Position>,
    pub(crate) script: Option<Vec<Pips>>,
}

impl Seating {
    pub(crate) fn into_table(self) -> Result<DiceTable, Failure> {
        let position = self.position.map(dice::Position::from);
        let cards = position.as_ref().map_or(1, |position| position.cards.len());
        let seats = self.players.as_ref().map_or(cards, Vec::len);
        let script: Vec<_> = self.script.into_iter().flatten().map(|pips| pips.0).collect();
        if script.len() > MAX_SCRIPT_FACES {
            let message =
                format!("a script has at most {MAX_SCRIPT_FACES} faces, not {}", script.len());
            return Err(Failure::new(Code::InvalidValue, message).in_field("script"));
        }
        let setup = Setup { rules: self.rules, seed: self.seed, seats, position, script };
        let game = DiceGame::new(setup).map_err(|error| match error {
            SetupError::Seats(_) if self.players.is_some() => {
                Failure::new(Code::InvalidPlayers, error.to_string()).in_field("players")
            }
            _ => Failure::new(Code::InvalidPosition, format!("position: {error}"))
                .in_field("position"),
        })?;
        let players = self.players.unwrap_or_else(|| vec![PlayerSetup::default(); seats]);
        let players = (1..).zip(players).map(|(number, player)| seat_player(number, player));
        Ok(Table::new(game, players.collect::<Result<_, _>>()?))
    }
}

fn seat_player(number: usize, player: PlayerSetup) -> Result<Player<Bot>, Failure> {
    let bot = player.bot.map(|named| named.0);
    let kind = if bot.is_some() { "Computer" } else { "Player" };
    let name = player.name.unwrap_or_else(|| format!("{kind} {number}"));
    check_name(&name, "players")?;
    Ok(Player::new(name, bot))
}
