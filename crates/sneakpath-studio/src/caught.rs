//! Where simulated players are caught, by skill.

use sneakpath_analysis::Error;
use sneakpath_analysis::answers::{BotSkill, Bots};

use crate::Studio;
use crate::course::Course;
use crate::page::legend::Key;
use crate::paint::area::{Area, Point};
use crate::paint::canvas::{Canvas, Figure};
use crate::paint::ink;
use crate::plan::projection::Format;

/// More marks of one skill than this add time and no information.
const MOST_MARKS: usize = 500;

impl Studio<'_> {
    pub(crate) fn caught(&self) -> Result<Vec<u8>, Error> {
        let sheet = self.sheet(&Format::STILL);
        let bots = self.analysis.answers.as_ref().and_then(|answers| answers.bots.as_ref());
        let (skills, routes) = bots.map_or((&[][..], &[][..]), |bots| (&bots.skills, &bots.routes));
        let courses: Vec<_> = routes.iter().map(|route| Course::new(&self.level, route)).collect();
        let caption = bots.map_or("No players were simulated.".to_owned(), caption);
        self.page(&sheet, &caption, None, |plan, _| {
            sheet.furnish(plan, None);
            plan.patrols();
            for stretch in courses.iter().flat_map(|course| course.stretches(plan.storey)) {
                let line = plan.view.line(stretch.iter().map(|&[x, y, _]| [x, y]));
                followed_line(&mut plan.canvas, &line);
                plan.keys.insert(Key::Followed);
            }
            plan.landmarks();
            plan.guards(0.0, true);
            // The more skilled are fewer, so they go on top.
            for (rank, skill) in skills.iter().enumerate().rev() {
                for &[x, y, z] in skill.catches.iter().take(MOST_MARKS).map(|catch| &catch.at) {
                    if plan.storey.holds(self.level.height_under([x, y, z])) {
                        mark(&mut plan.canvas, plan.view.point([x, y]), rank);
                        plan.keys.insert(Key::Caught(rank, skill.name));
                    }
                }
            }
            Ok(())
        })
    }
}

fn caption(bots: &Bots) -> String {
    let rate = |skill: &BotSkill| {
        let [low, high] = skill.interval.map(|share| share * 100.0);
        format!("{} {} of {} ({low:.0} to {high:.0}%)", skill.name, skill.successes, skill.runs)
    };
    let rates: Vec<String> = bots.skills.iter().map(rate).collect();
    format!("Where simulated players are caught. Successes, with 95% intervals: {}.", rates.join(", "))
}

pub(crate) fn followed_line(canvas: &mut Canvas, line: &Figure) {
    canvas.stroke(line, ink::CROWD, 2.0);
}

/// A triangle for the most skilled, then a diamond, and then squares.
pub(crate) fn mark(canvas: &mut Canvas, [x, y]: Point, rank: usize) {
    let (figure, fill) = match rank {
        0 => (Figure::polygon(&[[x, y - 6.5], [x + 6.0, y + 4.5], [x - 6.0, y + 4.5]]), ink::LINK),
        1 => (Figure::polygon(&[[x, y - 6.5], [x + 6.5, y], [x, y + 6.5], [x - 6.5, y]]), ink::RUNNING),
        _ => (Figure::polygon(&Area::centred([x, y], [9.0; 2]).corners()), ink::CONE.faded(1.0)),
    };
    canvas.fill(&figure, fill);
    canvas.stroke(&figure, ink::TEXT, 1.0);
}
