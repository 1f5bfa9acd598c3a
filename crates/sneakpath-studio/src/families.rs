//! The picture of the families: a typical route of each, and a list of them under the plan.

use sneakpath_analysis::Error;
use sneakpath_analysis::answers::Family;

use crate::Studio;
use crate::course::Course;
use crate::page::Page;
use crate::paint::area::Area;
use crate::paint::canvas::{Canvas, Figure};
use crate::paint::ink;
use crate::paint::text::{Font, number};
use crate::plan::MARGIN;
use crate::plan::families::{badge, ink_of};
use crate::plan::projection::Format;

/// The height of a line of the list, and where its words begin, in pixels.
const LINE: f64 = 22.0;
const INDENT: f64 = MARGIN + 62.0;
const MOST_WAITS: usize = 4;

impl Studio<'_> {
    pub(crate) fn families(&self) -> Result<Vec<u8>, Error> {
        let (sheet, answers) = (self.sheet(&Format::STILL), self.analysis.answers.as_ref());
        let families = answers.map_or(&[][..], |answers| &answers.families);
        let caption = match families.len() {
            _ if answers.is_none() => "Families of routes were not asked for.".to_owned(),
            0 => "Families: there are no routes to sort.".to_owned(),
            1 => "One way through was found. This is a typical route.".to_owned(),
            count => format!("{count} different ways through were found. Each is drawn as a typical route."),
        };
        let courses: Vec<Course> =
            families.iter().map(|family| Course::new(&self.level, &family.route)).collect();
        let plans = sheet.storeys.iter().map(|&storey| {
            let mut plan = sheet.plan(storey);
            sheet.furnish(&mut plan, None);
            plan.zones(false);
            plan.patrols();
            plan.guards(0.0, false);
            plan.family_routes(&courses);
            plan.ends();
            plan.objectives(None);
            plan.family_marks(families, &courses);
            plan.obstacle();
            plan.label();
            plan
        });
        let plan = sheet.joined(plans.collect());
        let page = Page::new(&self.level, self.analysis, &plan, &(caption + &sheet.note()), None).with(&plan);
        Ok(listed(&page, families).to_png())
    }
}

/// The page, with the families listed under it.
fn listed(page: &Canvas, families: &[Family]) -> Canvas {
    let [width, height] = page.size().map(|side| side as f64);
    let room = width - INDENT - MARGIN;
    let entry = |family: &Family| {
        let share = if family.share > 0.0 && family.share < 0.01 {
            "<1".to_owned()
        } else {
            number(100.0 * family.share, 0)
        };
        let name = Font::BODY.wrapped(&format!("{share}% · {}", family.name), room, 2).into_iter();
        let course = Font::SMALL.wrapped(&course(family), room, 2).into_iter();
        name.map(|line| (Font::BODY, ink::TEXT, line))
            .chain(course.map(|line| (Font::SMALL, ink::QUIET, line)))
            .collect()
    };
    let entries: Vec<Vec<_>> = families.iter().map(entry).collect();
    let lines: f64 = entries.iter().map(|lines| lines.len() as f64 + 0.4).sum();
    let mut canvas = Canvas::new([width as u32, (height + LINE * lines + 8.0) as u32]);
    canvas.paste(page, Area::new([0.0; 2], [width, height]), [0.0; 2]);
    let mut y = height + 0.5 * LINE;
    for (index, lines) in entries.into_iter().enumerate() {
        canvas.stroke(&Figure::line(&[[MARGIN, y], [MARGIN + 50.0, y]]), ink_of(index), 3.5);
        badge(&mut canvas, [MARGIN + 25.0, y], index);
        for (font, ink, line) in lines {
            font.write(&mut canvas, &line, [INDENT, y], ink);
            y += LINE;
        }
        y += 0.4 * LINE;
    }
    canvas
}

fn course(family: &Family) -> String {
    let mut text = format!("Takes {} s", number(family.route.duration(), 1));
    for (index, wait) in family.waits.iter().take(MOST_WAITS).enumerate() {
        let [x, y] = wait.at.map(|value| number(value, 1));
        let place = wait.zone.as_ref().map_or(format!("at ({x}, {y})"), |zone| format!("in \"{zone}\""));
        let lead = if index == 0 { ". Waits" } else { "," };
        text += &format!("{lead} {} s {place} from {} s", number(wait.seconds, 1), number(wait.time, 1));
    }
    match family.waits.len() {
        0 => text + ", with no wait.",
        count if count > MOST_WAITS => text + &format!(", and {} more.", count - MOST_WAITS),
        _ => text + ".",
    }
}
