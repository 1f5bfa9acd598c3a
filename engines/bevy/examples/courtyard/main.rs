//! Cross a guarded courtyard: `cargo run --example courtyard --features example`.
//!
//! This file is the game. `looks.rs` draws the level and the guards, and `hud.rs` the rest.

mod hud;
mod looks;

use bevy::prelude::*;
use bevy_sneakpath::sneakpath::SoundKind;
use bevy_sneakpath::sneakpath::guards::Task;
use bevy_sneakpath::*;

/// Pixels in a metre.
const METRE: f32 = 36.0;
/// The thief's radius, and how far a stone flies, in metres.
const BODY: f32 = 0.3;
const THROW: f32 = 7.0;
/// How long a guard who is fighting must have the thief in sight to stop them, in seconds.
const AIM: f32 = 1.0;

#[derive(Component)]
struct Thief {
    facing: Vec2,
    /// Seconds spent in a guard's sights.
    aimed_at: f32,
}

/// Where a stone landed.
#[derive(Component)]
struct Ripple(Timer);

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Outcome {
    #[default]
    Playing,
    Won,
    Caught,
}

fn main() {
    let window = Window { title: "Courtyard".into(), resolution: (1200, 720).into(), ..default() };
    let is_playing = || resource_exists::<Sneakpath>.and_then(resource_equals(Outcome::Playing));
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((SneakpathPlugin::new(Axes::two_d(METRE)), SneakGizmosPlugin))
        .add_plugins((looks::plugin, hud::plugin))
        .init_resource::<Outcome>()
        .configure_sets(FixedPostUpdate, SneakpathSystems.run_if(is_playing()))
        .add_systems(Startup, load)
        .add_systems(FixedFirst, begin.run_if(resource_added::<Sneakpath>))
        .add_systems(FixedUpdate, (sneak, judge).chain().run_if(is_playing()))
        .add_systems(Update, (throw.run_if(is_playing()), restart))
        .run();
}

fn load(mut commands: Commands, assets: Res<AssetServer>) {
    let level = assets.load("courtyard.level.toml");
    commands.insert_resource(SneakpathSetup::default().with_level(level).with_conduct(Conduct::Mover));
}

/// A place in the level's file, in pixels.
fn pixels([x, y]: [f64; 2]) -> Vec2 {
    Axes::two_d(METRE).to_bevy([x, y, 0.0]).truncate()
}

/// The box round one of the level's outlines, in pixels.
fn outline(corners: Vec<[f64; 2]>) -> Rect {
    corners.into_iter().map(pixels).fold(Rect::EMPTY, |rect, corner| rect.union_point(corner))
}

fn bounds(level: &sneakpath::LevelDef) -> Rect {
    outline(sneakpath::Shape::Rect(level.bounds).corners())
}

/// Runs whenever a world starts.
fn begin(running: Res<Sneakpath>, old: Query<Entity, With<Thief>>, mut commands: Commands) {
    let Some(level) = running.level() else { return };
    old.iter().for_each(|thief| commands.entity(thief).despawn());
    commands.insert_resource(Outcome::Playing);
    commands.spawn((
        Thief { facing: Vec2::Y, aimed_at: 0.0 },
        SneakTarget::player(),
        Transform::from_translation(pixels(level.def().player.start).extend(5.0)),
    ));
}

fn restart(keys: Res<ButtonInput<KeyCode>>, mut setup: ResMut<SneakpathSetup>) {
    if keys.just_pressed(KeyCode::KeyR) {
        setup.set_changed();
    }
}

fn sneak(
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    running: Res<Sneakpath>,
    thief: Single<(&mut Thief, &mut Transform, &mut SneakTarget)>,
) -> Result {
    use KeyCode::*;

    let (mut thief, mut transform, mut target) = thief.into_inner();
    let held = |either: [KeyCode; 2]| f32::from(keys.any_pressed(either));
    let way = Vec2::new(
        held([KeyD, ArrowRight]) - held([KeyA, ArrowLeft]),
        held([KeyW, ArrowUp]) - held([KeyS, ArrowDown]),
    );
    target.stance = if keys.any_pressed([ShiftLeft, ShiftRight]) { "crouch" } else { "walk" }.into();
    let (Some(way), Some(level)) = (way.try_normalize(), running.level()) else { return Ok(()) };
    let speed = running.world().profiles().stance(&target.stance)?.speed as f32 * METRE;

    // The plugin moves no player, so this stands in for a character controller. Each axis is tried alone, to
    // slide.
    let walls = || level.def().walls.iter().map(|wall| outline(wall.shape.corners()).inflate(BODY * METRE));
    let room = bounds(level.def()).inflate(-BODY * METRE);
    for part in [way.with_y(0.0), way.with_x(0.0)] {
        let to = transform.translation.truncate() + part * speed * time.delta_secs();
        if room.contains(to) && !walls().any(|wall| wall.contains(to)) {
            transform.translation = to.extend(transform.translation.z);
        }
    }
    thief.facing = way;
    Ok(())
}

fn throw(
    keys: Res<ButtonInput<KeyCode>>,
    mut running: ResMut<Sneakpath>,
    thief: Single<(&Thief, &Transform)>,
    mut commands: Commands,
) -> Result {
    if !keys.just_pressed(KeyCode::Space) {
        return Ok(());
    }
    // It flies over crates, and drops at a wall.
    let (thief, from) = (thief.0, thief.1.translation.truncate());
    let flying = |at: Vec2| Point { translation: at.extend(0.0), elevation: 1.5 };
    let flight = (1..=20).map(|part| from + thief.facing * THROW * METRE * part as f32 / 20.0);
    let at = flight.take_while(|&to| running.is_clear(flying(from), flying(to))).last().unwrap_or(from);
    running.make_sound(SneakSound::new(SoundKind::Impact, at, 9.0))?;
    commands.spawn((
        Ripple(Timer::from_seconds(0.9, TimerMode::Once)),
        Transform::from_translation(at.extend(0.0)),
    ));
    Ok(())
}

fn judge(
    running: Res<Sneakpath>,
    time: Res<Time>,
    thief: Single<(Entity, &mut Thief, &Transform)>,
    guards: Query<(Entity, &SneakIntent)>,
    mut outcome: ResMut<Outcome>,
) {
    let (entity, mut thief, transform) = thief.into_inner();
    let is_aimed_at = guards.iter().any(|(guard, intent)| {
        intent.task == Task::Engage && running.link(guard, entity).is_some_and(|link| link.in_sight)
    });
    thief.aimed_at = if is_aimed_at { thief.aimed_at + time.delta_secs() } else { 0.0 };
    let Some(goal) = running.level().map(|level| &level.def().goal) else { return };
    if thief.aimed_at > AIM {
        *outcome = Outcome::Caught;
    } else if transform.translation.truncate().distance(pixels(goal.at)) < goal.radius as f32 * METRE {
        *outcome = Outcome::Won;
    }
}
