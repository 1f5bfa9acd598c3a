//! The four tables of Coleman's paper.

use sneakpath_analysis::fractal::{Comparison, Experiment, PathStyle, Trial};

/// `title` names the trial that is `shown`.
pub fn all(experiment: &Experiment, shown: &Trial, title: &str) -> String {
    let source = experiment.finder().map_or("from the file".to_owned(), |by| format!("by \"{}\"", by.name()));
    let is_control = |style| matches!(style, PathStyle::Standard | PathStyle::Aesthetic);
    let (controls, effects): (Vec<_>, Vec<_>) =
        experiment.comparisons().into_iter().partition(|of| is_control(of.path) || is_control(of.reference));
    format!(
        "Worlds: {}. Paths {source}.\n\
         D is the dimension of the walls with a path, and G is D(path) - D(reference).\n\n\
         {}\nTable 3. Stealthy paths against the controls\n{}\nTable 4. More stealth against less\n{}\n\
         A success is a world where G is above 0, so the failures include the ties. p is the chance of so\n\
         many successes or more by luck, in the one-tailed binomial test. \"p untied\" leaves the ties out.\n",
        experiment.trials().len(),
        example(shown, title),
        tests(&controls),
        tests(&effects),
    )
}

/// The dimensions in one world from the highest down, and the differences between them.
fn example(trial: &Trial, title: &str) -> String {
    let mut order = PathStyle::ALL.to_vec();
    order.sort_by(|&a, &b| trial.dimension(b).total_cmp(&trial.dimension(a)));
    let mut text = format!("Table 1. {title}: D\n");
    for &style in &order {
        text += &format!("  {:<11}  {:.5}\n", style.name(), trial.dimension(style));
    }
    text += &format!("\nTable 2. {title}: G of the path above against the reference at the left\n{:13}", "");
    text.extend(order.iter().map(|path| format!("{:>13}", path.name())));
    for (row, &reference) in order.iter().enumerate() {
        text += &format!("\n  {:<11}", reference.name());
        text.extend(order[..=row].iter().map(|&path| format!("{:>13.5}", trial.beauty(path, reference))));
    }
    text + "\n"
}

fn tests(comparisons: &[Comparison]) -> String {
    let row = |[path, reference, successes, failures, ties, p, untied, mean, deviation]: [&str; 9]| {
        format!(
            "  {path:<12} {reference:<11} {successes:>9} {failures:>9} {ties:>5} {p:>9} {untied:>9} {mean:>9} {deviation:>10}\n"
        )
    };
    let mut text =
        row(["path", "reference", "successes", "failures", "ties", "p", "p untied", "mean G", "deviation"]);
    for of in comparisons {
        text += &row([
            of.path.name(),
            of.reference.name(),
            &of.successes.to_string(),
            &of.failures.to_string(),
            &of.ties.to_string(),
            &chance(of.p),
            &chance(of.p_without_ties),
            &format!("{:.5}", of.mean),
            &format!("{:.5}", of.deviation),
        ]);
    }
    text
}

/// Never rounds a chance to none.
fn chance(p: f64) -> String {
    match p {
        ..1e-300 => "<1e-300".to_owned(),
        ..0.001 => format!("{p:.1e}"),
        _ => format!("{p:.3}"),
    }
}
