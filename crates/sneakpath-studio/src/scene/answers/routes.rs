//! The many routes, their heat, and the zones that they use.

use serde_json::{Value, json};
use sneakpath::{Level, Route};
use sneakpath_analysis::{Analysis, Error, Verdict, maps};

use super::way::points;
use crate::course::Course;
use crate::moments::telling_moment;
use crate::plan::storey::Storey;
use crate::report;
use crate::scene::raster::raster;
use crate::scene::{Emit, Subject, rounded};

/// The most routes sent, and the most points in them all. The heat map counts every route.
const MOST_ROUTES: usize = 500;
const MOST_POINTS: usize = 40_000;
/// The cells of the heat map, on all storeys together.
const HEAT_CELLS: f64 = 160_000.0;
const STAGE: &str = "Laying out the routes";

pub(super) fn parts(subject: &Subject, emit: Emit) -> Result<(), Error> {
    let &Subject { level, analysis, .. } = subject;
    if !analysis.routes.is_empty() {
        let courses = courses(subject, usize::MAX)?;
        emit("routes", listed(analysis, &courses, &[]))?;
        emit("heat", heat(subject, &courses)?)?;
    }
    if analysis.obstacle.is_some() {
        emit("telling-moment", json!(rounded(telling_moment(level, analysis))))?;
    }
    if analysis.verdict == Verdict::Impossible { Ok(()) } else { emit("zones", json!(analysis.zones)) }
}

/// The routes again, now that their families are known.
pub(super) fn with_families(subject: &Subject, families: &[usize], emit: Emit) -> Result<(), Error> {
    if families.is_empty() {
        return Ok(());
    }
    emit("routes", listed(subject.analysis, &courses(subject, MOST_ROUTES)?, families))
}

fn courses<'a>(subject: &Subject<'a>, most: usize) -> Result<Vec<Course<'a>>, Error> {
    let course = |route| report(subject.progress, STAGE, 0.0).map(|()| Course::new(subject.level, route));
    subject.analysis.routes.iter().take(most).map(course).collect()
}

fn listed(analysis: &Analysis, courses: &[Course], families: &[usize]) -> Value {
    let mut sent = 0;
    let fitting = courses.iter().take(MOST_ROUTES).take_while(|course| {
        sent += course.route.points.len();
        sent <= MOST_POINTS
    });
    let route = |(index, course)| json!({ "points": points(course, 0.0), "family": families.get(index) });
    let mut times: Vec<f64> = analysis.routes.iter().map(Route::duration).collect();
    times.sort_by(f64::total_cmp);
    let times = times.len().checked_sub(1).map(|last| {
        [times[0], f64::midpoint(times[last / 2], times[last.div_ceil(2)]), times[last]].map(rounded)
    });
    let routes: Value = fitting.enumerate().map(route).collect();
    json!({ "routes": routes, "count": analysis.routes.len(), "times": times })
}

/// For each storey, the square root of the share of routes that pass each spot, so that rare ways show too.
fn heat(&Subject { level, progress, .. }: &Subject, courses: &[Course]) -> Result<Value, Error> {
    let storeys = Storey::all(level);
    let cell = heat_cell(level, HEAT_CELLS / storeys.len() as f64);
    let of_storey = |&storey: &Storey| {
        report(progress, STAGE, 0.5)?;
        let stretches: Vec<_> = courses.iter().map(|course| course.stretches(storey)).collect();
        let mut map = maps::heat_of_stretches(level, &stretches, cell)?;
        map.values.iter_mut().for_each(|share| *share = share.sqrt());
        Ok(raster(&map))
    };
    storeys.iter().map(of_storey).collect()
}

/// A browser draws no image with a side of more than some thousands of pixels.
fn heat_cell(level: &Level, cells: f64) -> f64 {
    let [west, south, east, north] = level.def().bounds;
    let (width, height) = (east - west, north - south);
    (width * height / cells).sqrt().max(width.max(height) / 4000.0)
}
