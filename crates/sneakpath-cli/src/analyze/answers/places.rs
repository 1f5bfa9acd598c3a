//! Where every route must go, and where none can. What is only found is told when nothing is proved.

use sneakpath_analysis::answers::{Crossing, Patch};

use super::{Analysis, Answers};
use crate::report::row;

/// The most places of each kind told. The JSON and the picture have them all.
const MOST_TOLD: usize = 2;

pub fn rows(_analysis: &Analysis, answers: &Answers) -> String {
    let Some(places) = &answers.places else { return String::new() };
    let crossings = |proved: bool| {
        let told =
            |it: &Crossing| format!("within {} m of {}", it.radius, place(it.at, &it.floor, &it.zones));
        places.always_crossed.iter().filter(|it| it.proved == proved).map(told).collect()
    };
    // Floor that is walled off is seldom meant to be walked on.
    let patches = |proved: bool| {
        let told = |it: &Patch| format!("{:.0} m² round {}", it.area, place(it.at, &it.floor, &it.zones));
        places.never_entered.iter().filter(|it| it.proved == proved && !it.walled_off).map(told).collect()
    };
    let sentences = [
        listed("every route must pass", crossings(true))
            .or_else(|| listed("every route found passes", crossings(false))),
        listed("no route can enter", patches(true))
            .or_else(|| listed("no route found enters", patches(false))),
    ];
    let told = |(index, sentence): (usize, &String)| row(if index == 0 { "Places" } else { "" }, sentence);
    sentences.iter().flatten().enumerate().map(told).collect()
}

fn listed(lead: &str, places: Vec<String>) -> Option<String> {
    let (told, more) = places.split_at(places.len().min(MOST_TOLD));
    let more = if more.is_empty() { String::new() } else { format!(", and {} more", more.len()) };
    (!told.is_empty()).then(|| format!("{lead} {}{more}", told.join(", ")))
}

fn place([x, y]: [f64; 2], floor: &Option<String>, zones: &[String]) -> String {
    let within = match (zones.first(), floor.as_deref()) {
        (Some(zone), _) => format!(" in \"{zone}\""),
        (None, Some(floor)) if floor != sneakpath::FloorDef::GROUND => format!(" on \"{floor}\""),
        _ => String::new(),
    };
    format!("({x:.1}, {y:.1}){within}")
}
