//! Finds the few things near a place or a line among very many, without allocating.

use rstar::{AABB, ParentNode, RTree, RTreeNode, RTreeObject};

use super::plane::{Rect, Segment, TOUCH, V};

/// Something with a box round it.
pub(crate) trait Boxed {
    fn rect(&self) -> Rect;
}

#[derive(Debug)]
struct Entry<T>(Rect, T);

impl<T> RTreeObject for Entry<T> {
    type Envelope = AABB<[f64; 2]>;

    fn envelope(&self) -> Self::Envelope {
        AABB::from_corners(self.0.min.into(), self.0.max.into())
    }
}

/// A fixed set of things. Searches visit them in an order that depends only on the set.
#[derive(Debug)]
pub(crate) struct Index<T>(RTree<Entry<T>>);

impl<T: Boxed> Index<T> {
    pub(crate) fn new(items: Vec<T>) -> Self {
        Self(RTree::bulk_load(items.into_iter().map(|item| Entry(item.rect(), item)).collect()))
    }

    /// Something whose box overlaps `area` and that passes `test`.
    pub(crate) fn find(&self, area: Rect, mut test: impl FnMut(&T) -> bool) -> Option<&T> {
        search(self.0.root(), &|rect| rect.overlaps(&area), &mut test)
    }

    /// Something whose box comes within `margin` of `line` and that passes `test`.
    pub(crate) fn find_along(
        &self,
        line: &Segment,
        margin: f64,
        mut test: impl FnMut(&T) -> bool,
    ) -> Option<&T> {
        let margin = margin + 2.0 * TOUCH;
        let (area, across) = (line.rect().grown(margin), line.along().perp());
        let near = |rect: &Rect| {
            let (middle, half) = ((rect.min + rect.max) * 0.5, (rect.max - rect.min) * 0.5 + margin);
            rect.overlaps(&area) && across.dot(middle - line.a).abs() <= across.abs().dot(half)
        };
        search(self.0.root(), &near, &mut test)
    }

    /// Calls `visit` for everything whose box comes within `margin` of `line`.
    pub(crate) fn each_along(&self, line: &Segment, margin: f64, mut visit: impl FnMut(&T)) {
        self.find_along(line, margin, |item| {
            visit(item);
            false
        });
    }

    /// Calls `visit` for everything whose box overlaps `area`.
    pub(crate) fn each(&self, area: Rect, mut visit: impl FnMut(&T)) {
        self.find(area, |item| {
            visit(item);
            false
        });
    }
}

fn search<'a, T>(
    node: &'a ParentNode<Entry<T>>,
    near: &impl Fn(&Rect) -> bool,
    test: &mut impl FnMut(&T) -> bool,
) -> Option<&'a T> {
    for child in node.children() {
        match child {
            RTreeNode::Leaf(Entry(rect, item)) => {
                if near(rect) && test(item) {
                    return Some(item);
                }
            }
            RTreeNode::Parent(parent) => {
                let envelope = parent.envelope();
                if near(&Rect { min: V::from(envelope.lower()), max: V::from(envelope.upper()) })
                    && let Some(item) = search(parent, near, test)
                {
                    return Some(item);
                }
            }
        }
    }
    None
}
