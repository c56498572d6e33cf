//! Evaluates one side of an equation as a student with a calculator would, and tracks the error of its rounded numbers.

/// A number, and how far it may be from the true value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    pub value: f64,
    pub error: f64,
}

impl Estimate {
    fn plus(self, other: Self) -> Self {
        Self { value: self.value + other.value, error: self.error + other.error }
    }

    fn negated(self) -> Self {
        Self { value: -self.value, ..self }
    }

    fn times(self, other: Self) -> Self {
        let error = self.error * other.value.abs() + other.error * self.value.abs() + self.error * other.error;
        Self { value: self.value * other.value, error }
    }

    /// Applies a function that only rises or only falls near this number.
    fn through(self, function: fn(f64) -> f64) -> Self {
        let value = function(self.value);
        let change = |offset: f64| (function(self.value + offset) - value).abs();
        Self { value, error: change(self.error).max(change(-self.error)) }
    }
}

/// A number has one part, and a vector two or three.
pub(super) type Value = Vec<Estimate>;

/// The value of `text`, or `None` if it names a variable or is not arithmetic. `rounding` is the size below which the
/// working shows a coordinate as 0.
pub(super) fn evaluate(text: &str, rounding: f64) -> Option<Value> {
    let mut parser = Parser { rest: text, rounding };
    parser.sum().filter(|_| parser.rest.trim().is_empty())
}

fn dot(first: &Value, second: &Value) -> Option<Estimate> {
    first.iter().zip(second).map(|(&first, &second)| first.times(second)).reduce(Estimate::plus)
}

/// The product that `sign` stands for: a scaling if either factor is a number, and else a dot or a cross product.
fn product(first: &Value, sign: &str, second: &Value) -> Option<Value> {
    let minor = |i: usize, j: usize| first[i].times(second[j]).plus(first[j].times(second[i]).negated());
    match (first.len(), sign, second.len()) {
        (_, "÷", 1) => product(first, "·", &vec![second[0].through(f64::recip)]),
        (1, "·" | "×", _) => Some(second.iter().map(|&part| first[0].times(part)).collect()),
        (_, "·" | "×", 1) => product(second, sign, first),
        (2, "·", 2) | (3, "·", 3) => Some(vec![dot(first, second)?]),
        (2, "×", 2) => Some(vec![minor(0, 1)]),
        (3, "×", 3) => Some(vec![minor(1, 2), minor(2, 0), minor(0, 1)]),
        _ => None,
    }
}

struct Parser<'a> {
    rest: &'a str,
    rounding: f64,
}

impl Parser<'_> {
    /// Passes the next token if it is one of `tokens`, and returns it.
    fn take(&mut self, tokens: &[&'static str]) -> Option<&'static str> {
        let token = tokens.iter().find(|token| self.rest.trim_start().starts_with(**token))?;
        self.rest = &self.rest.trim_start()[token.len()..];
        Some(token)
    }

    fn sum(&mut self) -> Option<Value> {
        let mut total = self.term()?;
        while let Some(sign) = self.take(&["+", "−"]) {
            let next = self.term().filter(|next| next.len() == total.len())?;
            for (part, next) in total.iter_mut().zip(next) {
                *part = part.plus(if sign == "+" { next } else { next.negated() });
            }
        }
        Some(total)
    }

    fn term(&mut self) -> Option<Value> {
        let mut value = self.factor()?;
        // A bracket straight after a factor multiplies it.
        while let Some(sign) = self.take(&["·", "×", "÷"]).or(self.rest.trim_start().starts_with('(').then_some("·"))
        {
            value = product(&value, sign, &self.factor()?)?;
        }
        Some(value)
    }

    fn factor(&mut self) -> Option<Value> {
        let root = |square: Estimate| vec![square.through(|square| square.max(0.0).sqrt())];
        let value = match self.take(&["−", "√", "|", "(", "min(", "max("]) {
            Some("−") => return Some(self.factor()?.into_iter().map(Estimate::negated).collect()),
            Some("√") => root(self.factor()?[0]),
            Some("|") => {
                let inside = self.sum()?;
                self.take(&["|"])?;
                root(dot(&inside, &inside)?)
            }
            Some("(") => self.list()?,
            Some(name) => {
                let candidates = self.list()?;
                let error = candidates.iter().map(|each| each.error).fold(0.0, f64::max);
                let best = if name == "min(" { f64::min } else { f64::max };
                vec![Estimate { value: candidates.iter().map(|each| each.value).reduce(best)?, error }]
            }
            None => vec![self.number()?],
        };
        if self.take(&["²"]).is_some() { Some(vec![dot(&value, &value)?]) } else { Some(value) }
    }

    /// The values up to the closing bracket, which commas separate.
    fn list(&mut self) -> Option<Value> {
        let mut parts = self.sum()?;
        while self.take(&[",", ")"])? == "," {
            parts.extend(self.sum()?);
        }
        Some(parts)
    }

    /// A number is shown with at least four digits and three decimals, less its trailing zeros.
    fn number(&mut self) -> Option<Estimate> {
        let text = self.rest.trim_start();
        let is_part = |&(at, next): &(usize, char)| {
            next.is_ascii_digit() || (at > 0 && ".e".contains(next)) || (next == '−' && text[..at].ends_with('e'))
        };
        let end = text.char_indices().find(|each| !is_part(each)).map_or(text.len(), |(at, _)| at);
        let value: f64 = text[..end].replace('−', "-").parse().ok()?;
        self.rest = &text[end..];
        let last_digit = 10f64.powf(value.log10().floor() - 3.0).min(1e-3);
        Some(Estimate { value, error: 0.5 * last_digit + 1e-11 * value + self.rounding })
    }
}

#[test]
fn vectors_products_and_roots_are_evaluated() {
    let cases: [(&str, &[f64]); 7] = [
        ("(2, 7)·(5, −5) ÷ 5", &[-5.0]),
        ("0.5 (4, 2) − (1, 1)", &[1.0, 0.0]),
        ("(1, 2) × (3, 4)", &[-2.0]),
        ("(1, 0, 0) × (0, 2, 0)", &[0.0, 0.0, 2.0]),
        ("|(3, 4)|² − √16", &[21.0]),
        ("max(0, 2 − 3) + min(2, 2.5e−1)", &[0.25]),
        ("−(1 + 2) × 4", &[-12.0]),
    ];
    for (text, expected) in cases {
        assert_eq!(evaluate(text, 0.0).unwrap().iter().map(|part| part.value).collect::<Vec<_>>(), expected, "{text}");
    }
    assert!(evaluate("(3, 1)·d", 0.0).is_none());
}
