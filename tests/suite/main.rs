//! Tests through the protocol and the real binary. They form one program, so that they share
//! the solved tables.

mod advice;
mod arena;
mod chance;
mod cli;
mod compatibility;
mod docs;
mod errors;
#[cfg(unix)]
mod examples;
#[cfg(target_os = "linux")]
mod faults;
mod framing;
mod games;
mod generated_clients;
mod hints;
mod host;
mod house_rules;
mod jobs;
mod layers;
mod logs;
mod odds;
mod output_files;
mod properties;
mod real_dice;
mod review;
mod rules;
mod saved_files;
mod schema;
mod seats;
mod support;
mod table;
mod tables;
mod words;
