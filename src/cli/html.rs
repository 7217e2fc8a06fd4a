//! What every page needs.

use crate::text::printable;

/// For an element's content, or an attribute in double quotes.
pub(super) fn escape(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(&printable(text)).into()
}
