//! The SIMD instruction sets that the solver can use.

use fearless_simd::Level;

/// A set of vector instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vectors {
    pub(crate) name: &'static str,
    pub(super) level: Level,
}

impl Vectors {
    /// Every set that this processor has, fastest first. Natively the last is `portable`.
    pub(crate) fn available() -> Vec<Self> {
        let best = Level::new();
        let levels = [
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("avx512", best.as_avx512().map(Level::Avx512)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("avx2", best.as_avx2().map(Level::Avx2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("sse2", best.as_sse2().map(Level::Sse2)),
            #[cfg(target_arch = "aarch64")]
            ("neon", best.as_neon().map(Level::Neon)),
            #[cfg(croupier_wasm)]
            ("simd128", Some(best)),
            #[cfg(not(croupier_wasm))]
            ("portable", Some(Level::fallback())),
        ];
        levels.into_iter().filter_map(|(name, level)| Some(Self { name, level: level? })).collect()
    }

    pub(crate) fn fastest() -> Self {
        Self::available()[0]
    }
}
