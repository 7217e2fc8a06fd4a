//! A value for each stage, set once, by any thread.

use std::sync::OnceLock;

use crate::dice::stage::Stage;

const PAGE: usize = 512;

/// Pages come as they are needed, since a late position touches few of two million stages.
pub(super) struct StageMap<T>(Vec<OnceLock<Box<[OnceLock<T>; PAGE]>>>);

impl<T> StageMap<T> {
    pub(super) fn new() -> Self {
        Self(std::iter::repeat_with(OnceLock::new).take(Stage::COUNT / PAGE).collect())
    }

    #[inline]
    pub(super) fn get(&self, stage: Stage) -> Option<&T> {
        self.0[stage.number() / PAGE].get()?[stage.number() % PAGE].get()
    }

    pub(super) fn get_or_init(&self, stage: Stage, make: impl FnOnce() -> T) -> &T {
        let page =
            self.0[stage.number() / PAGE].get_or_init(|| Box::new([const { OnceLock::new() }; _]));
        page[stage.number() % PAGE].get_or_init(make)
    }

    pub(super) fn take(&mut self, stage: Stage) -> Option<T> {
        self.0[stage.number() / PAGE].get_mut()?[stage.number() % PAGE].take()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Stage, &T)> {
        let pages =
            self.0.iter().enumerate().filter_map(|(number, page)| Some((number, page.get()?)));
        pages.flat_map(|(number, page)| {
            let cells = (number * PAGE..).zip(page.iter());
            cells.filter_map(|(number, cell)| Some((Stage::numbered(number), cell.get()?)))
        })
    }
}
