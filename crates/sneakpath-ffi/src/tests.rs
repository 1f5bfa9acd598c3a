//! What C cannot check for itself. The rest is in `tests/c`.

use std::ffi::CStr;
use std::path::Path;

use sneakpath::guards::{Behaviour, Call, Cause, Chat, GuardLineKind, Stage, Task};
use sneakpath::{Alertness, Awareness, Difficulty, Sense};

use crate::names::{SneakpathEnum, sneakpath_name};
use crate::status::{SneakpathStatus as Status, call};
use crate::table::{Kind, Table};

const HEADER: &str = include_str!("../include/sneakpath.h");

#[test]
fn the_header_is_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let bindings = cbindgen::Builder::new().with_config(config).with_src(root.join("src/lib.rs")).generate();
    let mut fresh = Vec::new();
    bindings.unwrap().write(&mut fresh);
    if std::env::var_os("SNEAKPATH_RENEW").is_some() {
        return std::fs::write(root.join("include/sneakpath.h"), fresh).unwrap();
    }
    let is_current = String::from_utf8(fresh).unwrap().lines().eq(HEADER.lines());
    assert!(
        is_current,
        "include/sneakpath.h is out of date: run SNEAKPATH_RENEW=1 cargo test -p sneakpath-ffi"
    );
}

fn name(which: u32, value: u32) -> Option<&'static str> {
    let mut name = std::ptr::null();
    // SAFETY: the pointer is to a local, and a name that is given is static and ends with a 0.
    unsafe {
        (sneakpath_name(which, value, &mut name) == Status::Ok)
            .then(|| CStr::from_ptr(name).to_str().unwrap())
    }
}

/// The header's enumerators that begin with `prefix`, without it.
fn enumerators(prefix: &str) -> Vec<(&'static str, u32)> {
    let all = HEADER.lines().filter_map(|line| line.trim().strip_suffix(',')?.split_once(" = "));
    all.filter_map(|(name, value)| Some((name.strip_prefix(prefix)?, value.parse().ok()?))).collect()
}

#[test]
fn every_value_in_the_header_has_its_own_name() {
    let enums = enumerators("SNEAKPATH_ENUM_");
    assert_eq!(enums.len() + 1, HEADER.lines().filter(|line| line.starts_with("enum ")).count());
    for (family, which) in enums {
        let values = enumerators(&format!("SNEAKPATH_{family}_"));
        for &(word, value) in &values {
            assert_eq!(name(which, value), Some(&*word.to_lowercase().replace('_', "-")));
        }
        assert_eq!(name(which, values.len() as u32), None);
    }
}

/// These leave by a plain cast, so a change to their order in the runtime would change the ABI.
#[test]
fn the_runtimes_enums_have_the_headers_numbers() {
    macro_rules! same {
        ($($name:ident: $($variant:ident)*;)*) => {$($(
            let word = name(SneakpathEnum::$name as u32, $name::$variant as u32).unwrap();
            assert_eq!(word.replace('-', ""), stringify!($variant).to_lowercase());
        )*)*};
    }
    same! {
        Awareness: Unaware Suspicious Convinced Certain;
        Alertness: Idle Wary Searching Combat;
        Difficulty: Easy Normal Hard;
        Sense: Sight Hearing Smell FreeKnowledge Speech Observation Game;
        Stage: Unaware OnEdge Suspicious Sure Hunting Combat;
        Cause: Sight Footsteps Noise Voice Smell Gunfire Door Window Light Body Missing Ally;
        Task: Patrol Return Watch Investigate Search HoldExit Engage Flank Enter Suppress FallBack;
        Call: Shout Radio;
        Behaviour: Unreachable Retreat Flank Cornered RoomEntry;
        Chat: Began Paused BrokenOff Rejoined Ended;
        GuardLineKind: Goal Path Look Fire Post Lead Claim;
    }
}

#[test]
fn a_panic_gives_a_status_and_retires_only_the_handle_that_was_being_changed() {
    let table = Table::new(Kind::World, "world");
    let (changed, read) = (table.add(1).unwrap(), table.add(2).unwrap());
    assert_eq!(call(|| table.read(read, |_| panic!("on purpose"))), Status::Panicked);
    assert_eq!(call(|| table.change(changed, |_| panic!("on purpose"))), Status::Panicked);
    assert_eq!(call(|| table.read(changed, |_| Ok(()))), Status::Panicked);
    assert_eq!(table.get(read).unwrap(), 2);

    table.free(changed).unwrap();
    let next = table.add(3).unwrap();
    assert_eq!((next as u16, table.get(next).unwrap()), (changed as u16, 3), "the slot is as good as new");
}

#[test]
fn threads_that_make_and_free_handles_never_get_each_others() {
    let table = &Table::new(Kind::World, "world");
    std::thread::scope(|scope| {
        for thread in 0..4 {
            scope.spawn(move || {
                for _ in 0..50 {
                    let handles: Vec<_> =
                        (0..100).map(|item| (table.add((thread, item)).unwrap(), item)).collect();
                    for (handle, item) in handles {
                        assert_eq!(table.get(handle).unwrap(), (thread, item));
                        table.free(handle).unwrap();
                        assert_eq!(call(|| table.get(handle).map(drop)), Status::StaleHandle);
                    }
                }
            });
        }
    });
}
