//! What a legend can list: the words and the sample of each thing on a plan.

use sneakpath::guards::Stage;

use crate::paint::area::{Area, Point};
use crate::paint::canvas::{Canvas, Figure};
use crate::paint::ink;
use crate::plan::player::Gait;
use crate::plan::{nodes, objects, places, slack, symbols};

/// Something on the plan, in the order of the legend.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Key {
    NeverSeen,
    SafeCrouching,
    SometimesSeen,
    SeenNow,
    NoRoute,
    Place(places::Mark),
    Blamed,
    /// With the seconds between its dots.
    Fastest(u32),
    /// The route shown against a rule, likewise.
    Shown(u32),
    Slack(slack::Mark),
    Gait(Gait),
    Wait,
    /// With how many are drawn.
    Routes(usize),
    Safest,
    SafestWait,
    Followed,
    /// With the place of the skill among the skills, and its name.
    Caught(usize, &'static str),
    Runner,
    Followers,
    Start,
    OtherStart,
    Objective,
    Goal,
    Walk,
    Met,
    Empty,
    Untried,
    Attractor,
    Player,
    Stage(Stage),
    Errand,
    Trail,
    Chance,
    Noise,
    Shot,
    Body,
    Tactical(nodes::Mark),
    Guard,
    GuardElsewhere,
    Cone,
    Watched,
    SeenWalking,
    Beam,
    Patrol,
    Zone,
    Avoided,
    Wall,
    LowWall,
    Overhead,
    Glass,
    Curtain,
    OpenWall,
    ShutDoor,
    OpenDoor,
    LockedDoor,
    RaisedFloor,
    NoFloor,
    LoudFloor,
    QuietFloor,
    Masking,
    Link,
    Lamp,
    UnlitLamp,
    Dark,
}

impl Key {
    pub(super) fn words(self) -> String {
        match self {
            Self::Fastest(step) => return format!("Fastest route, a dot every {step} s"),
            Self::Shown(step) => return format!("The route, a dot every {step} s"),
            Self::Routes(1) => "1 other route",
            Self::Routes(count) => return format!("{count} other routes"),
            Self::NeverSeen => "Never seen",
            Self::SometimesSeen => "Sometimes seen",
            Self::SafeCrouching => "Never seen if crouching",
            Self::Slack(mark) => return mark.words(),
            Self::Gait(gait) => gait.words(),
            Self::OtherStart => "Other start",
            Self::Objective => "Objective",
            Self::GuardElsewhere => "Guard on another storey",
            Self::SeenWalking => "A walking player is seen",
            Self::Beam => "Flashlight",
            Self::LoudFloor => "Loud floor",
            Self::QuietFloor => "Quiet floor",
            Self::Masking => "Background noise",
            Self::SeenNow => "Seen now",
            Self::NoRoute => "No route",
            Self::Place(mark) => mark.words(),
            Self::Blamed => "Closes the way",
            Self::Wait => "Wait",
            Self::Safest => "Safest route",
            Self::SafestWait => "Wait on the safest route",
            Self::Followed => "Route that bots follow",
            Self::Caught(_, skill) => return format!("Caught: {skill}"),
            Self::Runner => "Player on the fastest route",
            Self::Followers => "Players on other routes",
            Self::Start => "Start",
            Self::Goal => "Goal",
            Self::Walk => "Walk",
            Self::Met => "Met a need",
            Self::Empty => "Tried in vain",
            Self::Untried => "Not tried",
            Self::Attractor => "Area attractor",
            Self::Player => "Player",
            Self::Stage(stage) => {
                return stage.name()[..1].to_uppercase() + &stage.name()[1..].replace('-', " ");
            }
            Self::Errand => "Where a guard is going",
            Self::Trail => "Way since the last picture",
            Self::Chance => "Where searchers expect the player",
            Self::Noise => "Noise",
            Self::Shot => "Shot",
            Self::Body => "Body",
            Self::Tactical(mark) => mark.words(),
            Self::Guard => "Guard",
            Self::Cone => "View",
            Self::Patrol => "Patrol",
            Self::Zone => "Zone",
            Self::Avoided => "Avoided zone",
            Self::Wall => "Wall",
            Self::Glass => "Glass (stops movement)",
            Self::Curtain => "Curtain (stops sight)",
            Self::OpenWall => "Stops neither movement nor sight",
            Self::Watched => "Seen by a guard",
            Self::LowWall => "Low wall",
            Self::Overhead => "Overhead",
            Self::ShutDoor => "Shut door",
            Self::OpenDoor => "Open door",
            Self::LockedDoor => "Door locked to the player",
            Self::RaisedFloor => "Raised floor",
            Self::NoFloor => "No floor",
            Self::Link => "Stairs, ladder, vent or drop",
            Self::Lamp => "Lamp",
            Self::UnlitLamp => "Lamp, off",
            Self::Dark => "Light to dark",
        }
        .to_owned()
    }

    pub(super) fn sample(self, canvas: &mut Canvas, at: Point) {
        let [x, y] = at;
        let patch = Figure::polygon(&Area::centred(at, [24.0, 14.0]).corners());
        let line = Figure::line(&[[x - 11.0, y], [x + 11.0, y]]);
        match self {
            Self::NeverSeen => canvas.fill(&patch, ink::NEVER_SEEN),
            Self::SometimesSeen => canvas.fill(&patch, ink::SOMETIMES_SEEN),
            Self::SafeCrouching => canvas.fill(&patch, ink::SAFE_CROUCHING),
            Self::Gait(gait) => {
                symbols::fastest(canvas, &line);
                symbols::gait(canvas, &line, gait.ink());
            }
            Self::OtherStart => symbols::other_start(canvas, at),
            Self::Objective => symbols::objective(canvas, at),
            Self::GuardElsewhere => symbols::guard_elsewhere(canvas, at, 7.0, 0.0),
            Self::SeenWalking => {
                canvas.fill(&patch, ink::SEEN_WALKING);
                canvas.stroke(&patch, ink::SEEN.faded(0.6), 1.0);
            }
            Self::Beam => canvas.fill(&patch, ink::beam(0.7)),
            Self::LoudFloor | Self::QuietFloor | Self::Masking => symbols::surface(canvas, &patch, self),
            Self::SeenNow => canvas.fill(&patch, ink::SEEN),
            Self::NoRoute => {
                canvas.stroke(&patch, ink::OPEN_WALL, 2.0);
                canvas.fill(&patch, ink::FLOOR);
            }
            Self::Place(mark) => mark.sample(canvas, at),
            Self::Blamed => symbols::blamed_wall(canvas, &patch),
            Self::Fastest(_) | Self::Shown(_) => {
                symbols::fastest(canvas, &line);
                symbols::tick(canvas, at);
            }
            Self::Slack(mark) => mark.sample(canvas, at),
            Self::Wait => symbols::wait(canvas, at, 9.0),
            Self::SafestWait => symbols::wait_in(canvas, at, 9.0, ink::SAFEST_WAIT),
            Self::Routes(_) => canvas.stroke(&line, ink::CROWD, 1.5),
            Self::Safest => crate::risk::safest_line(canvas, &Figure::line(&[[x - 6.0, y], [x + 6.0, y]])),
            Self::Followed => crate::caught::followed_line(canvas, &line),
            Self::Caught(rank, _) => crate::caught::mark(canvas, at, rank),
            Self::Runner | Self::Player => symbols::runner(canvas, at, 7.0),
            Self::Stage(stage) => symbols::guard_in(canvas, at, 6.5, 0.0, ink::stage(stage)),
            Self::Errand => symbols::errand(canvas, &line, [x + 9.0, y]),
            Self::Trail => canvas.stroke(&line, ink::GUARD.faded(0.7), 2.0),
            Self::Chance => canvas.fill(&patch, ink::CHANCE.faded(0.4)),
            Self::Noise => symbols::noise(canvas, at, 9.0, 1.0),
            Self::Shot => canvas.stroke(&line, ink::stage(Stage::Combat), 2.0),
            Self::Body => symbols::body(canvas, at),
            Self::Followers => symbols::followers(canvas, vec![at]),
            Self::Start => symbols::start(canvas, at, 8.0),
            Self::Goal => symbols::goal(canvas, at, 8.0),
            Self::Walk => canvas.stroke(&line, ink::FASTEST, 3.5),
            Self::Met | Self::Empty | Self::Untried | Self::Attractor => {
                objects::marker(canvas, at, self, "")
            }
            Self::Tactical(mark) => mark.sample(canvas, at),
            Self::Guard => symbols::guard(canvas, at, 7.0, 0.0),
            Self::Cone => {
                let corners = [[x - 12.0, y], [x + 10.0, y - 9.0], [x + 12.0, y], [x + 10.0, y + 9.0]];
                symbols::cone(canvas, &Figure::polygon(&corners));
            }
            Self::Patrol => symbols::patrol(canvas, &line, 1.6),
            Self::Zone => symbols::zone(canvas, &patch, false),
            Self::Avoided => symbols::avoided_zone(canvas, &patch),
            Self::Wall => canvas.fill(&patch, ink::WALL),
            Self::Glass => symbols::glass(canvas, &patch),
            Self::Curtain => symbols::curtain(canvas, &patch),
            Self::OpenWall => canvas.fill(&patch, ink::OPEN_WALL),
            Self::Watched => {
                canvas.fill(&patch, ink::WATCHED);
                canvas.stroke(&patch, ink::SEEN.faded(0.6), 1.0);
            }
            Self::LowWall => symbols::low_wall(canvas, &patch),
            Self::Overhead => symbols::overhead(canvas, &patch),
            Self::ShutDoor | Self::OpenDoor | Self::LockedDoor => {
                symbols::door(canvas, &Figure::polygon(&Area::centred(at, [22.0, 6.0]).corners()), self);
            }
            Self::RaisedFloor => symbols::floor(canvas, &patch, true),
            Self::NoFloor => symbols::no_floor(canvas, &patch),
            Self::Link => symbols::link(canvas, [[x - 9.0, y], [x + 9.0, y]], [true, false], false),
            Self::Lamp | Self::UnlitLamp => symbols::lamp(canvas, at, self == Self::Lamp),
            Self::Dark => (0..24).map(f64::from).for_each(|step| {
                let strip = Area::new([x - 12.0 + step, y - 7.0], [1.0, 14.0]);
                canvas.fill_area(strip, ink::dark(1.0 - step / 23.0).over(ink::FLOOR));
            }),
        }
    }
}
