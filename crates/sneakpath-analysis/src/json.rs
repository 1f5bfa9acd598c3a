//! The parts of a result whose JSON differs from their fields.

use serde::{Serialize, Serializer};
use sneakpath::{Deed, DeedKind, Difficulty, Route};

#[derive(Serialize)]
struct RouteJson<'a> {
    duration: f64,
    points: &'a [[f64; 3]],
    #[serde(skip_serializing_if = "<[String]>::is_empty")]
    stances: &'a [String],
    #[serde(skip_serializing_if = "<[String]>::is_empty")]
    floors: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start_time: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    doors: Vec<DeedJson<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<DeedJson<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    objectives: Vec<DeedJson<'a>>,
}

#[derive(Serialize)]
pub(crate) struct DeedJson<'a> {
    name: &'a str,
    time: f64,
}

pub(crate) fn deeds_json(deeds: &[Deed], kind: DeedKind) -> Vec<DeedJson<'_>> {
    let those = deeds.iter().filter(|deed| deed.kind == kind);
    those.map(|deed| DeedJson { name: &deed.name, time: deed.time }).collect()
}

pub(crate) fn difficulty<S: Serializer>(difficulty: &Difficulty, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(difficulty.name())
}

fn route_json(route: &Route) -> RouteJson<'_> {
    RouteJson {
        duration: route.duration(),
        points: &route.points,
        stances: &route.stances,
        floors: &route.floors,
        start: route.outset.start.as_deref(),
        start_time: route.outset.start_time,
        difficulty: route.outset.difficulty.map(Difficulty::name),
        doors: deeds_json(&route.deeds, DeedKind::Door),
        links: deeds_json(&route.deeds, DeedKind::Link),
        objectives: deeds_json(&route.deeds, DeedKind::Objective),
    }
}

pub(crate) fn route<S: Serializer>(route: &Route, out: S) -> Result<S::Ok, S::Error> {
    route_json(route).serialize(out)
}

pub(crate) fn fastest<S: Serializer>(route: &Option<Route>, out: S) -> Result<S::Ok, S::Error> {
    route.as_ref().map(route_json).serialize(out)
}

pub(crate) fn routes<S: Serializer>(routes: &[Route], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(routes.iter().map(route_json))
}
