//! The wire: JSON commands into those of the [`host`](crate::host), its replies into events, logs,
//! and the schemas of all three.
//!
//! Doc comments on wire types become the descriptions in `schema/`, so they address clients.

mod command;
pub(crate) mod dice;
mod engine;
pub(crate) mod error;
mod event;
mod hello;
mod hint;
pub(crate) mod journal;
mod limits;
mod log;
mod logged_step;
mod moves;
pub(crate) mod outbox;
#[cfg(feature = "cli")]
pub(crate) mod outside;
pub(crate) mod replay;
mod request;
mod review;
mod rules;
#[cfg(feature = "cli")]
pub(crate) mod schema;
pub(crate) mod scores;
pub(crate) mod step;
pub(crate) mod values;
mod viewpoint;
mod wire;
pub(crate) mod words;

pub use engine::Engine;
