//! What the keys of a level file mean for its spelling, and the order in which people write them.

const TOP_ORDER: &str = "version name bounds profiles difficulty step_height ambient player goal analysis start \
    objective floor wall door window link light surface noise zone area choke node need object stance profile \
    guard rule";
const KEY_ORDER: &str = "name based_on kind start start_name at near from to rect polygon floor elevation cone \
    coffin speed turn_speed radius facing angle range direction pitch view senses eye_height sill height base \
    blocks wait look patrol phase";
/// These run over many lines, so they come after every other key.
const LAST: [&str; 2] = ["route", "shape"];

/// What a value is to the level reader. The items of a list have the list's role.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Top,
    Plain,
    /// One of some fixed words.
    Word,
    /// A list of names, or one name.
    Zones,
    /// Its keys are the names of needs.
    Needs,
    Profile,
}

impl Role {
    pub fn has_names_for_keys(self) -> bool {
        self == Self::Needs
    }

    /// The usual spelling of a key of this table.
    pub fn key(self, written: &str) -> String {
        if self.has_names_for_keys() { written.to_owned() } else { folded(written, '_') }
    }

    /// The usual spelling of this text.
    pub fn text(self, written: &str) -> String {
        if self == Self::Word { folded(written.trim(), '-') } else { written.to_owned() }
    }

    /// The role of the value under a key of this table.
    pub fn under(self, key: &str) -> Self {
        match (self, key) {
            (Self::Needs, _) => Self::Plain,
            (Self::Top, "profile") => Self::Profile,
            (Self::Profile, "floor" | "head_from" | "hearing_limit" | "rise") => Self::Word,
            (_, "meets") => Self::Needs,
            (_, "must_pass" | "must_pass_one_of" | "never_needs") => Self::Zones,
            (_, "difficulty" | "blocks" | "patrol" | "kind" | "used_by" | "opened_by" | "signal") => {
                Self::Word
            }
            (_, "start_time" | "lit_from" | "alertness" | "difficulties") => Self::Word,
            _ => Self::Plain,
        }
    }

    /// Where a key comes among those of this table. Lower is earlier.
    pub fn rank(self, key: &str) -> usize {
        let order = if self == Self::Top { TOP_ORDER } else { KEY_ORDER };
        let unlisted = order.len() + usize::from(LAST.contains(&key));
        if self.has_names_for_keys() {
            0
        } else {
            order.split(' ').position(|own| own == key).unwrap_or(unlisted)
        }
    }
}

fn folded(written: &str, joint: char) -> String {
    written
        .chars()
        .map(|c| if matches!(c, '-' | '_' | ' ') { joint } else { c.to_ascii_lowercase() })
        .collect()
}
