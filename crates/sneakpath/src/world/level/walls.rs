//! A level's walls, windows, doors and slabs as prisms, indexed by what they block.

use std::sync::Arc;

use super::check::outline;
use super::def::{LevelDef, Users};
use super::floors::Floors;
use super::limits::MAX_PLACED_WALLS;
use crate::error::Place;
use crate::world::geometry::index::Index;
use crate::world::geometry::layer::{Layer, Prism};
use crate::world::geometry::plane::Span;
use crate::world::geometry::sightline::Occluders;
use crate::{Error, Obstruction};

/// What one kind of body meets on one deck.
#[derive(Clone, Debug)]
pub(crate) struct Barriers {
    /// What stops it, shut doors that it cannot open included.
    pub solid: Arc<Layer>,
    /// The shut doors that it can open.
    pub doors: Arc<Index<Prism>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Deck {
    pub player: Barriers,
    pub guards: Barriers,
}

#[derive(Debug)]
pub(crate) struct Walls {
    /// Sight passes between floors, so they all share these.
    pub occluders: Occluders,
    /// For each floor. The floors of one deck share theirs.
    pub decks: Vec<Deck>,
    /// One for each door.
    pub doors: Vec<Prism>,
}

impl Walls {
    pub(super) fn new(def: &LevelDef, floors: &Floors) -> Result<Self, Error> {
        let (mut solid, mut opaque, mut curtains) = (Vec::new(), Vec::new(), Vec::new());
        for (id, wall) in def.walls.iter().enumerate() {
            let base = floors.named(&wall.floor).elevation + wall.base;
            let heights = wall.height.map_or(Span::ALL, |height| Span::new(base, base + height));
            let prism = Prism { outline: outline(&Place::of("wall").item(id), &wall.shape)?, heights, id };
            if wall.blocks.sight && !wall.blocks.movement && wall.height.is_none() {
                curtains.push(prism.clone());
            }
            opaque.extend(wall.blocks.sight.then(|| prism.clone()));
            solid.extend(wall.blocks.movement.then_some(prism));
        }
        for (index, window) in def.windows.iter().enumerate() {
            let outline = outline(&Place::of("window").item(index), &window.shape)?;
            let heights = floors.storey(floors.named(&window.floor), &outline);
            let whole = Prism { outline, heights, id: Obstruction::Window(index).id() };
            let sill = heights.low + window.sill;
            let lintel = window.height.map_or(f64::INFINITY, |height| sill + height);
            let frame = [Span::new(heights.low, sill), Span::new(lintel, heights.high)];
            let frame = frame.into_iter().filter(|part| part.low < part.high);
            opaque.extend(frame.map(|heights| Prism { heights, ..whole.clone() }));
            solid.push(whole);
        }
        let mut doors = Vec::new();
        for (index, door) in def.doors.iter().enumerate() {
            let outline = outline(&Place::of("door").item(index), &door.shape)?;
            let heights = floors.storey(floors.named(&door.floor), &outline);
            doors.push(Prism { outline, heights, id: Obstruction::Door(index).id() });
        }
        let decks = decks(def, floors, &solid, &doors)?;

        let (tall, mut bounded): (Vec<_>, Vec<_>) = opaque.into_iter().partition(|p| p.heights == Span::ALL);
        bounded.extend(doors.iter().cloned().chain(floors.slabs().map(|(_, slab)| slab)));
        let ground = &decks[0].player.solid;
        let alike = ground.prisms().iter().map(|p| p.id).eq(tall.iter().map(|p| p.id));
        let all = if alike { ground.clone() } else { Arc::new(Layer::new(tall)) };
        let occluders = Occluders { all, enterable: Layer::new(curtains), bounded: Index::new(bounded) };
        Ok(Self { occluders, decks, doors })
    }
}

fn decks(def: &LevelDef, floors: &Floors, solid: &[Prism], doors: &[Prism]) -> Result<Vec<Deck>, Error> {
    // All are counted before any is indexed, which is the slow part.
    let (mut all, mut placed) = (vec![Vec::new(); floors.len()], 0);
    for deck in (0..floors.len()).filter(|&deck| floors[deck].deck == deck) {
        let slabs = floors.slabs().filter(|(owner, _)| *owner != deck).map(|(_, slab)| slab);
        let mut fixed: Vec<Prism> =
            solid.iter().cloned().chain(slabs).filter(|prism| floors.is_barred(deck, prism)).collect();
        fixed.extend(floors.ledges(deck));
        placed += fixed.len();
        if placed > MAX_PLACED_WALLS {
            let message = format!(
                "counted once on each floor that they cross, there are over {MAX_PLACED_WALLS} walls"
            );
            return Err(Place::of("floor").error(message, "give walls a `height`, or floors an outline"));
        }
        all[deck] = fixed;
    }
    let mut decks = Vec::<Deck>::new();
    for (deck, fixed) in all.into_iter().enumerate() {
        if floors[deck].deck != deck {
            decks.push(decks[floors[deck].deck].clone());
            continue;
        }
        let shut =
            doors.iter().zip(&def.doors).filter(|(prism, door)| !door.open && floors.is_barred(deck, prism));
        let shut: Vec<(&Prism, Users)> = shut.map(|(prism, door)| (prism, door.opened_by)).collect();
        let barriers = |may: fn(Users) -> bool| {
            let those = |can| shut.iter().filter(move |door| may(door.1) == can).map(|door| door.0.clone());
            Barriers {
                solid: Arc::new(Layer::new(fixed.iter().cloned().chain(those(false)).collect())),
                doors: Arc::new(Index::new(those(true).collect())),
            }
        };
        let player = barriers(|users| users.player);
        let alike = shut.iter().all(|(_, users)| users.player == users.guards);
        let guards = if alike { player.clone() } else { barriers(|users| users.guards) };
        decks.push(Deck { player, guards });
    }
    Ok(decks)
}
