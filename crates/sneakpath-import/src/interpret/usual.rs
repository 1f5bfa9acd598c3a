//! What the usual names mean where no mapping says otherwise.

use crate::mapping::{Role, flag_of, plain_key};
use crate::scene::Label;

const NAMES: [(Role, &[&str]); 13] = [
    (Role::Wall, &["wall", "collision", "collider", "solid", "obstacle", "blocker"]),
    (Role::Start, &["player", "start", "hero", "playerstart", "playerspawn", "spawnpoint", "startpoint"]),
    (Role::Goal, &["goal", "exit", "finish"]),
    (Role::Objective, &["objective"]),
    (Role::Guard, &["guard", "enemy", "enemie", "ennemy", "sentry", "sentrie", "mob", "monster"]),
    (Role::Patrol, &["patrol", "path", "route"]),
    (Role::Stop, &["stop", "waypoint"]),
    (Role::Light, &["light", "lamp", "torch", "torche", "spotlight", "pointlight", "lighting"]),
    (Role::Zone, &["zone"]),
    (Role::Door, &["door"]),
    (Role::Window, &["window"]),
    (Role::Surface, &["surface"]),
    (Role::Noise, &["noise"]),
];

/// Words that say nothing of what a thing is.
const FILLERS: [&str; 31] = [
    "layer", "tile", "obj", "object", "entity", "entitie", "group", "point", "pos", "position", "location",
    "marker", "trigger", "area", "shape", "box", "boxe", "line", "map", "mask", "grid", "main", "north",
    "south", "east", "west", "left", "right", "inner", "outer", "copy",
];

/// Words that make a name one of something else, as in `exit_sign` and `wall_shadows`.
const OTHER_THINGS: [&str; 22] = [
    "sign",
    "switch",
    "button",
    "key",
    "tower",
    "room",
    "house",
    "post",
    "pole",
    "frame",
    "rail",
    "shadow",
    "top",
    "deco",
    "decor",
    "decoration",
    "bullet",
    "sprite",
    "fg",
    "bg",
    "no",
    "non",
];

/// Classes that are not walls though they are in a layer of collisions.
const OPEN: [&str; 5] = ["floor", "empty", "air", "walkable", "ladder"];

pub(super) const SOLID_PROPERTIES: [&str; 7] =
    ["solid", "wall", "collision", "collide", "collides", "collidable", "blocked"];

/// In lower case, split at whatever is not a letter and where a capital begins a word.
pub(super) fn words(name: &str) -> Vec<String> {
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for c in name.chars().take(200) {
        if c.is_alphabetic() {
            match words.last_mut() {
                Some(word) if last.is_alphabetic() && !(last.is_lowercase() && c.is_uppercase()) => {
                    word.extend(c.to_lowercase());
                }
                _ => words.push(c.to_lowercase().collect()),
            }
        }
        last = c;
    }
    words
}

fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.contains(&word) || word.strip_suffix('s').is_some_and(|word| list.contains(&word))
}

fn role_of_word(word: &str) -> Option<Role> {
    NAMES.iter().find(|(_, names)| is_one_of(word, names)).map(|(role, _)| *role)
}

/// The last word that says anything decides, so that `guard_path` is a patrol and `wall_lamp` a light.
fn by_last_word(name: &str) -> Option<Role> {
    let mut words = words(name);
    let is_point = words.last().is_some_and(|word| is_one_of(word, &["point"]));
    words.retain(|word| word.chars().count() > 1 && !is_one_of(word, &FILLERS));
    let last = words.pop()?;
    if words.iter().any(|word| is_one_of(word, &["no", "non", "deco", "decor", "background", "bg"])) {
        return None;
    }
    let before = words.last().map(|word| (word.as_str(), role_of_word(word)));
    if is_one_of(&last, &["spawn", "spawner", "start"]) {
        return match before {
            None | Some(("level" | "game" | "mission" | "default", _)) => Some(Role::Start),
            Some((_, role)) => {
                role.filter(|role| matches!(role, Role::Start | Role::Guard | Role::Objective))
            }
        };
    }
    match (before.and_then(|before| before.1), role_of_word(&last)?) {
        (Some(Role::Goal), Role::Zone | Role::Door) => Some(Role::Goal),
        (Some(Role::Start), Role::Patrol) => None,
        (_, Role::Patrol) if is_point => Some(Role::Stop),
        (_, role) => Some(role),
    }
}

/// An object's own name may also begin with what it is, as `Guard_Anna` does.
fn by_first_word(name: &str) -> Option<Role> {
    let words = words(name);
    let role = role_of_word(words.first()?)?;
    let is_other = words[1..].iter().any(|word| is_one_of(word, &OTHER_THINGS));
    (matches!(role, Role::Zone | Role::Objective) || !is_other && role != Role::Start).then_some(role)
}

/// By its class, or else its name. The name of a mesh seldom begins with what it stands for, unless that is a place.
pub(super) fn by_own_names(label: &Label, is_mesh: bool) -> Option<Role> {
    let leading = by_first_word(&label.name)
        .filter(|role| !is_mesh || !matches!(role, Role::Guard | Role::Light | Role::Patrol | Role::Stop));
    // `Wall_Door` is the wall that has the door in it.
    let by_name = |name: &str| {
        let is_wall = is_mesh && words(name).first().is_some_and(|word| is_one_of(word, &["wall"]));
        if is_wall { Some(Role::Wall) } else { by_last_word(name) }
    };
    by_name(&label.class)
        .or(leading.filter(|role| matches!(role, Role::Zone | Role::Objective)))
        .or_else(|| by_name(&label.name))
        .or(leading)
}

/// Whether its class or its name is a usual name of `role` and no more.
pub(super) fn is_exactly(label: &Label, role: Role) -> bool {
    [&label.class, &label.name].into_iter().any(|name| by_last_word(&words(name).concat()) == Some(role))
}

/// By the innermost layer that has a usual name.
pub(super) fn by_layer(label: &Label) -> Option<Role> {
    let role = label.layers.iter().rev().find_map(|layer| by_last_word(layer))?;
    (role != Role::Wall || !is_one_of(&plain_key(&label.class), &OPEN)).then_some(role)
}

/// What a property such as `solid` says.
pub(super) fn is_solid(label: &Label) -> Option<bool> {
    let mut said =
        label.properties.iter().filter(|(name, _)| SOLID_PROPERTIES.contains(&plain_key(name).as_str()));
    said.find_map(|(_, value)| flag_of(value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_match_in_any_spelling_and_false_friends_do_not() {
        let cases: [(Option<Role>, &[&str]); 8] = [
            (Some(Role::Wall), &["WALLS", "Wall.001", "tileLayerWalls", "collision-2", "SecretWall"]),
            (Some(Role::Start), &["PlayerStart", "spawn", "Spawn Point", "player_1", "level start"]),
            (Some(Role::Guard), &["Enemies", "enemy_spawn", "guard7", "GuardStart", "Sentries"]),
            (Some(Role::Patrol), &["guard_path", "Patrol Routes"]),
            (Some(Role::Stop), &["patrol point", "Waypoints"]),
            (Some(Role::Goal), &["Exit", "exit_zone", "goals"]),
            (Some(Role::Light), &["wall lamp", "SpotLight"]),
            (
                None,
                &[
                    "wallpaper",
                    "Wall_shadows",
                    "itemSpawner",
                    "no collision",
                    "exit_sign",
                    "restart",
                    "",
                    "7",
                ],
            ),
        ];
        for (role, names) in cases {
            names.iter().for_each(|name| assert_eq!(by_last_word(name), role, "{name}"));
        }
        assert_eq!(by_first_word("Guard_Anna"), Some(Role::Guard));
        assert_eq!(by_first_word("guard tower"), None);
    }
}
