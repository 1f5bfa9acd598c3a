//! Small levels with everything that graded senses care about: lamps, low cover, surfaces, doors, links and a loft.

use sneakpath::{Level, Profiles};

use crate::dice::{Dice, typed};
use crate::watch::Watch;

/// The level's extent. The player starts at the west end, and the goal is at the east.
pub(crate) const BOUNDS: [f64; 4] = [0.0, 0.0, 16.0, 8.0];

/// A level of 16 by 8 m with two to four guards of random senses.
pub fn fitted(seed: u64) -> Level {
    let mut dice = Dice::new(seed);
    let mut site = Site::new(&mut dice, seed % 4 == 3);
    if seed % 5 == 1 {
        site.add_objective(0, [dice.between(7.0, 8.0), 4.0], "ground");
    }
    let (count, mut watches) = (dice.count(2, 4), Vec::new());
    while watches.len() < count {
        let near = [dice.between(7.0, 14.0), dice.between(2.0, 6.0)];
        let watch = Watch::new(&mut dice, &site, near);
        if site.level(std::slice::from_ref(&watch)).is_some() {
            watches.push(watch);
        }
    }
    site.level(&watches).expect("guards that fit alone fit together")
}

/// A level with no guards, as the text of its file.
#[derive(Clone)]
pub(crate) struct Site {
    /// Everything but the goal, the horizon and the guards.
    pub text: String,
    pub goal: String,
    pub horizon: f64,
    pub has_loft: bool,
}

impl Site {
    /// With `is_lane`, railings leave the player a way little wider than their body, along y = 4.
    pub(crate) fn new(dice: &mut Dice, is_lane: bool) -> Self {
        let (ambient, difficulty) =
            (dice.pick(&[0.0, 0.1, 0.3, 1.0]), dice.pick(&["easy", "normal", "hard"]));
        let mut text = format!(
            "version = 1\nbounds = {BOUNDS:?}\nprofiles = 'senses'\nambient = {ambient}\ndifficulty = '{difficulty}'\n\
             player = {{ start = [1, 4], speed = {} }}\n",
            dice.pick(&[1.5, 3.0, 3.0, 5.0])
        );
        if is_lane {
            let half = dice.between(0.35, 0.6);
            for [y0, y1] in [[3.8 - half, 4.0 - half], [4.0 + half, 4.2 + half]] {
                text += &format!(
                    "[[wall]]\nrect = [0, {}, 16, {}]\nblocks = ['movement']\n",
                    typed(y0),
                    typed(y1)
                );
            }
        }
        for x in [dice.between(4.0, 6.0), dice.between(9.0, 10.5)] {
            if dice.chance(0.7) {
                text += &partition(dice, x, is_lane);
            }
        }
        let has_loft = dice.chance(0.5);
        if has_loft {
            text += &format!(
                "[[floor]]\nname = 'loft'\nelevation = {}\nrect = [12, {}, 16, 8]\n\
                 [[link]]\nname = 'ladder'\nkind = 'ladder'\nfrom = [11.6, 4]\n\
                 to = {{ at = [12.6, 6], floor = 'loft' }}\nduration = {}\n\
                 [[link]]\nname = 'drop'\nkind = 'drop'\nfrom = {{ at = [14, 5.5], floor = 'loft' }}\n\
                 to = [14.5, 4]\nduration = {}\n",
                dice.between(2.2, 3.5),
                dice.pick(&[2, 5]),
                dice.between(0.8, 3.0),
                dice.between(0.4, 1.5),
            );
        } else if dice.chance(0.3) {
            text += "[[floor]]\nname = 'dais'\nelevation = 0.25\nrect = [11.5, 1, 13.5, 7]\n";
        }
        text += &furniture(dice);
        let floor = if has_loft && dice.chance(0.4) { "[15, 7], floor = 'loft'" } else { "[15, 4]" };
        Self { text, goal: format!("at = {floor}"), horizon: dice.pick(&[10.0, 15.0, 20.0]), has_loft }
    }

    pub(crate) fn add_objective(&mut self, number: usize, at: [f64; 2], floor: &str) {
        self.text +=
            &format!("[[objective]]\nname = 'key {number}'\nat = {at:?}\nfloor = '{floor}'\nradius = 0.3\n");
    }

    /// `None` if a guard cannot keep to its patrol there.
    pub(crate) fn level(&self, watches: &[Watch]) -> Option<Level> {
        let (top, tables) = self.text.split_at(self.text.find("[[").unwrap_or(self.text.len()));
        let mut text =
            format!("{top}goal = {{ {} }}\nanalysis = {{ horizon = {} }}\n{tables}", self.goal, self.horizon);
        let mut profiles = "version = 1\n".to_owned();
        for (index, watch) in watches.iter().enumerate() {
            text += &watch.guard(index);
            profiles += &watch.profile(index);
        }
        let profiles = Profiles::from_toml(&profiles).unwrap_or_else(|error| panic!("{error}"));
        let level = Level::from_toml_with(&text, |_| Ok(profiles));
        level.inspect_err(|error| assert!(!watches.is_empty(), "{error}")).ok()
    }
}

/// A wall across the level at `x`, with a gap that may have a door, and perhaps a vent through it.
fn partition(dice: &mut Dice, x: f64, is_lane: bool) -> String {
    let (y, half) = (if is_lane { 4.0 } else { dice.between(2.0, 6.0) }, dice.between(0.5, 0.9));
    let [x1, y0, y1] = [x + 0.2, y - half, y + half].map(typed);
    let kind = dice.pick(&["", "", "height = 1.1\n", "blocks = ['movement', 'sound']\n"]);
    let mut text =
        format!("[[wall]]\nrect = [{x}, 0, {x1}, {y0}]\n{kind}[[wall]]\nrect = [{x}, {y1}, {x1}, 8]\n{kind}");
    if dice.chance(0.6) {
        text += &format!(
            "[[door]]\nname = 'door {x}'\nrect = [{x}, {y0}, {x1}, {y1}]\ntime = {}\nnoise = {}\nopen = {}\n",
            dice.pick(&[0.0, 0.5, 1.0]),
            dice.between(0.0, 8.0),
            dice.chance(0.15)
        );
    }
    if dice.chance(0.4) {
        let y = if is_lane { 4.0 } else { dice.pick(&[0.5, 7.5]) };
        text += &format!(
            "[[link]]\nname = 'vent {x}'\nkind = 'vent'\nfrom = [{}, {y}]\nto = [{}, {y}]\nduration = {}\n",
            typed(x - 0.7),
            typed(x + 0.9),
            dice.between(0.3, 3.0)
        );
    }
    text
}

/// Crates, curtains, lamps, surfaces and noise, clear of the ends of every link.
fn furniture(dice: &mut Dice) -> String {
    let mut text = String::new();
    for _ in 0..dice.count(1, 4) {
        let (x, y) = (dice.between(2.0, 13.0), dice.pick(&[1.0, 2.6, 4.8, 6.2]));
        let kind = dice.pick(&[
            "height = 1.1",
            "height = 1.1",
            "height = 0.7",
            "height = 1.5",
            "blocks = ['sight']",
        ]);
        text += &format!(
            "[[wall]]\nrect = {:?}\n{kind}\n",
            [x, y, x + dice.between(0.5, 2.5), y + 0.6].map(typed)
        );
    }
    for lamp in 0..dice.count(1, 3) {
        let beam = format!("angle = 90\npitch = -50\ndirection = {}\n", dice.heading());
        text += &format!(
            "[[light]]\nname = 'lamp {lamp}'\nat = {:?}\nrange = {}\nheight = 1.9\n{}",
            dice.point(BOUNDS, 1.0),
            dice.between(3.0, 9.0),
            if dice.chance(0.3) { &beam } else { "" }
        );
    }
    for _ in 0..dice.count(1, 3) {
        let (x, width) = (dice.between(1.0, 12.0), dice.between(1.0, 4.0));
        let (table, key) = dice.pick(&[
            ("surface", "loudness = 3"),
            ("surface", "loudness = 0.3"),
            ("noise", "masking = 0.6"),
        ]);
        text += &format!("[[{table}]]\nrect = [{x}, 0, {}, 8]\n{key}\n", typed(x + width));
    }
    for (zone, y) in [dice.between(0.0, 2.0), dice.between(3.0, 6.0)].into_iter().enumerate() {
        let x = dice.between(2.0, 12.0);
        text +=
            &format!("[[zone]]\nname = 'zone {zone}'\nrect = {:?}\n", [x, y, x + 2.0, y + 2.0].map(typed));
    }
    text
}
