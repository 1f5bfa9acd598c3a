//! What is drawn and told is compared with a running [`World`], which shares none of the tracing and sampling.

use sneakpath::bulk::{Span, V};
use sneakpath::nav::Watch;
use sneakpath::{Sound, SoundKind};

use super::rounds::Finding;
use super::shadows::sides;
use super::*;

/// Low cover, a wall that a camera sees over, a door that a patrol opens, a dais, and a balcony with stairs.
const YARD: &str = r#"
    version = 1
    bounds = [0, 0, 20, 14]
    player = { start = [0.5, 0.5] }
    goal = { at = [19, 1] }
    floor = [
      { name = "dais", elevation = 1, rect = [1, 10, 4, 13] },
      { name = "balcony", elevation = 3, polygon = [[14, 8], [20, 8], [20, 14], [17, 14], [17, 11], [14, 11]] },
    ]
    link = [{ name = "stairs", kind = "stairs", from = [12, 12], to = { at = [18, 12], floor = "balcony" }, duration = 4 }]
    wall = [
      { rect = [9.8, 0, 10.2, 4] },
      { rect = [9.8, 6, 10.2, 9] },
      { rect = [5, 6.5, 7, 7.2], height = 1.1 },
      { rect = [13, 2, 13.4, 4], height = 2 },
    ]
    door = [{ name = "gate", rect = [9.9, 4, 10.1, 6] }]

    [[guard]]
    name = "walker"
    FIRST
    route = [{ at = [3, 5], wait = 1 }, { at = [16, 5], wait = 1 }]

    [[guard]]
    name = "climber"
    SECOND
    route = [{ at = [11, 12] }, { at = [18, 9], floor = "balcony", wait = 1, look = [200] }]
"#;

fn yard(first: &str, second: &str, top: &str) -> Level {
    Level::from_toml(&(top.to_owned() + &YARD.replace("FIRST", first).replace("SECOND", second))).unwrap()
}

fn cones() -> Level {
    yard("view = { angle = 100, range = 8 }", "view = { angle = 220, range = 9 }", "")
}

fn graded(top: &str) -> Level {
    yard("senses = \"guard\"", "senses = \"camera\"", top)
}

/// Evenly spread and the same on every run: the fractions of the multiples of an irrational number.
fn spread(count: usize, of: f64) -> f64 {
    (count as f64 * of.sqrt()).fract()
}

fn numbers(list: &Value) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|number| number.as_f64().unwrap()).collect()
}

fn lap_time(lap: &Value, time: f64) -> f64 {
    let lap = lap.as_array().map(|_| numbers(lap)).filter(|lap| time > lap[0]);
    lap.map_or(time, |lap| lap[0] + (time - lap[0]) % lap[1])
}

/// For each ring, whether it holds a place. Corners have `size` numbers, and move if that is 4.
fn inside(rings: &Value, size: usize, later: f64, at: V) -> Vec<bool> {
    let holds = |ring: &Value| {
        let corner =
            |corner: &[f64]| V::from_slice(corner) + corner.get(2..4).map_or(V::ZERO, V::from_slice) * later;
        let ring: Vec<V> = numbers(ring).chunks(size).map(|numbers| corner(numbers) / 100.0).collect();
        let crossed = sides(&ring).filter(|side| (side.a.y > at.y) != (side.b.y > at.y));
        crossed.filter(|side| (side.side(at) > 0.0) == (side.b.y > at.y)).count() % 2 == 1
    };
    rings.as_array().unwrap().iter().map(holds).collect()
}

/// Whether the viewer colours a place as seen by a guard.
fn is_drawn(views: &Value, guard: usize, time: f64, feet: [f64; 3], stance: &str) -> bool {
    let (guard, at) = (&views["guards"][guard], V::from_slice(&feet));
    let time = lap_time(&guard["lap"], time);
    let key =
        numbers(guard["keys"].as_array().unwrap().iter().rfind(|key| key[0].as_f64() <= Some(time)).unwrap());
    let later = time - key[1];
    let local = V::from_angle(-key[4] - key[7] * later)
        .rotate(at - V::from_slice(&key[2..]) - V::from_slice(&key[5..]) * later);
    let mut floors = views["outlooks"][key[8] as usize].as_array().unwrap().iter();
    floors.find(|floor| floor["height"] == feet[2]).is_some_and(|floor| {
        let rings = inside(floor.get(stance).unwrap_or(&floor["walking"]), 4, later, at);
        let zones =
            views["footprints"][floor["footprint"].as_u64().unwrap() as usize]["zones"].as_array().unwrap();
        // Neighbouring zones are traced apart, so a hair may lie between them.
        let near = [V::ZERO, V::X, V::Y].map(|step| local + 0.04 * step);
        rings.first() == Some(&true)
            && !rings[1..].contains(&true)
            && zones
                .iter()
                .any(|zone| near.iter().any(|&at| inside(&zone["rings"], 2, 0.0, at).contains(&true)))
    })
}

/// Compares the drawn views with the runtime wherever that says the same for `margin` metres round.
fn check_views(level: &Level, margin: f64) {
    let (still, mut world) = (World::new(level).unwrap(), World::new(level).unwrap());
    let site = &Site::new(level, &still, UNHURRIED);
    let views = views::on_patrol(site, &Doors::during(level, Span::new(0.0, 60.0))).unwrap();
    let (mut seen, mut hidden_crouching, mut count) = ([[0; 2]; 2], 0, 0);
    for _ in 0..80 {
        world.step(0.737).unwrap();
        let (time, live) = (world.time(), live_views(level, &world));
        for (guard, id) in world.observers().enumerate() {
            for _ in 0..40 {
                count += 1;
                let (at, storey) = (V::new(20.0 * spread(count, 2.0), 14.0 * spread(count, 3.0)), count % 2);
                let Some(feet) = site.storeys[storey].feet(level, at.into()) else { continue };
                let answers = [("walk", "walking"), ("crouch", "crouching")].map(|(stance, layer)| {
                    let known = [id];
                    let watch = Watch::new(&world).by(&known).unwrap().in_stance(stance).unwrap();
                    let sees = watch.sees(feet);
                    let round = (0..16).map(|way| at + V::from_angle(f64::from(way) * 0.393) * margin);
                    // The shapes are drawn for a walker, so only cover makes a view paler.
                    let is_shown = stance == "walk" || watch.with_rays(&|_, _| true).sees(feet);
                    if is_shown && round.map(|at| [at.x, at.y, feet[2]]).all(|feet| watch.sees(feet) == sees)
                    {
                        let place = format!("guard {guard}, {stance}, {feet:?} at {time} s");
                        assert_eq!(is_drawn(&views, guard, time, feet, layer), sees, "{place}");
                        assert_eq!(is_drawn(&live, guard, time + 5e-4, feet, layer), sees, "live: {place}");
                    }
                    sees
                });
                seen[guard][storey] += usize::from(answers[0]);
                hidden_crouching += usize::from(answers == [true, false]);
            }
        }
    }
    assert!(
        seen[0][0] > 100 && seen[1][0] > 50 && seen[1][1] > 5 && hidden_crouching > 5,
        "{seen:?} {hidden_crouching}"
    );
}

#[test]
fn drawn_cones_are_where_the_runtime_catches() {
    check_views(&cones(), 0.1);
}

#[test]
fn drawn_graded_views_are_where_the_runtime_sees_to_within_a_shoulder() {
    check_views(&graded(""), 0.3);
}

#[test]
fn a_shape_is_drawn_from_the_light_that_it_needs() {
    let level = graded("");
    let views = live_views(&level, &World::new(&level).unwrap());
    let lens = &views["footprints"].as_array().unwrap().last().unwrap()["zones"][0];
    assert_eq!((lens["seconds"].as_f64(), lens["least_light"].as_f64()), (Some(1.5), Some(0.0)));
    // The guard's "ahead" loses a fifth of a walker's stillness of 0.4, and 0.05 / 0.92 is just under 14 / 255.
    assert_eq!(views["footprints"][0]["zones"][2]["least_light"], 0.055);
}

#[test]
fn spots_are_seen_when_the_runtime_sees_them() {
    let level = &graded("ambient = 0.02\nlight = [{ name = \"lamp\", at = [8, 5], range = 7 }]\n");
    let (still, mut world) = (World::new(level).unwrap(), World::new(level).unwrap());
    let (site, doors) = (&Site::new(level, &still, UNHURRIED), &Doors::during(level, Span::new(0.0, 8.0)));
    let spots = spots::Spots::new(site, doors).unwrap();
    let cells: Vec<_> =
        (0..spots.grid.height).flat_map(|row| site.row(&spots.grid, site.storeys[0], row)).collect();
    let (mut seen, mut dark, mut missed) = (0, 0, 0);
    for tick in 1..80 {
        world.step(spots.tick).unwrap();
        let watch = Watch::new(&world);
        for (feet, record) in cells.iter().zip(&spots.storeys[0]).skip(tick % 7).step_by(7) {
            let now =
                record.iter().flatten().map(|(_, runs)| runs.iter().rfind(|run| run.0 <= tick).unwrap().1);
            let is_told = now.clone().any(|finding| matches!(finding, Finding::Seen { .. }));
            seen += usize::from(is_told);
            dark += now.filter(|finding| matches!(finding, Finding::TooFaint { .. })).count();
            missed += usize::from(is_told != watch.sees(feet.unwrap()));
        }
    }
    // Only a glimpse that falls between two marks may be missed.
    assert!(seen > 1000 && dark > 200 && missed * 200 < seen, "{seen} {dark} {missed}");
}

#[test]
fn footsteps_are_heard_where_the_runtime_hears_them() {
    use base64::Engine;
    let text = "version = 1\nbounds = [0, 0, 12, 4]\nplayer = { start = [11, 1] }\ngoal = { at = [11, 3] }\n\
        wall = [{ rect = [3, 0, 3.4, 3] }]\nnoise = [{ rect = [0, 3, 12, 4], masking = 0.5 }]\n\
        guard = [{ name = \"ear\", senses = \"guard\", route = [{ at = [1, 1] }] }]";
    let level = &Level::from_toml(text).unwrap();
    let still = World::new(level).unwrap();
    let part = noise::part(&Site::new(level, &still, UNHURRIED), Span::new(0.0, 5.0)).unwrap();
    let bytes = base64::engine::general_purpose::STANDARD
        .decode(part["storeys"][0]["bytes"].as_str().unwrap())
        .unwrap();
    for (cell, &byte) in bytes.iter().enumerate().step_by(5) {
        let at = [(cell % 48) as f64 * 0.25 + 0.125, (cell / 48) as f64 * 0.25 + 0.125, 0.1];
        let is_heard = |&range: &f64| {
            let mut world = World::new(level).unwrap();
            world.make_sound(Sound::new(SoundKind::Footstep, at, range)).unwrap();
            world.step(0.05).unwrap();
            world.events().iter().any(|event| matches!(event.kind, sneakpath::EventKind::Heard { .. }))
        };
        assert_eq!(usize::from(byte), 85 * [10.0, 4.0, 1.0].into_iter().filter(is_heard).count(), "{at:?}");
    }
    assert!([0, 85, 170, 255].iter().all(|byte| bytes.contains(byte)));
}

#[test]
fn work_that_is_not_wanted_stops() {
    let level = &cones();
    let (world, doors) = (World::new(level).unwrap(), &Doors::during(level, Span::new(0.0, 60.0)));
    let site = &Site::new(level, &world, &|_| ControlFlow::Break(()));
    assert!(matches!(views::on_patrol(site, doors), Err(Error::Cancelled)));
    assert!(matches!(spots::Spots::new(site, doors), Err(Error::Cancelled)));
}
