//! What C cannot check for itself. The rest is in `tests/c`.

use std::path::Path;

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
