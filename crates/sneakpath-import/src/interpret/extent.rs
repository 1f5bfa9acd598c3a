//! Remarks on how what is in a map lies within the level's bounds.

use sneakpath::LevelDef;

use super::draft::{Draft, points};
use super::shapes::{around, edges};
use crate::mapping::Role;
use crate::scene::Figure;

impl Draft<'_> {
    pub(super) fn remark_on_bounds(&mut self, def: &LevelDef) {
        let [x0, y0, x1, y1] = def.bounds;
        let mut used = around(&[def.player.start, def.goal.at]);
        let pieces = self.pieces;
        for (index, piece) in pieces.iter().enumerate() {
            let rect = around(&self.places(&points(&piece.thing)));
            used = used.with(rect.min).with(rect.max);
            let [left, bottom, right, top] = edges(rect);
            let is_walked = matches!(piece.role, Role::Guard | Role::Patrol)
                && matches!(piece.thing.figure, Figure::Line(_) | Figure::Polygon(_));
            let how = if right < x0 || left > x1 || top < y0 || bottom > y1 {
                "lies"
            } else if is_walked && (left < x0 || right > x1 || bottom < y0 || top > y1) {
                "goes"
            } else {
                continue;
            };
            // Maps are often fenced from outside.
            if piece.role != Role::Wall {
                let role = piece.role.word();
                let article = if piece.role == Role::Objective { "an" } else { "a" };
                self.remark(&format!("{article} {role} {how} outside the level's bounds"), index);
            }
        }
        let mapping = self.mapping;
        let is_chosen =
            mapping.crop.is_some() || mapping.add.has("bounds") || mapping.add_in_editor.has("bounds");
        let size = used.max - used.min;
        if !is_chosen && 4.0 * size.x * size.y < (x1 - x0) * (y1 - y0) {
            self.approximated.add("what was understood fills under a quarter of the bounds", || {
                "to leave out the empty ground, write `crop = 2` in a mapping".to_owned()
            });
        }
    }
}
