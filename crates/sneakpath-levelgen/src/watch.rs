//! A guard with random senses, one of which can be made keener or duller.

use crate::dice::{Dice, typed};
use crate::fitted::Site;

/// What [`Watch::keenness`] multiplies.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Knob {
    /// How fast the meter fills.
    Speed,
    /// How far it sees.
    Range,
    /// How far it hears.
    Hearing,
    /// How much a sound alarms it.
    Alarm,
    /// The range of a `view`.
    View,
    /// Nothing: it has a built-in profile.
    None,
}

#[derive(Clone)]
pub(crate) struct Watch {
    pub knob: Knob,
    pub keenness: f64,
    /// The keys of its tables that the knob leaves alone.
    patrol: String,
    senses: String,
    shape: String,
    range: f64,
    detect: f64,
    hearing: f64,
}

impl Watch {
    /// One who begins a few metres from `near`, and looks about that way.
    pub(crate) fn new(dice: &mut Dice, site: &Site, near: [f64; 2]) -> Self {
        let is_high = site.has_loft && near[0] > 8.0 && dice.chance(0.4);
        let (at, floor) = match is_high {
            true => ([dice.between(12.4, 15.5), dice.between(5.4, 7.5)], ", floor = 'loft'"),
            false => {
                ([typed((near[0] + dice.between(-3.0, 3.0)).clamp(0.5, 15.5)), dice.between(0.5, 7.5)], "")
            }
        };
        let [east, north] = [near[0] - at[0], near[1] - at[1]];
        let across = if east > 0.0 { 0.0 } else { 180.0 };
        let facing =
            if east.abs() > north.abs() { across } else { 90f64.copysign(north) } + dice.between(-40.0, 40.0);
        let route = match dice.count(0, 2) {
            0 => format!("{{ at = {at:?}{floor} }}"),
            1 => format!(
                "{{ at = {at:?}{floor}, wait = {}, look = [{facing}, {}] }}",
                dice.between(0.5, 3.0),
                dice.heading()
            ),
            _ => {
                let to = [typed(at[0] + dice.between(-4.0, 4.0)).clamp(0.5, 15.5), dice.between(0.5, 7.5)];
                format!("{{ at = {at:?}{floor} }}, {{ at = {to:?}, wait = {} }}", dice.between(0.0, 2.0))
            }
        };
        use Knob::*;
        let knob = dice.pick(&[Speed, Speed, Speed, Speed, Range, Range, Hearing, Alarm, Alarm, View, None]);
        let senses = match knob {
            None => format!("based_on = '{}'\n", dice.pick(&["guard", "heavy", "dog", "camera"])),
            _ => format!(
                "rise = '{}'\nthresholds = [{}, 0.8, 1]\nreaction = [{}, 0, 0]\ndecay = [{}, 8, 12, 10]\n\
                 eye_height = {}\nrange_by_difficulty = [0.8, 1, 1.2]\ntime_by_difficulty = [1.5, 1, 0.7]\n{}",
                if knob == Range && dice.chance(0.5) { "jump" } else { "meter" },
                dice.between(0.15, 0.7),
                dice.pick(&[0.0, 0.3, 0.8, 1.5]),
                dice.pick(&[0.5, 3.0, 3.0, 20.0]),
                dice.pick(&[0.6, 1.65, 1.65, 2.0]),
                dice.pick(&["", "", "", "flashlight = { angle = 40, range = 9, lit_from = 'idle' }\n"]),
            ),
        };
        let outline = match dice.chance(0.75) {
            true => format!("cone = [{}, {}]", dice.pick(&[50, 100, 170, 360]), dice.pick(&[60, 120, 180])),
            false => "coffin = { widths = [2, 9, 4], widest_at = WIDEST, above = 2, below = 5 }".to_owned(),
        };
        Self {
            knob,
            keenness: 1.0,
            patrol: format!("facing = {facing}\nspeed = {}\nroute = [{route}]\n", dice.between(0.7, 2.0)),
            senses,
            shape: format!(
                "{outline}, light = {}, motion = {}",
                dice.pick(&[0.0, 0.5, 1.0]),
                dice.pick(&[0.0, 0.0, 0.8])
            ),
            range: dice.between(4.0, 9.0),
            detect: dice.between(0.3, 2.0),
            hearing: if matches!(knob, Hearing | Alarm) {
                dice.between(1.0, 3.0)
            } else {
                dice.pick(&[0.0, 0.0, 1.0])
            },
        }
    }

    fn turned(&self, knob: Knob) -> f64 {
        if self.knob == knob { self.keenness } else { 1.0 }
    }

    /// Its table in the level file.
    pub(crate) fn guard(&self, index: usize) -> String {
        let senses = match self.knob {
            Knob::View => format!("view = {{ angle = 100, range = {} }}", self.range * self.keenness),
            _ => format!("senses = 'profile {index}'"),
        };
        format!("[[guard]]\nname = 'guard {index}'\n{senses}\n{}", self.patrol)
    }

    /// Its table in the profile file.
    pub(crate) fn profile(&self, index: usize) -> String {
        let head = format!("[[profile]]\nname = 'profile {index}'\n{}", self.senses);
        if self.knob == Knob::None {
            return head;
        }
        let is_listener = matches!(self.knob, Knob::Hearing | Knob::Alarm);
        let range = if is_listener { 1.0 } else { self.range * self.turned(Knob::Range) };
        let (detect, alarm) = (self.detect / self.turned(Knob::Speed), 0.1 * self.turned(Knob::Alarm));
        format!(
            "{head}hearing = {}\nalarm = {{ footstep = {alarm}, door = {alarm} }}\n\
             shape = [{{ {}, range = {range}, detect = [{detect}, {}] }}]\n",
            self.hearing * self.turned(Knob::Hearing),
            self.shape.replace("WIDEST", &(0.5 * range).to_string()),
            2.0 * detect
        )
    }
}
