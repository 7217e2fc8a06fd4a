//! Croupier's own folders: the platform's usual ones, or all under `CROUPIER_HOME`.
//!
//! Each is `None` if the user has no home.

use std::path::PathBuf;

use etcetera::{AppStrategy, AppStrategyArgs};

const HOME_VARIABLE: &str = "CROUPIER_HOME";

pub(super) fn cache_folder() -> Option<PathBuf> {
    chosen_home().map(|home| home.join("cache")).or_else(|| Some(usual_folders()?.cache_dir()))
}

pub(super) fn data_folder() -> Option<PathBuf> {
    chosen_home().or_else(|| Some(usual_folders()?.data_dir()))
}

pub(super) fn scores_file() -> Option<PathBuf> {
    Some(data_folder()?.join("scores.sqlite"))
}

pub(super) fn settings_file() -> Option<PathBuf> {
    Some(chosen_home().or_else(|| Some(usual_folders()?.config_dir()))?.join("settings.toml"))
}

/// The failure of what needs one of these folders.
pub(super) fn none() -> std::io::Error {
    std::io::Error::other(format!("there is no home folder; set {HOME_VARIABLE}"))
}

fn chosen_home() -> Option<PathBuf> {
    std::env::var_os(HOME_VARIABLE).filter(|home| !home.is_empty()).map(PathBuf::from)
}

fn usual_folders() -> Option<impl AppStrategy> {
    let (top_level_domain, author) = Default::default();
    let app = AppStrategyArgs { top_level_domain, author, app_name: "croupier".into() };
    etcetera::app_strategy::choose_native_strategy(app).ok()
}
