//! Long lists, a page at a time, so that a list of any length costs the same to show.

use super::sheet::Ui;
use crate::ui::widgets::{Act, Widget, stepper};

const ON_A_PAGE: usize = 8;

impl Ui<'_> {
    /// The items of page number `page`, and the control that turns pages if there are several.
    pub fn paged<'a, T, A: Act>(
        &self,
        items: &'a [T],
        page: usize,
        turn_to: impl Fn(usize) -> A + Send + Sync + 'static,
    ) -> (&'a [T], Option<Widget>) {
        let count = items.len().div_ceil(ON_A_PAGE).max(1);
        let page = page.min(count - 1);
        let turn = move |by: i32| turn_to((page as i32 + by).rem_euclid(count as i32) as usize);
        let pager =
            stepper(self.say("list-page"), format!("{} / {count}", page + 1), turn).id("page");
        let shown = items.chunks(ON_A_PAGE).nth(page).unwrap_or_default();
        (shown, (count > 1).then_some(pager))
    }
}
