//! What every page needs.

use crate::text::printable;

/// For an element's content, or an attribute in double quotes.
pub(super) fn escape(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(&printable(text)).into()
}

/// A page up to its styles. The `title` must be escaped.
pub(super) fn head(title: &str) -> String {
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>"#
    )
}
