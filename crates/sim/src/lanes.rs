//! Four runs side by side in a SIMD vector, and the little arithmetic on them that `wide` lacks or
//! does not compute alike on every platform.
//!
//! Four runs make a *group*. Per-arm values are kept in *rows*: row `group * arms + arm` holds that
//! arm's value in each of the group's runs.

use wide::{f32x4, f64x4, u32x4};

/// Runs in a group.
pub const LANES: usize = 4;

/// The size of a table of rows.
#[derive(Clone, Copy)]
pub struct Layout {
    pub groups: usize,
    pub arms: usize,
}

impl Layout {
    /// A table with `value` in every row.
    #[inline(never)]
    pub fn rows<T: Clone>(self, value: T) -> Vec<T> {
        vec![value; self.groups * self.arms]
    }
}

/// The runs in a group of the batch that starts at `first_run`.
pub fn runs_of(first_run: u32, group: usize) -> [u32; LANES] {
    std::array::from_fn(|lane| first_run + (group * LANES + lane) as u32)
}

/// Writes each lane of `values` to that lane of its own row.
#[inline(always)]
pub fn scatter<const N: usize>(table: &mut [[f32x4; N]], rows: &u32x4, values: [f32x4; N]) {
    for (lane, &row) in rows.as_array().iter().enumerate() {
        copy_lane(&values, lane, &mut table[row as usize], lane);
    }
}

/// Reads one field, each lane from its own row.
#[inline(always)]
pub fn gather<const N: usize>(table: &[[f32x4; N]], rows: &u32x4, field: usize) -> f32x4 {
    f32x4::from_array(std::array::from_fn(|lane| {
        table[rows.as_array()[lane] as usize][field].as_array()[lane]
    }))
}

/// Copies one lane of each field.
#[inline(always)]
pub fn copy_lane<const N: usize>(source: &[f32x4; N], from: usize, target: &mut [f32x4; N], to: usize) {
    for (target, source) in target.iter_mut().zip(source) {
        target.as_mut_array()[to] = source.as_array()[from];
    }
}

/// The first run's value.
pub fn first(values: f32x4) -> f64 {
    values.as_array()[0].into()
}

/// Reads the bits as signed integers and converts them.
#[inline(always)]
pub fn float(bits: u32x4) -> f32x4 {
    f32x4::from_i32x4(bits.cast_signed())
}

/// The same values as `f64`.
#[inline(always)]
pub fn widen(values: f32x4) -> f64x4 {
    // Without the sum, LLVM loads and converts the lanes one at a time.
    f64x4::from_array((values + 0.0).to_array().map(f64::from))
}

/// The natural logarithm of positive, normal numbers, to a relative error of 3e-7.
#[inline(always)]
pub fn ln(x: f32x4) -> f32x4 {
    // x = 2^exponent · m with m in [√½, √2), and ln m = 2 artanh s.
    let bits = x.to_bits().cast_signed();
    let exponent = (bits - std::f32::consts::FRAC_1_SQRT_2.to_bits() as i32) >> 23_u32;
    let m = f32x4::from_bits((bits - (exponent << 23_u32)).cast_unsigned());
    let s = (m - 1.0) / (m + 1.0);
    let z = s * s;
    let series = ((z * (2.0 / 7.0) + 2.0 / 5.0) * z + 2.0 / 3.0) * z + 2.0;
    f32x4::from_i32x4(exponent) * std::f32::consts::LN_2 + s * series
}

/// eˣ for x up to 88, to a relative error of 3e-7; 0 below −87.
#[inline(always)]
pub fn exp(x: f32x4) -> f32x4 {
    // x = k ln 2 + r. Adding 1.5·2²³ rounds k into the low bits, and ln 2 is split so that r is exact.
    let shifted = x * std::f32::consts::LOG2_E + 12_582_912.0;
    let k = shifted - 12_582_912.0;
    let r = (x - k * (355.0 / 512.0)) + k * 2.121_944_4e-4;
    let tail = ((r * (1.0 / 5040.0) + 1.0 / 720.0) * r + 1.0 / 120.0) * r + 1.0 / 24.0;
    let series = (((tail * r + 1.0 / 6.0) * r + 0.5) * r + 1.0) * r + 1.0;
    let power = f32x4::from_bits((shifted.to_bits() + 127) << 23_u32);
    x.simd_lt(f32x4::splat(-87.0)).select(f32x4::ZERO, series * power)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ln_agrees_with_libm() {
        for bits in (1e-30_f32.to_bits()..1e30_f32.to_bits()).step_by(997) {
            let x = f32::from_bits(bits);
            let (got, want) = (first(ln(f32x4::splat(x))), libm::log(x.into()));
            assert!((got - want).abs() <= 3e-7 * want.abs(), "ln {x} = {got}, not {want}");
        }
    }

    #[test]
    fn exp_agrees_with_libm() {
        for x in (-87_000..88_000).map(|step| step as f32 / 1000.0) {
            let (got, want) = (first(exp(f32x4::splat(x))), libm::exp(x.into()));
            assert!((got - want).abs() <= 3e-7 * want, "exp {x} = {got}, not {want}");
        }
    }
}
