//! The light gem, each guard's meter and words, and how the game ended.

use bevy::color::palettes::tailwind::*;
use bevy::prelude::*;
use bevy::text::{TextBackgroundColor, TextBounds};
use bevy_sneakpath::*;

use crate::looks::stage_colour;
use crate::{METRE, Outcome, Thief};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, (gem, meters).run_if(resource_exists::<Sneakpath>))
        .add_systems(Update, (barks, follow, banner, toggle_gizmos));
}

#[derive(Component)]
struct Gem;

#[derive(Component)]
struct Banner;

/// What this guard is saying.
#[derive(Component)]
struct Bark(Entity);

const KEYS: &str = "WASD or arrows: move   Shift: crouch   Space: throw a stone   G: gizmos   R: restart";
/// The middle of the level, in pixels.
const MIDDLE: Vec2 = Vec2::new(16.0 * METRE, 8.5 * METRE);

fn spawn(mut commands: Commands, mut gizmos: ResMut<GizmoConfigStore>) {
    gizmos.config_mut::<SneakGizmos>().0.enabled = false;
    let at = |x: f32, y: f32| Transform::from_xyz(x, y, 20.0);
    let small = |text: &str| (Text2d::new(text), TextFont::from_font_size(16.0), TextColor(SLATE_300.into()));
    let diamond = |at: Transform| at.with_rotation(Quat::from_rotation_z(45f32.to_radians()));
    commands.spawn((Camera2d, Msaa::Off, Transform::from_translation((MIDDLE - 30.0 * Vec2::Y).extend(0.0))));
    commands.spawn((Sprite::from_color(SLATE_500, Vec2::splat(32.0)), diamond(at(30.0, -42.0))));
    let inside = diamond(Transform::from_xyz(30.0, -42.0, 21.0));
    commands.spawn((Gem, Sprite::from_color(Color::BLACK, Vec2::splat(26.0)), inside));
    commands.spawn((small("light gem"), at(110.0, -42.0)));
    commands.spawn((small(KEYS), at(740.0, -42.0)));
    let shade = TextBackgroundColor(SLATE_950.with_alpha(0.9).into());
    commands.spawn((
        Banner,
        Text2d::default(),
        TextFont::from_font_size(32.0),
        shade,
        at(MIDDLE.x, MIDDLE.y),
    ));
}

fn gem(running: Res<Sneakpath>, thief: Single<Entity, With<Thief>>, mut gem: Single<&mut Sprite, With<Gem>>) {
    let shows = running.visibility(*thief).map_or(0.0, |visibility| visibility.value());
    gem.color = SLATE_900.mix(&YELLOW_200, shows as f32).into();
}

/// An arc round each guard, which closes as it grows sure.
fn meters(running: Res<Sneakpath>, guards: Query<(Entity, &Transform, &SneakIntent)>, mut gizmos: Gizmos) {
    for (guard, transform, intent) in &guards {
        let meter = running.links(guard).map(|link| link.meter).fold(0.0, f32::max);
        if meter > 0.0 {
            let (at, angle) = (transform.translation.truncate(), meter * std::f32::consts::TAU);
            gizmos.arc_2d(at, angle, 0.55 * METRE, stage_colour(intent.stage));
        }
    }
}

fn barks(mut messages: MessageReader<GuardMessage>, old: Query<(Entity, &Bark)>, mut commands: Commands) {
    for message in messages.read() {
        let GuardMessageKind::Said { text, .. } = &message.kind else { continue };
        for (entity, _) in old.iter().filter(|(_, bark)| bark.0 == message.guard) {
            commands.entity(entity).try_despawn();
        }
        commands.spawn((
            Bark(message.guard),
            Text2d::new(text),
            TextFont::from_font_size(15.0),
            TextBounds::new_horizontal(7.0 * METRE),
            TextLayout::justify(Justify::Center),
            TextBackgroundColor(SLATE_950.with_alpha(0.85).into()),
            Visibility::Hidden,
        ));
    }
}

/// Keeps words over the speaker's head, for as long as it speaks.
fn follow(
    mut barks: Query<(Entity, &Bark, &mut Transform, &mut Visibility)>,
    guards: Query<(&Transform, &SneakIntent), Without<Bark>>,
    mut commands: Commands,
) {
    for (entity, bark, mut transform, mut visibility) in &mut barks {
        if let Some((guard, _)) = guards.get(bark.0).ok().filter(|(_, intent)| intent.say.is_some()) {
            let x = guard.translation.x.clamp(3.0 * METRE, 2.0 * MIDDLE.x - 3.0 * METRE);
            transform.translation = Vec3::new(x, guard.translation.y + 1.1 * METRE, 10.0);
            *visibility = Visibility::Inherited;
        } else {
            commands.entity(entity).try_despawn();
        }
    }
}

fn banner(outcome: Res<Outcome>, mut banner: Single<&mut Text2d, With<Banner>>) {
    if outcome.is_changed() {
        banner.0 = match *outcome {
            Outcome::Playing => "",
            Outcome::Won => " You got out. R plays again. ",
            Outcome::Caught => " Caught. R tries again. ",
        }
        .into();
    }
}

fn toggle_gizmos(keys: Res<ButtonInput<KeyCode>>, mut gizmos: ResMut<GizmoConfigStore>) {
    if keys.just_pressed(KeyCode::KeyG) {
        gizmos.config_mut::<SneakGizmos>().0.enabled ^= true;
    }
}
