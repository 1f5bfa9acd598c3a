//! Flags whose value is one of the runtime's words, or a place in a level.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use sneakpath::{Alertness, Difficulty, Spot};
use sneakpath_analysis::fractal::Finder;

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |word: String| {
        all.into_iter().find(|&value| name(value).eq_ignore_ascii_case(&word)).ok_or("unknown word")
    };
    PossibleValuesParser::new(all.map(name)).try_map(named)
}

pub fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    one_of(Difficulty::ALL, Difficulty::name)
}

pub fn alertness() -> impl TypedValueParser<Value = Alertness> {
    one_of(Alertness::ALL, Alertness::name)
}

pub fn finder() -> impl TypedValueParser<Value = Finder> {
    one_of([Finder::Coleman, Finder::Runtime], Finder::name)
}

/// `X,Y` or `X,Y,FLOOR`.
pub fn spot(text: &str) -> Result<Spot, &'static str> {
    let mut parts = text.splitn(3, ',').map(str::trim);
    let mut number = || parts.next()?.parse().ok().filter(|value: &f64| value.is_finite());
    let (x, y) =
        number().zip(number()).ok_or("write two numbers and perhaps a floor, as in 3,4.5 or 3,4.5,loft")?;
    Ok(parts.next().map_or(Spot::at([x, y]), |floor| Spot::on(floor, [x, y])))
}
