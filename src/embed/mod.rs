//! The engine as `clients/c` and `clients/wasm` need it: commands and files as bytes.
//!
//! This is no part of the public API, and changes with those two crates.

#[cfg(croupier_wasm)]
mod handover;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use crate::Engine;
use crate::dice::general::RuleSet;
use crate::dice::rules::MAX_RULE_FILE_BYTES;
use crate::file_error::FileError;
use crate::host::{Host, MAX_NAME_CHARS, Resources};
use crate::platform::whole_engine;
#[cfg(croupier_wasm)]
pub use crate::platform::{PLATFORM, Platform, WordFile};
use crate::text::{printable, unknown_name};
use crate::words::config::MAX_CONFIG_BYTES;
use crate::words::leaves::{MAX_LEAVES_BYTES, Source};
use crate::words::lexicon::list::MAX_LIST_BYTES;
use crate::words::{Config, WordList};

type Add = fn(&mut Resources, &str, &[u8]) -> Result<(), FileError>;

/// Each kind of file with its most bytes.
const KINDS: [(&str, usize, Add); 4] = [
    ("rules", MAX_RULE_FILE_BYTES, add_rules),
    ("config", MAX_CONFIG_BYTES, add_config),
    ("word_list", MAX_LIST_BYTES, add_word_list),
    ("leaves", MAX_LEAVES_BYTES, add_leaves),
];

/// The message of every answer once a panic has stopped the engine. It needs no escapes in JSON.
const STOPPED: &str = "a bug in Croupier has stopped this engine; stderr has the details";

/// An engine that shares its resources with no other, so it can add to them, and frees them.
///
/// No panic unwinds out of it. One ends the engine, since its games could then be wrong.
#[derive(Debug)]
pub struct Embedded {
    engine: Option<Engine>,
    #[cfg(croupier_wasm)]
    handover: handover::Handover,
}

impl Embedded {
    /// An engine with no tables.
    pub fn new(resources: Resources) -> Self {
        Self {
            engine: Some(Host::new(resources).into()),
            #[cfg(croupier_wasm)]
            handover: Default::default(),
        }
    }

    /// The event that answers one command, as UTF-8 without a line ending.
    pub fn answer(&mut self, command: &[u8]) -> Vec<u8> {
        let event = self.guarded(|engine| engine.answer_bytes(command));
        #[cfg(all(croupier_wasm, feature = "wasm-dice"))]
        if let Some(engine) = &mut self.engine {
            self.handover.watch(engine.host_mut(), command);
        }
        event.unwrap_or_else(|| {
            format!(r#"{{"event":"error","code":"engine_failed","message":"{STOPPED}"}}"#).into()
        })
    }

    /// Adds a file, in place of any earlier one of its kind and name. Games under way keep theirs.
    ///
    /// # Errors
    ///
    /// With the file's name, the line and the cause, if it is not sound. Nothing has then changed.
    pub fn add_file(&mut self, kind: &str, name: &str, bytes: &[u8]) -> Result<(), String> {
        let added = self.guarded(|engine| {
            let resources = engine.host_mut().resources_mut().expect("nobody else has them");
            add_file(resources, kind, name, bytes)
        });
        added.unwrap_or_else(|| Err(STOPPED.into()))
    }

    /// Runs one slice of a job that has no thread. Returns `false` if none has work left.
    pub fn advance_jobs(&mut self) -> bool {
        self.guarded(|engine| engine.host_mut().advance_jobs()) == Some(true)
    }

    /// All that [`take_over`](Self::take_over) needs to go on, once it has the same files.
    #[cfg(croupier_wasm)]
    pub fn hand_over(&mut self) -> Vec<u8> {
        self.engine
            .as_mut()
            .map(|engine| self.handover.write(engine.host_mut()))
            .unwrap_or_default()
    }

    /// Goes on with the tables and jobs of another engine.
    #[cfg(croupier_wasm)]
    pub fn take_over(&mut self, handover: &[u8]) {
        self.guarded(|engine| handover::Handover::read_into(handover, engine));
    }

    /// `None` if this work has panicked, or any before it.
    fn guarded<T>(&mut self, work: impl FnOnce(&mut Engine) -> T) -> Option<T> {
        let engine = self.engine.as_mut()?;
        catch_unwind(AssertUnwindSafe(|| work(engine))).inspect_err(|_| self.stop()).ok()
    }

    fn stop(&mut self) {
        _ = catch_unwind(AssertUnwindSafe(|| drop(self.engine.take())));
    }
}

impl Drop for Embedded {
    fn drop(&mut self) {
        self.stop();
    }
}

fn add_file(resources: &mut Resources, kind: &str, name: &str, bytes: &[u8]) -> Result<(), String> {
    let Some(&(_, most, add)) = KINDS.iter().find(|(own, ..)| *own == kind) else {
        return Err(unknown_name("kind of file", kind, &KINDS.map(|(own, ..)| own)));
    };
    if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
        return Err(format!("a name has 1 to {MAX_NAME_CHARS} characters"));
    }
    let added = match bytes.len() <= most {
        true => add(resources, name, bytes),
        false => Err(FileError::whole(format!("such a file has at most {most} bytes"))),
    };
    added.map_err(|error| error.in_file(&printable(name)))
}

fn add_rules(resources: &mut Resources, _: &str, bytes: &[u8]) -> Result<(), FileError> {
    let rules = Arc::new(RuleSet::from_file(bytes, &|name| resources.find_rule_set(name))?);
    resources.solvers(&rules).map_err(FileError::whole)?;
    put(&mut resources.rule_sets, rules, |one, other| one.name() == other.name());
    Ok(())
}

fn add_config(resources: &mut Resources, name: &str, bytes: &[u8]) -> Result<(), FileError> {
    whole_engine().map_err(FileError::whole)?;
    let config = Config::from_xml(name, bytes)?.into();
    put(&mut resources.shelf.configs, config, |one, other| one.name() == other.name());
    Ok(())
}

/// Only a config's letters can tell whether a list is sound, so its first game does.
fn add_word_list(resources: &mut Resources, name: &str, bytes: &[u8]) -> Result<(), FileError> {
    whole_engine().map_err(FileError::whole)?;
    let list = (WordList::new(name, bytes.into()), printable(name));
    put(&mut resources.shelf.lists, list, |(one, _), (other, _)| one.name() == other.name());
    Ok(())
}

/// A KLV or a CSV does not say which config it is for, so its name does.
fn add_leaves(resources: &mut Resources, name: &str, bytes: &[u8]) -> Result<(), FileError> {
    whole_engine().map_err(FileError::whole)?;
    let file = Source::read(bytes)?;
    let config = resources.shelf.config(Some(file.rules().unwrap_or(name)));
    let advice =
        if file.rules().is_some() { "add its config first" } else { "name it for its config" };
    let config = config.map_err(|why| FileError::whole(format!("{advice}: {why}")))?;
    let leaves = file.leaves(&config)?;
    resources.shelf.add_leaves(config, leaves);
    Ok(())
}

/// A replaced item keeps its place, since the first is the default.
fn put<T>(items: &mut Vec<T>, item: T, is_same: fn(&T, &T) -> bool) {
    match items.iter_mut().find(|own| is_same(own, &item)) {
        Some(own) => *own = item,
        None => items.push(item),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_a_panic_every_call_gets_an_error() {
        let mut engine = Embedded::new(Resources::new());
        assert!(engine.guarded(|_| panic!("on purpose")).is_none());
        let event: serde_json::Value =
            serde_json::from_slice(&engine.answer(br#"{"cmd":"hello"}"#)).unwrap();
        assert_eq!([&event["event"], &event["code"]], ["error", "engine_failed"]);
        assert_eq!(engine.add_file("word_list", "few", b"qi"), Err(STOPPED.into()));
    }
}
