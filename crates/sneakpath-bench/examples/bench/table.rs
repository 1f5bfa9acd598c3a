//! The results as Markdown, and the statistics in them.

use std::io::{self, Write};

#[derive(Default)]
pub struct Table(Vec<(String, String)>);

impl Table {
    pub fn row(&mut self, measure: impl Into<String>, result: impl Into<String>) {
        self.0.push((measure.into(), result.into()));
    }

    pub fn print(&self) -> io::Result<()> {
        let cpus = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
        let model = cpus.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
        let model = model.map_or(std::env::consts::ARCH, |(_, name)| name.trim());
        let mut out = io::stdout().lock();
        writeln!(
            out,
            "{model}, {} cores, {}.\n",
            std::thread::available_parallelism().map_or(1, usize::from),
            std::env::consts::OS
        )?;
        writeln!(out, "| Measure | Result |\n|---|---|")?;
        self.0.iter().try_for_each(|(measure, result)| writeln!(out, "| {measure} | {result} |"))
    }
}

/// Not a number if there are no values.
pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    match values.len() {
        0 => f64::NAN,
        count => (values[(count - 1) / 2] + values[count / 2]) / 2.0,
    }
}

/// To about three figures.
pub fn figure(value: f64) -> String {
    if value.is_nan() {
        return "n/a".to_owned();
    }
    format!("{value:.*}", usize::from(value < 100.0) + usize::from(value < 10.0))
}

pub fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole.max(1) as f64)
}
