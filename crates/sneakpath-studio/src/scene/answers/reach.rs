//! Where the player can be at each moment, as runs of cells that `web/viewer/answers/maps.js` reads.

use serde_json::json;
use sneakpath_analysis::{Error, maps};

use crate::plan::storey::Storey;
use crate::report;
use crate::scene::{Emit, Subject};

/// A run is one character: this code, plus `LONGEST_RUN` times its cells' state, plus their number less 1.
const FIRST_CODE: u8 = b'#';
const LONGEST_RUN: u8 = 30;

pub(super) fn part(&Subject { level, analysis, progress }: &Subject, emit: Emit) -> Result<(), Error> {
    let storeys: Vec<f64> = Storey::all(level).iter().map(|storey| storey.low).collect();
    let Some(reach) = maps::reach(level, analysis, &storeys, progress)? else { return Ok(()) };
    let frame = |frame: &Vec<u8>| {
        report(progress, "Finding where the player can be", 1.0)?;
        Ok(frame.chunks(reach.width * reach.height).map(runs).collect())
    };
    let frames: Vec<Vec<String>> = reach.frames.iter().map(frame).collect::<Result<_, Error>>()?;
    let part = json!({
        "origin": reach.origin,
        "cell": reach.cell,
        "width": reach.width,
        "height": reach.height,
        "step": reach.step,
        "frames": frames,
        "is_generous": reach.is_generous,
        "tells_finishers": reach.tells_finishers,
        "is_cut_short": reach.is_cut_short,
    });
    emit("reach", part)
}

fn runs(cells: &[u8]) -> String {
    let runs = cells.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(LONGEST_RUN.into()));
    runs.map(|run| char::from(FIRST_CODE + LONGEST_RUN * run[0] + (run.len() - 1) as u8)).collect()
}

#[cfg(test)]
mod tests {
    use sneakpath::{FloorDef, GuardDef, Level, LevelDef, Shape, Stop, View};
    use sneakpath_analysis::maps::Reach;
    use sneakpath_analysis::{Options, analyze};

    use super::*;

    /// 20 m by 4, to be crossed from (1, 2) to within 0.5 m of (19, 2) at 2 m/s, in 12 s.
    fn corridor() -> LevelDef {
        let mut def = LevelDef::new([0.0, 0.0, 20.0, 4.0], [1.0, 2.0], [19.0, 2.0]);
        (def.player.speed, def.goal.radius, def.horizon) = (2.0, 0.5, 12.0);
        def
    }

    fn reach_of(def: LevelDef, storeys: &[f64]) -> Reach {
        let level = Level::new(def).unwrap();
        let mut options = Options::default();
        options.verdict_only = true;
        let analysis = analyze(&level, &options).unwrap();
        maps::reach(&level, &analysis, storeys, &|_| std::ops::ControlFlow::Continue(())).unwrap().unwrap()
    }

    /// Along the middle of the corridor.
    fn states<const N: usize>(reach: &Reach, storey: usize, time: f64, xs: [f64; N]) -> [u8; N] {
        let index = |at: f64, axis: usize| ((at - reach.origin[axis]) / reach.cell) as usize;
        let row = (storey * reach.height + index(2.0, 1)) * reach.width;
        xs.map(|x| reach.frames[(time / reach.step).round() as usize][row + index(x, 0)])
    }

    #[test]
    fn the_player_spreads_at_their_speed_and_those_who_lag_cannot_finish() {
        // At 6 s they have come no further than x = 13, and need to be past x = 6.5 to arrive in the other 6 s.
        let reach = reach_of(corridor(), &[0.0]);
        assert!(reach.tells_finishers && !reach.is_generous && !reach.is_cut_short);
        assert_eq!(states(&reach, 0, 6.0, [1.0, 6.0, 7.6, 12.0, 13.5]), [1, 1, 2, 2, 0]);
    }

    #[test]
    fn on_an_impossible_level_the_player_gets_as_far_as_the_view() {
        let mut def = corridor();
        def.guards.push(GuardDef::new("owl", View::new(360.0, 4.0), vec![Stop::at([10.0, 2.0])]));
        let reach = reach_of(def, &[0.0]);
        assert!(!reach.tells_finishers);
        assert_eq!(states(&reach, 0, 11.0, [1.0, 5.2, 6.3, 16.0]), [1, 1, 0, 0]);
    }

    #[test]
    fn with_floors_the_proofs_player_is_shown_on_their_own_storey() {
        let mut def = corridor();
        def.floors.push(FloorDef::new("loft", 3.0, Some(Shape::Rect([0.0, 0.0, 20.0, 4.0]))));
        (def.player.floor, def.goal.floor) = (Some("loft".into()), Some("loft".into()));
        let reach = reach_of(def, &[0.0, 3.0]);
        assert!(reach.is_generous);
        assert_eq!(states(&reach, 1, 6.0, [1.0, 5.0, 7.0, 12.7, 14.0]), [1, 1, 2, 2, 0]);
        assert_eq!(states(&reach, 0, 6.0, [1.0, 7.0]), [0, 0]);
    }

    #[test]
    fn a_long_run_is_split_and_every_state_is_a_printing_character() {
        assert_eq!(runs(&[[0; 31].as_slice(), &[1, 1], &[2; 30]].concat()), "@#B|");
    }
}
