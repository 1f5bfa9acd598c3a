//! The four kinds of claim that rules are made of, and how each is judged from one start at one start time.

use std::rc::Rc;

use sneakpath::{Route, RuleDef};

use super::Outcome;
use super::finding::Finding;
use super::inquiry::{Inquiry, Terms};
use super::statement::{counted, zones};
use crate::answers::{Showing, families, slack};
use crate::{Analysis, Error, Verdict};

pub(super) enum Claim {
    /// Some route keeps out of these zones, and takes no more than these seconds.
    Route {
        avoid: Vec<String>,
        within: Option<f64>,
    },
    /// No route keeps out of these zones, or none takes under these seconds.
    NoRoute {
        avoid: Vec<String>,
        under: Option<f64>,
    },
    Families(usize),
    Slack(f64),
}

impl Claim {
    /// The cheapest first.
    pub(super) fn all_of(rule: &RuleDef) -> Vec<Self> {
        let mut claims = Vec::new();
        // A level with no route has no fastest time to lie in a range.
        if rule.sneakable == Some(true) || rule.min_fastest.or(rule.max_fastest).is_some() {
            claims.push(Self::Route { avoid: Vec::new(), within: rule.max_fastest });
        }
        if rule.sneakable == Some(false) || rule.min_fastest.is_some() {
            claims.push(Self::NoRoute { avoid: Vec::new(), under: rule.min_fastest });
        }
        if !rule.never_needs.is_empty() {
            claims.push(Self::Route { avoid: rule.never_needs.clone(), within: None });
        }
        let sets = rule.must_pass.chunks(1).chain([&rule.must_pass_one_of[..]]).filter(|set| !set.is_empty());
        claims.extend(sets.map(|set| Self::NoRoute { avoid: set.to_vec(), under: None }));
        claims.extend(rule.min_slack.map(Self::Slack));
        claims.extend(rule.min_families.map(Self::Families));
        claims
    }

    pub(super) fn judge(&self, inquiry: &mut Inquiry, terms: &Terms) -> Result<Finding, Error> {
        match self {
            Self::Route { avoid, within } => some_route(inquiry, terms, avoid, *within),
            Self::NoRoute { avoid, under } => no_route(inquiry, terms, avoid, *under),
            Self::Families(least) => given_a_route(inquiry, terms, *least, enough_families),
            Self::Slack(least) => {
                let finding = given_a_route(inquiry, terms, *least, enough_slack)?;
                let Some(within) =
                    time_left(inquiry, *least).filter(|_| finding.outcome == Outcome::Undecided)
                else {
                    return Ok(finding);
                };
                let in_time = self.needing(some_route(inquiry, terms, &[], Some(within))?);
                Ok(if in_time.outcome == Outcome::Broken { in_time } else { finding })
            }
        }
    }

    /// A weaker claim that, unlike this one, can be proved between start times.
    pub(super) fn implied(&self, inquiry: &Inquiry) -> Option<Self> {
        let within = match self {
            Self::Route { .. } | Self::NoRoute { .. } => return None,
            Self::Families(_) => None,
            Self::Slack(least) => time_left(inquiry, *least),
        };
        Some(Self::Route { avoid: Vec::new(), within })
    }

    /// A finding against the implied claim, with what that has to do with this one.
    pub(super) fn needing(&self, mut finding: Finding) -> Finding {
        if let Self::Slack(least) = self {
            finding.why +=
                &format!(" For {least} s of slack, a route must arrive that long before the horizon.");
        }
        finding
    }
}

/// The seconds within which a route counts.
pub(super) fn limit(inquiry: &Inquiry, seconds: Option<f64>) -> f64 {
    seconds.map_or(inquiry.horizon(), |seconds| seconds.min(inquiry.horizon()))
}

/// The seconds within which a route with this much slack arrives, rounded up. `None` if there are none.
fn time_left(inquiry: &Inquiry, slack: f64) -> Option<f64> {
    Some(((inquiry.horizon() - slack) * 1000.0 - 1e-6).ceil() / 1000.0).filter(|&left| left > 0.0)
}

fn duration(analysis: &Analysis) -> f64 {
    analysis.fastest.as_ref().map_or(f64::INFINITY, Route::duration)
}

fn obstacle(analysis: &Analysis) -> &str {
    analysis.obstacle.as_ref().map_or("", |obstacle| &obstacle.text)
}

/// The two figures between which the true fastest time lies, each rounded so that it stays true.
fn bracket(analysis: &Analysis) -> String {
    let found = (duration(analysis) * 100.0).ceil() / 100.0;
    let bound = (analysis.lower_bound.unwrap_or(0.0) * 100.0).floor() / 100.0;
    format!("The fastest route found takes {found} s, and none can beat {bound} s.")
}

fn open(question: &str, analysis: Rc<Analysis>) -> Finding {
    let detail = if analysis.fastest.is_some() { bracket(&analysis) } else { obstacle(&analysis).to_owned() };
    Finding::failed(Outcome::Undecided, format!("It is not known whether {question}. {detail}"), analysis)
}

fn some_route(
    inquiry: &mut Inquiry,
    terms: &Terms,
    avoid: &[String],
    within: Option<f64>,
) -> Result<Finding, Error> {
    let (limit, own) = (limit(inquiry, within), inquiry.verdict(terms)?);
    let does = match avoid {
        [] => "reaches the goal".to_owned(),
        _ => format!("keeps out of {}", zones(avoid, "and")),
    };
    let (verdict, analysis) = inquiry.ask(terms, avoid, limit)?;
    // A time that is missed is best shown by the route that misses it.
    let is_late = verdict != Verdict::Sneakable && within.is_some() && own.fastest.is_some();
    let shown = if is_late { inquiry.timed_verdict(terms)? } else { analysis.clone() };
    Ok(match verdict {
        Verdict::Sneakable => Finding::passed(format!("A route of {:.2} s {does}.", duration(&analysis))),
        Verdict::Undecided => open(&format!("any route {does} within {limit} s"), shown),
        Verdict::Impossible if own.verdict == Verdict::Impossible => {
            let why = format!("The level is impossible within {} s. {}", own.horizon, obstacle(&own));
            Finding::failed(Outcome::Broken, why, own)
        }
        Verdict::Impossible => {
            let shown = inquiry.as_proof(terms, avoid, limit, shown)?;
            let detail = match &shown.fastest {
                Some(route) => format!("The fastest found takes {:.2} s.", route.duration()),
                None => obstacle(&shown).to_owned(),
            };
            Finding::failed(Outcome::Broken, format!("No route {does} within {limit} s. {detail}"), shown)
        }
    })
}

fn no_route(
    inquiry: &mut Inquiry,
    terms: &Terms,
    avoid: &[String],
    under: Option<f64>,
) -> Result<Finding, Error> {
    let (limit, own) = (limit(inquiry, under), inquiry.verdict(terms)?);
    let does = match (avoid, under) {
        ([], None) => "reaches the goal".to_owned(),
        ([], Some(seconds)) => format!("takes under {seconds} s"),
        _ => format!("keeps out of {}", zones(avoid, "and")),
    };
    let (verdict, analysis) = inquiry.ask(terms, avoid, limit)?;
    let mut finding = match verdict {
        Verdict::Impossible => Finding::passed(format!("It is proved that no route {does}.")),
        Verdict::Sneakable if under.is_none_or(|seconds| duration(&analysis) < seconds) => {
            let why = format!("A route of {:.2} s {does}.", duration(&analysis));
            return Ok(Finding::failed(Outcome::Broken, why, analysis));
        }
        _ => {
            let is_timed = under.is_some() && own.fastest.is_some();
            let shown = if is_timed { inquiry.timed_verdict(terms)? } else { analysis };
            return Ok(open(&format!("any route {does}"), shown));
        }
    };
    finding.warnings.extend(match own.verdict {
        _ if avoid.is_empty() => None,
        Verdict::Sneakable => None,
        Verdict::Undecided => {
            Some("It may hold only because the level is impossible: no route was found.".into())
        }
        Verdict::Impossible => {
            Some(format!("It holds only because the level has no route at all. {}", obstacle(&own)))
        }
    });
    Ok(finding)
}

fn given_a_route<T>(
    inquiry: &mut Inquiry,
    terms: &Terms,
    least: T,
    judge: fn(&mut Inquiry, &Terms, T) -> Result<Finding, Error>,
) -> Result<Finding, Error> {
    let sneakable = some_route(inquiry, terms, &[], None)?;
    if sneakable.outcome == Outcome::Passed { judge(inquiry, terms, least) } else { Ok(sneakable) }
}

fn enough_families(inquiry: &mut Inquiry, terms: &Terms, least: usize) -> Result<Finding, Error> {
    let (found, analysis) = inquiry.answer(terms, true, families::find)?;
    let count = counted(found.len(), "family", "families");
    let why = format!("The {} routes drawn fall into {count}.", analysis.routes.len());
    if found.len() >= least {
        return Ok(Finding::passed(why));
    }
    let failed = Finding::failed(Outcome::Broken, why, analysis);
    Ok(match found.into_iter().next() {
        Some(family) => shown_by(failed, family.route, terms, "is typical of the most used"),
        None => failed,
    })
}

fn enough_slack(inquiry: &mut Inquiry, terms: &Terms, least: f64) -> Result<Finding, Error> {
    let kept = Finding::passed(format!("A route leaves the player at least {least} s of slack."));
    let (outcome, why) = match inquiry.answer(terms, false, |asking| slack::at_least(asking, least))?.0 {
        Showing::Route(_) => return Ok(kept),
        Showing::None => (Outcome::Broken, format!("It is proved that no route has {least} s of slack.")),
        Showing::Open => (
            Outcome::Undecided,
            format!("No route with {least} s of slack was found, and none was ruled out."),
        ),
    };
    let (best, analysis) = inquiry.answer(terms, false, slack::find)?;
    let failed = Finding::failed(outcome, why, analysis);
    Ok(match best {
        Some(best) if best.seconds >= least => kept,
        Some(best) => {
            let words =
                format!("is the most forgiving found, with {} s", (best.seconds * 100.0).floor() / 100.0);
            shown_by(failed, best.route, terms, &words)
        }
        None => failed,
    })
}

fn shown_by(finding: Finding, mut route: Route, terms: &Terms, words: &str) -> Finding {
    route.outset = terms.outset();
    Finding { why: format!("{} The route shown {words}.", finding.why), route: Some(route), ..finding }
}
