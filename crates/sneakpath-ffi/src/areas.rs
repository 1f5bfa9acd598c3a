//! A game's own rooms and the openings between them.

use std::ffi::c_char;

use sneakpath::{AreaDef, Areas, AreasDef, ChokeDef, Shape};

use crate::basics::*;
use crate::raw::{self, Out};
use crate::status::{Result, SneakpathStatus, call};
use crate::table::{Kind, Table};

pub(crate) static AREAS: Table<Areas> = Table::new(Kind::Areas, "areas");

/// A handle to checked areas and chokes, which sound travels through and guards plan over.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathAreas {
    /// 0 for none.
    pub bits: u64,
}

/// An outline seen from above, in either winding. It may be concave, but must not cross or touch itself.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SneakpathPolygon {
    /// Its corners.
    pub corners: *const SneakpathVec2,
    /// How many.
    pub corner_count: u32,
    /// Zero.
    pub reserved: [u32; 1],
}

/// A room, corridor, yard or rooftop. Its outline and its holes are walls, except where a choke lies.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SneakpathAreaDef {
    /// The height of its floor.
    pub floor: f64,
    /// The height of its ceiling.
    pub ceiling: f64,
    /// Its shape.
    pub outline: SneakpathPolygon,
    /// Different from every other area's.
    pub name: *const c_char,
    /// What kind of place it is, such as "rooftop", or NULL.
    pub tag: *const c_char,
    /// Pillars and the like inside the outline.
    pub holes: *const SneakpathPolygon,
    /// How many.
    pub hole_count: u32,
    /// Zeros.
    pub reserved: [u32; 5],
}

/// An opening between two areas: a doorway, a window or a vent. Begin with sneakpath_choke_def_default.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathChokeDef {
    /// One end, within 2 m of both areas.
    pub from: SneakpathVec2,
    /// The other, which may be the same.
    pub to: SneakpathVec2,
    /// The height of its bottom.
    pub bottom: f64,
    /// The height of its top.
    pub top: f64,
    /// With `has_exit`, for a stair or duct: where it comes out in the second area.
    pub exit: SneakpathVec3,
    /// What its door costs while shut, from 0 to 200 dB. 10 by default.
    pub shut_loss: f64,
    /// Any further loss, from 0 to 200 dB. A pane of glass is about 6.
    pub loss: f64,
    /// The index of the area on one side.
    pub first_area: u32,
    /// That of the area on the other.
    pub second_area: u32,
    /// Whether `exit` counts.
    pub has_exit: u32,
    /// Whether a guard can pass, as by default. Sound passes either way.
    pub walkable: u32,
    /// The index of the door in it. SNEAKPATH_NONE by default.
    pub door: u32,
    /// The index of the level's link that it stands for. SNEAKPATH_NONE by default.
    pub link: u32,
    /// Zeros.
    pub reserved: [u32; 4],
}

impl SneakpathPolygon {
    unsafe fn shape(&self) -> Result<Shape> {
        unused(&self.reserved)?;
        let corners = raw::slice(self.corners, self.corner_count, "corners")?;
        Ok(Shape::Polygon(corners.iter().map(|&corner| corner.into()).collect()))
    }
}

impl SneakpathAreaDef {
    unsafe fn checked(&self) -> Result<AreaDef> {
        unused(&self.reserved)?;
        let heights = [self.floor, self.ceiling];
        let mut area = AreaDef::new(raw::string(self.name, "name")?, self.outline.shape()?, heights);
        area.tag = raw::optional_string(self.tag, "tag")?.map(Into::into);
        area.holes = convert(raw::slice(self.holes, self.hole_count, "holes")?, |hole| hole.shape())?;
        Ok(area)
    }
}

impl SneakpathChokeDef {
    fn checked(&self) -> Result<ChokeDef> {
        unused(&self.reserved)?;
        let areas = [self.first_area as usize, self.second_area as usize];
        let mut choke = ChokeDef::new(areas, [self.from.into(), self.to.into()], [self.bottom, self.top]);
        (choke.exit, choke.walkable) = (flagged(self.has_exit, self.exit.into()), self.walkable != 0);
        (choke.door, choke.link) = (optional_index(self.door), optional_index(self.link));
        (choke.shut_loss, choke.loss) = (self.shut_loss, self.loss);
        Ok(choke)
    }
}

/// A walkable opening with no door and no loss.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_choke_def_default(choke: *mut SneakpathChokeDef) -> SneakpathStatus {
    call(|| {
        let usual = ChokeDef::point([0, 0], [0.0; 3]);
        Out::new(choke, "choke")?.set(SneakpathChokeDef {
            shut_loss: usual.shut_loss,
            loss: usual.loss,
            walkable: usual.walkable.into(),
            door: index(usual.door),
            link: index(usual.link),
            ..Default::default()
        })
    })
}

/// Checks a game's own areas and chokes, for sneakpath_world_set_areas or a SneakpathGraphDef.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_areas_new(
    defs: *const SneakpathAreaDef,
    def_count: u32,
    chokes: *const SneakpathChokeDef,
    choke_count: u32,
    areas: *mut SneakpathAreas,
) -> SneakpathStatus {
    call(|| {
        let out = Out::new(areas, "areas")?;
        let def = AreasDef::new(
            convert(raw::slice(defs, def_count, "defs")?, |area| area.checked())?,
            convert(raw::slice(chokes, choke_count, "chokes")?, SneakpathChokeDef::checked)?,
        );
        out.set(SneakpathAreas { bits: AREAS.add(Areas::new(def)?)? })
    })
}

/// Frees areas. Whatever uses them carries on.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_areas_free(areas: SneakpathAreas) -> SneakpathStatus {
    call(|| AREAS.free(areas.bits))
}
