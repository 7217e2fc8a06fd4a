//! The flags for programs, which `match` and `check` share.

use std::time::Duration;

use clap::{Args, ValueEnum};

use super::advice::ADVISER;
use super::console::warn;
use super::flags::GameArgs;
use crate::arena::external::{Terms, memory};
use crate::protocol::outside::Extras;

const MOVE_TIME: Duration = Duration::from_secs(2);
const OVERTIME: Duration = Duration::from_secs(60);

#[derive(Args)]
pub(super) struct ProgramArgs {
    /// What to tell a program besides the state
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    send: Vec<Extra>,

    /// The time that a program has for its first move after each start
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    startup_timeout: Duration,

    /// The time that a program has for each later move [default: 2, or with --clock all of that and a minute]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    move_timeout: Option<Duration>,

    /// The memory that a program may fill, with all that it starts. Only Linux has this limit
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    max_memory: Option<u32>,

    /// Pass on what the programs write to stderr
    #[arg(long)]
    pub(super) show_stderr: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Extra {
    /// Its legal moves
    Moves,
    /// The moves since its last line
    Steps,
    /// The rules, in the first line of each game
    Rules,
    /// One more line at the end of each game, which takes no answer
    End,
}

impl ProgramArgs {
    pub(super) fn terms(&self, game: &GameArgs) -> Terms {
        let is_void = self.max_memory.is_some() && !memory::CAN_MEASURE;
        warn(is_void.then(|| "--max-memory does nothing on this system".into()));
        let clock = game.clock_ms.map(|own| Duration::from_millis(own.into()) + OVERTIME);
        let [moves, steps, rules, end] = [Extra::Moves, Extra::Steps, Extra::Rules, Extra::End]
            .map(|extra| self.send.contains(&extra));
        Terms {
            startup: self
                .startup_timeout
                .saturating_add(clock.filter(|_| self.move_timeout.is_none()).unwrap_or_default()),
            each_move: self.move_timeout.or(clock).unwrap_or(MOVE_TIME),
            memory: self
                .max_memory
                .filter(|_| !is_void)
                .map(|mebibytes| u64::from(mebibytes) << 20),
            extras: Extras { moves, steps, rules, end },
            adviser: ADVISER,
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected seconds above 0, such as 0.5")
}
