/// The value of a JSON number that is whole, however it is written: `2`, `2.0` or `0.2e1`.
///
/// Going through `f64` would round a seed above 2^53 to another seed.
pub(super) fn whole(number: &str) -> Option<i128> {
    if let Ok(plain) = number.parse::<u64>() {
        return Some(plain.into());
    }
    let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (integer, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = format!("{integer}{fraction}");
    let significant = digits.trim_end_matches('0');
    if matches!(significant, "" | "-") {
        return Some(0);
    }
    let zeros = (digits.len() - significant.len()) as i64;
    let scale = i64::from(exponent.parse::<i32>().ok()?) + zeros - fraction.len() as i64;
    significant.parse::<i128>().ok()?.checked_mul(10i128.checked_pow(scale.try_into().ok()?)?)
}

#[cfg(test)]
mod tests {
    use super::whole;

    #[test]
    fn whole_numbers_are_read_exactly() {
        for (text, value) in [
            ("2", 2),
            ("2.0", 2),
            ("0.2e1", 2),
            ("200E-2", 2),
            ("-3.00", -3),
            ("-0.0", 0),
            ("0e99999999999", 0),
            ("18446744073709551615.0", u64::MAX.into()),
        ] {
            assert_eq!(whole(text), Some(value), "{text}");
        }
    }

    #[test]
    fn fractions_and_giants_are_not_whole() {
        for text in ["2.5", "1e-1", "1e39", "1e99999999999", "9007199254740993.1"] {
            assert_eq!(whole(text), None, "{text}");
        }
    }
}
