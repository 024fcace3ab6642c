/// Proof that the processor has AVX2 and the bit instructions that came with it.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    #[inline]
    pub(crate) fn detect() -> Option<Avx2> {
        let vectors = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        let bits = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
        if vectors && bits { Some(Avx2(())) } else { None }
    }
}
