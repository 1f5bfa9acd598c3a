//! The safest route beside the fastest.

use sneakpath::Route;
use sneakpath_analysis::Error;
use sneakpath_analysis::answers::Risk;

use crate::Studio;
use crate::course::Course;
use crate::page::legend::Key;
use crate::paint::canvas::{Canvas, Figure};
use crate::paint::ink;
use crate::paint::text::number;
use crate::plan::projection::Format;

impl Studio<'_> {
    pub(crate) fn risk(&self) -> Result<Vec<u8>, Error> {
        let sheet = self.sheet(&Format::STILL);
        let risks = self.analysis.answers.as_ref().and_then(|answers| answers.risk.as_ref());
        let caption = match risks.zip(self.analysis.fastest.as_ref()) {
            None => "Risk: no route was measured.".to_owned(),
            Some((risks, fastest)) if risks.safest_route == *fastest => {
                format!("The fastest route is also the safest found: {}.", describe(fastest, &risks.fastest))
            }
            Some((risks, fastest)) => format!(
                "Safest route found: {}. Fastest: {}. Lower is safer.",
                describe(&risks.safest_route, &risks.safest),
                describe(fastest, &risks.fastest)
            ),
        };
        let safest = risks.map(|risks| Course::new(&self.level, &risks.safest_route));
        self.page(&sheet, &caption, None, |plan, _| {
            sheet.furnish(plan, None);
            plan.patrols();
            // The safest is the wider, so that it shows on both sides where the two run together.
            for stretch in safest.iter().flat_map(|course| course.stretches(plan.storey)) {
                let line = plan.view.line(stretch.iter().map(|&[x, y, _]| [x, y]));
                safest_line(&mut plan.canvas, &line);
                plan.keys.insert(Key::Safest);
            }
            if let Some(fastest) = &self.fastest {
                plan.fastest(fastest);
            }
            plan.landmarks();
            if let Some(safest) = &safest {
                plan.waits_in(safest, ink::SAFEST_WAIT, Key::SafestWait);
            }
            plan.guards(0.0, true);
            Ok(())
        })
    }
}

pub(crate) fn safest_line(canvas: &mut Canvas, line: &Figure) {
    canvas.stroke(line, ink::SAFE_CROUCHING, 13.0);
}

fn describe(route: &Route, Risk { distance, sight, near_miss, .. }: &Risk) -> String {
    let seconds = number(route.duration(), 1);
    format!("{seconds} s, distance {distance:.3}, sight {sight:.2}, near miss {near_miss:.0}")
}
