//! What tournaments add to the rules: a price for a wrong challenge, and one for overtime.

const MINUTE_MS: u64 = 60_000;
const POINTS_A_MINUTE: i64 = 10;

/// What a wrong challenge costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ChallengeRule {
    /// Nothing.
    #[default]
    Single,
    /// The challenger's turn.
    Double,
    /// The player who made the play gains 5 points.
    FivePoint,
    /// That player gains 10.
    TenPoint,
}

impl ChallengeRule {
    pub(crate) const ALL: [Self; 4] = [Self::Single, Self::Double, Self::FivePoint, Self::TenPoint];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Double => "double",
            Self::FivePoint => "five_point",
            Self::TenPoint => "ten_point",
        }
    }

    pub(super) fn name_in_cgp(self) -> &'static str {
        match self {
            Self::FivePoint => "5pt",
            Self::TenPoint => "10pt",
            _ => self.name(),
        }
    }

    /// By either name, in any case.
    pub(super) fn named(name: &str) -> Option<Self> {
        let names = |rule: &Self| [rule.name(), rule.name_in_cgp()];
        Self::ALL
            .into_iter()
            .find(|rule| names(rule).iter().any(|own| own.eq_ignore_ascii_case(name)))
    }

    /// What a play gains that survives a challenge.
    pub(super) fn bonus(self) -> i64 {
        match self {
            Self::Single | Self::Double => 0,
            Self::FivePoint => 5,
            Self::TenPoint => 10,
        }
    }
}

/// What a clock adds to its player's total at the end. Each begun minute over counts.
pub(super) fn time_points(left_ms: i64) -> i64 {
    -POINTS_A_MINUTE * left_ms.min(0).unsigned_abs().div_ceil(MINUTE_MS) as i64
}
