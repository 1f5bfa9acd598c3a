//! Draws the level, its light, the people and what guards can see.

use bevy::asset::RenderAssetUsages;
use bevy::color::palettes::tailwind::*;
use bevy::image::ImageSampler;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_sneakpath::sneakpath::Form;
use bevy_sneakpath::sneakpath::guards::Stage;
use bevy_sneakpath::*;

use crate::{BODY, METRE, Ripple, Thief, bounds, outline, pixels};

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(SLATE_950.into()))
        .add_observer(dress_guard)
        .add_observer(dress_thief)
        .add_systems(Update, (draw_level, draw_views).run_if(resource_exists::<Sneakpath>))
        .add_systems(Update, (crouch, ripple));
}

#[derive(Component)]
struct Scenery;

/// A guard's view, as a fan.
#[derive(Component)]
struct View(Handle<Mesh>);

pub fn stage_colour(stage: Stage) -> Srgba {
    match stage {
        Stage::Unaware => SKY_300,
        Stage::OnEdge | Stage::Suspicious => AMBER_300,
        Stage::Sure | Stage::Hunting => ORANGE_500,
        _ => RED_500,
    }
}

fn disc(assets: &AssetServer, metres: f32, colour: Srgba) -> impl Bundle {
    let (mesh, material) = (Mesh::from(Circle::new(metres * METRE)), ColorMaterial::from_color(colour));
    (Mesh2d(assets.add(mesh)), MeshMaterial2d(assets.add(material)))
}

/// The floor, as bright at each point as the guards find it.
fn light_map(running: &Sneakpath, area: Rect) -> Image {
    let size = (area.size() / METRE * 8.0).as_uvec2();
    let texel = |index: u32| {
        let (column, row) = (index % size.x, size.y - 1 - index / size.x);
        let at = area.min + (UVec2::new(column, row).as_vec2() + 0.5) * area.size() / size.as_vec2();
        let paving = if (column / 8 + row / 8) % 2 == 0 { 0.0 } else { 0.03 };
        let (dark, lit) = (Srgba::rgb(0.03, 0.06, 0.15), Srgba::rgb(0.72, 0.61, 0.38));
        dark.mix(&lit, running.light_at(at) * 0.95 - 0.05 + paving).to_u8_array()
    };
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let texels = (0..size.x * size.y).flat_map(texel).collect();
    let image = Image::new(extent, TextureDimension::D2, texels, TextureFormat::Rgba8UnormSrgb, default());
    Image { sampler: ImageSampler::linear(), ..image }
}

/// Draws it at first, and again when its file has changed.
fn draw_level(
    running: Res<Sneakpath>,
    assets: Res<AssetServer>,
    old: Query<Entity, With<Scenery>>,
    mut drawn: Local<Option<sneakpath::LevelDef>>,
    mut commands: Commands,
) {
    let Some(level) = running.level().map(|level| level.def()).filter(|&def| drawn.as_ref() != Some(def))
    else {
        return;
    };
    *drawn = Some(level.clone());
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let area = bounds(level);
    let at = |at: Vec2, layer: f32| (Scenery, Transform::from_translation(at.extend(layer)));
    let floor =
        Sprite { custom_size: Some(area.size()), ..Sprite::from(assets.add(light_map(&running, area))) };
    commands.spawn((floor, at(area.center(), 0.0)));
    for wall in &level.walls {
        let (rect, is_low) = (outline(wall.shape.corners()), wall.height.is_some());
        let [edge, top] = if is_low { [AMBER_950, AMBER_800] } else { [SLATE_700, SLATE_500] };
        commands.spawn((Sprite::from_color(edge, rect.size()), at(rect.center(), 2.0)));
        commands.spawn((Sprite::from_color(top, rect.size() - 6.0), at(rect.center(), 2.1)));
    }
    for lamp in &level.lights {
        commands.spawn((disc(&assets, 0.12, AMBER_100), at(pixels(lamp.at), 3.0)));
    }
    let goal = pixels(level.goal.at);
    commands.spawn((disc(&assets, level.goal.radius as f32, EMERALD_400.with_alpha(0.6)), at(goal, 1.5)));
    commands.spawn((Text2d::new("exit"), TextFont::from_font_size(14.0), at(goal, 1.6)));
}

fn dress_guard(
    added: On<Add, LevelGuard>,
    assets: Res<AssetServer>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    let (view, glass) = (meshes.add(fan(&[Vec2::ZERO; 2], Srgba::NONE)), Color::WHITE.with_alpha(0.99));
    let glass = MeshMaterial2d(assets.add(ColorMaterial::from_color(glass)));
    commands.entity(added.entity).insert((
        View(view.clone()),
        Visibility::default(),
        children![
            (Mesh2d(view), glass, Transform::from_xyz(0.0, 0.0, 1.0)),
            (disc(&assets, 0.36, SLATE_900), Transform::from_xyz(0.0, 0.0, 4.0)),
            (disc(&assets, 0.3, ROSE_500), Transform::from_xyz(0.0, 0.0, 4.1)),
            (disc(&assets, 0.1, ROSE_50), Transform::from_xyz(0.2 * METRE, 0.0, 4.2)),
        ],
    ));
}

fn dress_thief(added: On<Add, Thief>, assets: Res<AssetServer>, mut commands: Commands) {
    commands.entity(added.entity).insert(disc(&assets, BODY, TEAL_300));
}

fn crouch(thief: Single<(&SneakTarget, &mut Transform)>) {
    let (target, mut transform) = thief.into_inner();
    transform.scale = Vec3::splat(if target.stance == "crouch" { 0.7 } else { 1.0 });
}

fn fan(rim: &[Vec2], colour: Srgba) -> Mesh {
    let points = || [Vec2::ZERO].into_iter().chain(rim.iter().copied());
    let fade =
        |point: Vec2| LinearRgba::from(colour).with_alpha(0.2 - 0.02 * (point.length() / METRE).min(8.0));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_POSITION,
            points().map(|at| at.extend(0.0)).collect::<Vec<_>>(),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_COLOR,
            points().map(|at| fade(at).to_f32_array()).collect::<Vec<_>>(),
        )
        .with_inserted_indices(Indices::U32((1..rim.len() as u32).flat_map(|at| [0, at, at + 1]).collect()))
}

/// Each guard's longest cone, cut short by whatever stands at the height of its eyes.
fn draw_views(
    running: Res<Sneakpath>,
    guards: Query<(&SneakObserver, &SneakIntent, &Transform, &Head, &View)>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    let area = running.level().map_or(Rect::EMPTY, |level| bounds(level.def()));
    for (observer, intent, transform, head, view) in &guards {
        let Ok(profile) = running.world().profiles().profile(&observer.profile) else { continue };
        let cones = profile.shapes.iter().filter_map(|shape| match shape.form {
            Form::Cone { angle, .. } => Some((angle as f32, shape.range as f32 * METRE)),
            _ => None,
        });
        let Some((angle, range)) = cones.max_by(|a, b| a.1.total_cmp(&b.1)) else { continue };
        let eye = |own: Vec2| Point {
            translation: *transform * own.extend(0.0),
            elevation: profile.eye_height as f32,
        };
        let sees =
            |own: Vec2| area.contains(eye(own).truncate()) && running.is_clear(eye(Vec2::ZERO), eye(own));
        let end = |part: u8| {
            let way =
                Vec2::from_angle((head.turn + angle * (f32::from(part) / 60.0 - 0.5)).to_radians()) * range;
            let halve = |clear: f32, bit| {
                Some(clear + 0.5f32.powi(bit)).filter(|&far| sees(way * far)).unwrap_or(clear)
            };
            if sees(way) { way } else { way * (1..=7).fold(0.0, halve) }
        };
        meshes.insert(&view.0, fan(&(0..=60).map(end).collect::<Vec<_>>(), stage_colour(intent.stage)))?;
    }
    Ok(())
}

fn ripple(
    time: Res<Time>,
    mut ripples: Query<(Entity, &mut Ripple, &Transform)>,
    mut gizmos: Gizmos,
    mut commands: Commands,
) {
    for (entity, mut ripple, transform) in &mut ripples {
        let part = ripple.0.tick(time.delta()).fraction();
        gizmos.circle_2d(
            transform.translation.truncate(),
            part * 3.0 * METRE,
            GRAY_100.with_alpha(1.0 - part),
        );
        if ripple.0.is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
