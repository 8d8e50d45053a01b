//! Numbers as a reader sees them: the language's separators, a real minus sign, real exponents.

use crate::Text;

impl Text {
    /// With exactly this many decimals. Thousands are grouped from five digits on, and from sixteen
    /// there is a power of ten instead.
    pub fn fixed(&self, number: f64, decimals: usize) -> String {
        if !number.is_finite() {
            return if number.is_nan() {
                "–"
            } else if number > 0.0 {
                "∞"
            } else {
                "−∞"
            }
            .into();
        }
        if number.abs() >= 1e15 {
            return self.scientific(number);
        }
        // Rust rounds an exact half to even, and a reader rounds it up.
        let is_half = (number.abs() * libm::exp10(decimals as f64)).fract() == 0.5;
        let digits = format!("{:.decimals$}", if is_half { number.abs().next_up() } else { number.abs() });
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
        let is_zero = digits.bytes().all(|digit| matches!(digit, b'0' | b'.'));
        let mut written = String::from(if number < 0.0 && !is_zero { "−" } else { "" });
        for (place, digit) in whole.char_indices() {
            if place > 0 && whole.len() > 4 && (whole.len() - place) % 3 == 0 {
                written += &self.group;
            }
            written.push(digit);
        }
        if !fraction.is_empty() {
            written = written + &self.decimal + fraction;
        }
        written
    }

    /// A very large or very small number, with its power of ten.
    pub(crate) fn scientific(&self, number: f64) -> String {
        String::from(if number < 0.0 { "−" } else { "" }) + &self.from_ln(libm::log(number.abs()))
    }

    /// With no more decimals than it needs, and at most those of six significant digits.
    pub fn short(&self, number: impl Into<f64>) -> String {
        let number = number.into();
        let most = decimals_for(number, 6);
        let digits = format!("{number:.most$}");
        let needed = digits.split_once('.').map_or(0, |parts| parts.1.trim_end_matches('0').len());
        self.fixed(number, needed)
    }

    /// With this many significant digits, but every digit before the point.
    pub fn significant(&self, number: f64, digits: i32) -> String {
        self.fixed(number, decimals_for(number, digits))
    }

    /// Numbers in a row, kept apart by semicolons where the comma is the decimal mark.
    pub fn listed(&self, numbers: &[String]) -> String {
        numbers.join(if self.decimal == "," { "; " } else { ", " })
    }

    /// A list's standard spelling, as a field shows it and takes it back.
    pub(crate) fn typed_list(&self, spelt: &str) -> String {
        if self.decimal == "," { spelt.replace(' ', "; ").replace('.', ",") } else { spelt.into() }
    }

    pub fn percent(&self, share: f64, decimals: usize) -> String {
        crate::say!(self, "common.percent", number = self.fixed(100.0 * share, decimals))
    }

    /// A positive number of any size, given its logarithm: 0.0577, or 8.8 × 10⁻³⁸.
    pub fn from_ln(&self, ln: f64) -> String {
        let log = ln / std::f64::consts::LN_10;
        if log == f64::NEG_INFINITY {
            return "0".into();
        }
        if (-3.0..5.0).contains(&log) {
            return self.fixed(libm::exp(ln), if log > 0.0 { 1 } else { 4 });
        }
        // A mantissa of 9.95 or more would round to ten.
        let exponent = (log - libm::log10(0.995)).floor();
        format!("{} × {}", self.fixed(libm::exp10(log - exponent), 1), self.power_of_ten(exponent))
    }

    pub fn power_of_ten(&self, exponent: f64) -> String {
        const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
        let raise = |digit: char| digit.to_digit(10).map_or('⁻', |digit| RAISED[digit as usize]);
        "10".chars().chain((exponent as i64).to_string().chars().map(raise)).collect()
    }
}

fn decimals_for(number: f64, digits: i32) -> usize {
    if !number.is_normal() {
        return 0;
    }
    (digits - 1 - libm::log10(number.abs()).floor() as i32).clamp(0, 12) as usize
}

#[cfg(test)]
mod tests {
    use crate::Text;

    #[test]
    fn numbers_are_set_as_in_a_textbook() {
        let text = Text::english([]);
        assert_eq!(text.fixed(-1234567.891, 2), "−1,234,567.89");
        assert_eq!(text.fixed(-0.0001, 2), "0.00");
        assert_eq!(
            [text.fixed(0.625, 2), text.fixed(-2.5, 0), text.fixed(0.6249, 2)],
            ["0.63", "−3", "0.62"]
        );
        assert_eq!(text.fixed(-2.5e300, 3), "−2.5 × 10³⁰⁰");
        assert_eq!(text.short(5000), "5000");
        assert_eq!(text.short(0.1 + 0.2), "0.3");
        assert_eq!(text.significant(18.586, 3), "18.6");
        assert_eq!(text.from_ln(8.83e-38f64.ln()), "8.8 × 10⁻³⁸");
        assert_eq!(text.from_ln(9.97e-8f64.ln()), "1.0 × 10⁻⁷");
        assert_eq!(text.translated(&[], ",", ".").fixed(12345.5, 1), "12.345,5");
    }
}
