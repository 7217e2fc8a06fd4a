//! Croupier's own folders: the platform's usual ones, or all under `CROUPIER_HOME`.

use std::path::PathBuf;

use etcetera::{AppStrategy, AppStrategyArgs};

const HOME_VARIABLE: &str = "CROUPIER_HOME";

/// `None` if the user has no home.
pub(super) fn cache_folder() -> Option<PathBuf> {
    chosen_home().map(|home| home.join("cache")).or_else(|| Some(usual_folders()?.cache_dir()))
}

fn chosen_home() -> Option<PathBuf> {
    std::env::var_os(HOME_VARIABLE).filter(|home| !home.is_empty()).map(PathBuf::from)
}

fn usual_folders() -> Option<impl AppStrategy> {
    let (top_level_domain, author) = Default::default();
    let app = AppStrategyArgs { top_level_domain, author, app_name: "croupier".into() };
    etcetera::app_strategy::choose_native_strategy(app).ok()
}
