//! Names each family by the fewest things that tell it from all the others.

use std::f64::consts::{FRAC_PI_4, PI};

use sneakpath::Route;
use sneakpath::bulk::{Rect, V, direction};

use super::choices::{Choice, Reading};
use super::landmarks::Landmarks;
use super::tree::Tree;
use crate::answers::ground::{Stop, Trip, floor_name, trips, zones_at};
use crate::explain::place;

/// A thing tells two families apart if this share of one does it, and this share of the other does not.
const MOSTLY: f64 = 0.8;
/// Metres between the points at which a route is looked for near a landmark.
const STEP: f64 = 0.25;

/// Something to say of a family, with the other families of which it is not true.
struct Phrase {
    words: String,
    /// The lower, the better it reads.
    rank: u8,
    /// When the typical route does it, in seconds. What it does not do comes after all else.
    time: f64,
    excludes: Vec<usize>,
}

/// `typical` has a route of each group.
pub(super) fn names(
    landmarks: &Landmarks,
    tree: &Tree,
    readings: &[Reading],
    routes: &[Route],
    typical: &[usize],
) -> Vec<String> {
    let name = |own: usize| {
        let trips = trips(landmarks.level, &routes[typical[own]]);
        let phrase =
            |words: String, rank: u8, time: &dyn Fn() -> Option<f64>, holds: &dyn Fn(usize) -> bool| {
                let share = |group: usize| {
                    let members = &tree.groups[group].members;
                    members.iter().filter(|&&route| holds(route)).count() as f64 / members.len() as f64
                };
                (holds(typical[own]) && share(own) >= MOSTLY).then(|| Phrase {
                    words,
                    rank,
                    time: time().unwrap_or(f64::INFINITY),
                    excludes: (0..typical.len()).filter(|&other| share(other) <= 1.0 - MOSTLY).collect(),
                })
            };
        let made = readings[typical[own]].choices.iter().map(|&choice| (choice, true));
        // The splits that made the group are sure to tell it from every other.
        let choices = made.chain(tree.groups[own].path.iter().copied().filter(|split| !split.1));
        let mut phrases: Vec<Phrase> = (choices.filter_map(|(choice, is_made)| {
            let rank = match choice {
                _ if !is_made => 3,
                Choice::Side { .. } => 2,
                _ => 0,
            };
            let time = || is_made.then(|| when(landmarks, &trips, choice)).flatten();
            phrase(words(landmarks, choice, is_made), rank, &time, &|route| {
                readings[route].has(choice) == is_made
            })
        }))
        .collect();
        let hides = |route: usize| readings[route].hides().next().is_some();
        phrases.splice(0..0, phrase("without hiding".to_owned(), 3, &|| None, &|route| !hides(route)));
        phrases.extend(landmarks.level.zones().iter().filter_map(|zone| {
            let entry = |trip: &Trip| {
                let is_in = |at: V| {
                    zone.contains(at.into())
                        && zones_at(landmarks.level, trip.deck, at).iter().any(|name| name == zone.name())
                };
                trip.samples(STEP).find(|&(at, _)| is_in(at)).map(|(_, time)| time)
            };
            let time = || trips.iter().find_map(entry);
            phrase(format!("through \"{}\"", zone.name()), 1, &time, &|route| {
                zone.is_entered_by(&routes[route])
            })
        }));
        fewest(phrases, (0..typical.len()).filter(|&other| other != own).collect())
    };
    (0..typical.len()).map(name).collect()
}

/// When a route makes a choice: as it ends a trip at it, or passes nearest to it.
fn when(landmarks: &Landmarks, trips: &[Trip], choice: Choice) -> Option<f64> {
    let reaches =
        |is_it: &dyn Fn(Stop) -> bool| Some(trips.iter().find(|trip| is_it(trip.ends[1]))?.points.last()?[2]);
    let (deck, at, ends) = match choice {
        Choice::Link(link) => return reaches(&|stop| matches!(stop, Stop::Link(own, _) if own == link)),
        Choice::Order(first, _) => return reaches(&|stop| stop == Stop::Objective(first)),
        Choice::Hide(alcove) => (landmarks.alcoves.all[alcove].0, landmarks.alcoves.all[alcove].1, None),
        Choice::Door(door) => {
            let (deck, threshold) = &landmarks.thresholds[door];
            (*deck, threshold.a.midpoint(threshold.b), None)
        }
        Choice::Side { obstacle, ends, .. } => {
            (landmarks.obstacles[obstacle].deck, landmarks.obstacles[obstacle].pivot, Some(ends))
        }
    };
    let trips = trips.iter().filter(|trip| trip.deck == deck && ends.is_none_or(|ends| ends == trip.ends));
    let samples = trips.flat_map(|trip| trip.samples(STEP));
    samples.min_by(|a, b| a.0.distance(at).total_cmp(&b.0.distance(at))).map(|(_, time)| time)
}

/// Picks what a family does before what it does not.
fn fewest(mut phrases: Vec<Phrase>, mut others: Vec<usize>) -> String {
    if others.is_empty() {
        phrases.retain(|phrase| phrase.rank == 0);
        return if phrases.is_empty() { "the only way found".to_owned() } else { in_order(phrases) };
    }
    let mut said: Vec<Phrase> = Vec::new();
    loop {
        let gain = |phrase: &Phrase| phrase.excludes.iter().filter(|other| others.contains(other)).count();
        let useful = phrases.iter().enumerate().filter(|(_, phrase)| gain(phrase) > 0);
        let best =
            useful.min_by_key(|(_, phrase)| (phrase.rank == 3, usize::MAX - gain(phrase), phrase.rank));
        let Some((best, _)) = best else { break };
        others.retain(|other| !phrases[best].excludes.contains(other));
        said.push(phrases.remove(best));
    }
    in_order(said)
}

/// In the order of travel. Neighbours that begin alike are one list, as in `hiding in "a", "b" and "c"`.
fn in_order(mut said: Vec<Phrase>) -> String {
    said.sort_by(|a, b| a.time.total_cmp(&b.time).then(a.rank.cmp(&b.rank)));
    let lead = |phrase: &Phrase| {
        ["through ", "by ", "hiding in "].into_iter().find(|lead| phrase.words.starts_with(lead))
    };
    let list = |alike: &[Phrase]| {
        let mut list = alike[0].words.clone();
        for (index, phrase) in alike.iter().enumerate().skip(1) {
            list += if index + 1 == alike.len() { " and " } else { ", " };
            list += &phrase.words[lead(phrase).map_or(0, str::len)..];
        }
        list
    };
    said.chunk_by(|a, b| lead(a).is_some() && lead(a) == lead(b)).map(list).collect::<Vec<_>>().join(", ")
}

fn words(landmarks: &Landmarks, choice: Choice, is_made: bool) -> String {
    let (level, def) = (landmarks.level, landmarks.level.def());
    let start_deck = level.deck_named(&def.player.floor);
    let on = |deck: usize| {
        floor_name(level, deck)
            .filter(|_| deck != start_deck)
            .map_or(String::new(), |name| format!(" on \"{name}\""))
    };
    let words = match choice {
        Choice::Link(link) => format!("by \"{}\"", def.links[link].name),
        Choice::Door(door) => format!("through \"{}\"", def.doors[door].name),
        Choice::Order(first, second) => {
            format!("\"{}\" before \"{}\"", def.objectives[first].name, def.objectives[second].name)
        }
        Choice::Hide(alcove) => {
            format!("hiding in {}{}", self::alcove(landmarks, alcove), on(landmarks.alcoves.all[alcove].0))
        }
        Choice::Side { obstacle, ends, turns } => {
            let obstacle = &landmarks.obstacles[obstacle];
            let [from, to] = ends.map(|stop| landmarks.place(stop) - obstacle.pivot);
            // Halfway round from one end to the other.
            let half = 0.5 * libm::atan2(from.perp_dot(to), from.dot(to)) + PI * f64::from(turns);
            let way = direction(libm::atan2(from.y, from.x) + half);
            // A slanting way past something long is told by the end that it goes round.
            let way = way * obstacle.size.max(V::splat(0.5 * obstacle.size.max_element()));
            let side = compass(if way.x.abs() > way.y.abs() { way.with_y(0.0) } else { way.with_x(0.0) });
            let what = match obstacle.guard {
                Some(guard) => format!("\"{}\"", def.guards[guard].name),
                None if obstacle.size.min_element() < 1.25 => {
                    format!("the wall at {}", place(obstacle.pivot.round()))
                }
                None => format!("the block at {}", place(obstacle.pivot.round())),
            };
            let when = match ends {
                [_, Stop::Objective(objective)] => format!(" to \"{}\"", def.objectives[objective].name),
                [_, Stop::Goal] if !def.objectives.is_empty() => " to the goal".to_owned(),
                _ => String::new(),
            };
            format!("{side} of {what}{}{when}", on(obstacle.deck))
        }
    };
    if is_made { words } else { format!("not {words}") }
}

/// By its zone, or else its side of the level, or else its place: the first that no other alcove shares.
fn alcove(landmarks: &Landmarks, index: usize) -> String {
    let (level, all) = (landmarks.level, &landmarks.alcoves.all);
    let (Rect { min, max }, (deck, at)) = (Rect::from_array(level.def().bounds), all[index]);
    let others =
        || all.iter().enumerate().filter(|&(other, it)| other != index && it.0 == deck).map(|(_, it)| it.1);
    let side = |at: V| compass((at - min.midpoint(max)) / (max - min));
    let is_its_own = |name: &String| {
        level
            .zones()
            .iter()
            .any(|zone| zone.name() == name && !others().any(|other| zone.contains(other.into())))
    };
    match zones_at(level, deck, at).into_iter().find(is_its_own) {
        Some(zone) => format!("\"{zone}\""),
        None if others().all(|other| side(other) != side(at)) => format!("the {} alcove", side(at)),
        None => format!("the alcove at {}", place(at.round())),
    }
}

fn compass(way: V) -> &'static str {
    let points = ["east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east"];
    points[((libm::atan2(way.y, way.x) / FRAC_PI_4).round() as i64).rem_euclid(8) as usize]
}
