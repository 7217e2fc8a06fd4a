//! A report of named figures, for people or for programs.

use serde_json::Value;

use crate::text::printable;

/// One JSON object, or else a line for each figure that is not `null`.
pub(super) fn render(report: &Value, as_json: bool) -> String {
    if as_json {
        return format!("{report}\n");
    }
    let mut rows = Vec::new();
    collect(report, "", &mut rows);
    let width = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    rows.iter().map(|(name, value)| format!("{name:<width$}  {value}\n")).collect()
}

fn collect(value: &Value, name: &str, rows: &mut Vec<(String, String)>) {
    match value {
        Value::Null => {}
        Value::Object(fields) => {
            for (field, value) in fields {
                let label = field.replace('_', " ");
                collect(
                    value,
                    &if name.is_empty() { label } else { format!("{name}: {label}") },
                    rows,
                );
            }
        }
        Value::String(text) => rows.push((name.into(), printable(text))),
        _ => rows.push((name.into(), value.to_string())),
    }
}
