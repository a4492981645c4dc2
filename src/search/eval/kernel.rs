//! The one loop that the compiler does not vectorise well: products of eight rows with a vector.

use crate::game::cpu::Cpu;

pub(super) const ROWS: usize = 8;

/// `N` must be a multiple of 16.
#[inline(always)]
pub(super) fn dots<const N: usize>(cpu: impl Cpu, rows: &[[i16; N]; ROWS], vector: &[i16; N]) -> [i32; ROWS] {
    match cpu.isa() {
        #[cfg(target_arch = "x86_64")]
        crate::game::cpu::Isa::Avx2(cpu) => avx2_dots(cpu, rows, vector),
        _ => {
            let mut sums = [0; ROWS];
            for (sum, row) in sums.iter_mut().zip(rows) {
                *sum = dot(row, vector);
            }
            sums
        }
    }
}

/// Not inlined, and over slices, so that the compiler vectorises along the row and not across rows.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(never)]
pub(super) fn dot(left: &[i16], right: &[i16]) -> i32 {
    left.iter()
        .zip(right)
        .fold(0, |sum, (&left, &right)| sum.wrapping_add(i32::from(left) * i32::from(right)))
}

/// The module's test holds this to the other two, by the node count of `bench`.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
pub(super) fn dot<const N: usize>(left: &[i16; N], right: &[i16; N]) -> i32 {
    use std::arch::wasm32::{
        i16x8, i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane, i32x4_shuffle, i32x4_splat,
    };

    let vector = |&[a, b, c, d, e, f, g, h]: &[i16; 8]| i16x8(a, b, c, d, e, f, g, h);
    let mut sums = i32x4_splat(0);
    for part in 0..N / 8 {
        sums = i32x4_add(
            sums,
            i32x4_dot_i16x8(vector(&left.as_chunks().0[part]), vector(&right.as_chunks().0[part])),
        );
    }
    let pairs = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
    i32x4_extract_lane::<0>(pairs).wrapping_add(i32x4_extract_lane::<1>(pairs))
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
#[expect(unsafe_code, reason = "the instructions are found at run time")]
fn avx2_dots<const N: usize>(
    _: crate::game::cpu::Avx2,
    rows: &[[i16; N]; ROWS],
    vector: &[i16; N],
) -> [i32; ROWS] {
    use std::arch::x86_64::{
        __m256i, _mm256_add_epi32, _mm256_hadd_epi32, _mm256_madd_epi16, _mm256_permute2x128_si256,
        _mm256_setzero_si256,
    };
    use std::mem::transmute;

    // SAFETY: an `Avx2` exists only on a machine with these instructions, and any 32 bytes are a value of each of
    // the types that are transmuted.
    unsafe {
        let mut sums = [_mm256_setzero_si256(); ROWS];
        for (part, factors) in vector.as_chunks::<16>().0.iter().enumerate() {
            let factors = transmute::<[i16; 16], __m256i>(*factors);
            for row in 0..ROWS {
                let weights = transmute::<[i16; 16], __m256i>(rows[row].as_chunks().0[part]);
                sums[row] = _mm256_add_epi32(sums[row], _mm256_madd_epi16(weights, factors));
            }
        }
        let [a, b, c, d, e, f, g, h] = sums;
        let low = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
        let high = _mm256_hadd_epi32(_mm256_hadd_epi32(e, f), _mm256_hadd_epi32(g, h));
        let halves =
            (_mm256_permute2x128_si256::<0x20>(low, high), _mm256_permute2x128_si256::<0x31>(low, high));
        transmute::<__m256i, [i32; ROWS]>(_mm256_add_epi32(halves.0, halves.1))
    }
}
