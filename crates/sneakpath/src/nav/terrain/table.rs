//! Every object's distance field, stored place by place with the nearest object first. An expected distance
//! is then one pass over one row, with nothing to sort.

#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    /// The length of a row: how many objects there are.
    width: usize,
    /// In metres. Endless where there is no way.
    distances: Vec<f32>,
    /// The object that each distance is to.
    slots: Vec<u16>,
    /// The greatest distance that is not endless.
    pub farthest: f32,
}

impl Table {
    /// `fill` writes the field of the object in a slot.
    pub(super) fn new(places: usize, slots: &[u16], mut fill: impl FnMut(u16, &mut [f32])) -> Self {
        let width = slots.len();
        let mut table =
            Self { width, distances: vec![0.0; places * width], slots: slots.repeat(places), farthest: 0.0 };
        let mut field = vec![0.0; places];
        for (column, &slot) in slots.iter().enumerate() {
            fill(slot, &mut field);
            field.iter().enumerate().for_each(|(place, &far)| table.distances[place * width + column] = far);
        }
        let mut row = Vec::with_capacity(width);
        for place in 0..places {
            row.clear();
            // Distances are not negative, so their bits sort as they do.
            row.extend(
                table.row(place as u32).map(|(far, slot)| u64::from(far.to_bits()) << 16 | slot as u64),
            );
            row.sort_unstable();
            for (index, entry) in (place * width..).zip(&row) {
                (table.distances[index], table.slots[index]) =
                    (f32::from_bits((entry >> 16) as u32), *entry as u16);
            }
        }
        table.measure();
        table
    }

    pub(super) fn insert(&mut self, slot: u16, field: &[f32]) {
        let (old, new) = (self.width, self.width + 1);
        self.distances.reserve_exact(field.len());
        self.slots.reserve_exact(field.len());
        self.distances.resize(field.len() * new, 0.0);
        self.slots.resize(field.len() * new, 0);
        // From the last row, so that none is overwritten before it has moved.
        for (place, &far) in field.iter().enumerate().rev() {
            let (from, to) = (place * old, place * new);
            let nearer = self.row(place as u32).take_while(|&entry| entry < (far, usize::from(slot))).count();
            for (part, start) in [(from + nearer..from + old, to + nearer + 1), (from..from + nearer, to)] {
                self.distances.copy_within(part.clone(), start);
                self.slots.copy_within(part, start);
            }
            (self.distances[to + nearer], self.slots[to + nearer]) = (far, slot);
            if far.is_finite() {
                self.farthest = self.farthest.max(far);
            }
        }
        self.width = new;
    }

    pub(super) fn remove(&mut self, slot: u16) {
        let mut slots = self.slots.iter();
        self.distances.retain(|_| slots.next() != Some(&slot));
        self.slots.retain(|&other| other != slot);
        self.width -= 1;
        self.measure();
    }

    /// The distance and slot of every object from a place, nearest first.
    pub(super) fn row(&self, place: u32) -> impl Iterator<Item = (f32, usize)> {
        let part = place as usize * self.width..(place as usize + 1) * self.width;
        self.distances[part.clone()].iter().zip(&self.slots[part]).map(|(&far, &slot)| (far, slot.into()))
    }

    pub(super) fn distance(&self, place: u32, slot: usize) -> f32 {
        self.row(place).find(|entry| entry.1 == slot).map_or(f32::INFINITY, |entry| entry.0)
    }

    /// The integral, from 0 to `horizon` metres, of the chance that nothing so near meets the need.
    /// `misses` has the chance that each slot's object does not.
    pub(super) fn expected(&self, place: u32, misses: &[f64], horizon: f64) -> f64 {
        let (mut sum, mut unmet) = (0.0, 1.0);
        for (far, slot) in self.row(place).take_while(|&(far, _)| f64::from(far) < horizon) {
            let still = unmet * misses[slot];
            sum += f64::from(far) * (unmet - still);
            unmet = still;
            // The rest is below rounding, and would soon be slow denormal numbers.
            if unmet < 1e-18 {
                break;
            }
        }
        sum + unmet * horizon
    }

    fn measure(&mut self) {
        self.farthest = self.distances.iter().copied().filter(|far| far.is_finite()).fold(0.0, f32::max);
    }
}
