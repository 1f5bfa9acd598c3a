use super::*;

#[track_caller]
fn refused(files: &[(&str, &str)], words: &[&str]) {
    let error = open(files).unwrap_err().to_string();
    assert!(words.iter().all(|word| error.contains(word)), "{error}");
}

#[track_caller]
fn map_refused(text: &str, word: &str) {
    refused(&[("map.tmx", text)], &["map.tmx", word]);
}

#[test]
fn other_layouts_are_refused_by_name() {
    for layout in ["isometric", "staggered", "hexagonal", "oblique"] {
        for map in [xml(""), json(r#""layers": []"#)] {
            map_refused(&map.replace("orthogonal", layout), &format!("the map is {layout}"));
        }
    }
}

#[test]
fn a_missing_or_damaged_tileset_is_named() {
    let map = xml("\n<tileset firstgid='1' source='set.tsx'/>");
    refused(&[("map.tmx", &map)], &["map.tmx:2:1", "the tileset needs the file `set.tsx`"]);
    refused(&[("map.tmx", &map), ("set.tsx", "<tileset>\n<tile")], &["set.tsx:2", "cut off"]);
    refused(&[("map.tmx", &map), ("set.tsx", &map)], &["set.tsx", "map, not a tileset"]);
}

#[test]
fn a_file_cut_off_anywhere_says_so() {
    for map in [tiles("<data encoding='csv'>1,0,0,3</data>"), json(r#""layers": [{"type": "group"}]"#)] {
        (1..map.len()).for_each(|end| map_refused(&map[..end], "cut off"));
    }
}

#[test]
fn a_cycle_of_templates_is_refused() {
    let map = objects("<object template='a.tx'/>");
    let (a, b) = ("<template><object template='b.tj'/></template>", r#"{"object": {"template": "a.tx"}}"#);
    refused(&[("map.tmx", &map), ("a.tx", a), ("b.tj", b)], &["b.tj", "`a.tx`", "cycle"]);
}

#[test]
fn deep_nesting_is_refused() {
    let nest = |open: &str, close: &str, depth: usize| open.repeat(depth) + &close.repeat(depth);
    map_refused(&xml(&nest("<group>", "</group>", 50_000)), "limit of 32 groups");
    let classes = nest("<properties><property type='class'>", "</property></properties>", 100);
    map_refused(&xml(&classes), "limit of 16 classes");
    map_refused(&json(&format!(r#""layers": {}"#, nest("[", "]", 50_000))), "limit of 128");
}

#[test]
fn entities_and_endless_attributes_are_refused() {
    map_refused(&format!("<!DOCTYPE map [<!ENTITY a 'b'>]>{}", xml("&a;")), "entities");
    let attributes: String = (0..300).map(|i| format!(" a{i}='>'")).collect();
    map_refused(&xml(&format!("<group{attributes}/>")), "limit of 256");
}

#[test]
fn data_that_does_not_fit_its_layer_is_refused() {
    let packed =
        tiles("<data encoding='base64' compression='zlib'>eNrtwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB</data>");
    map_refused(&packed, "holds more");
    map_refused(&packed.replace("\"2\"", "\"9000\""), "limit of 256 MB");
    map_refused(&packed.replace("zlib", "gzip"), "damaged data");
    map_refused(&packed.replace("zlib", "lzma"), "unknown compression `lzma`");
    map_refused(
        &tiles("<data encoding='csv'>1,2,3</data>"),
        "`walls` should have 2 by 2 tiles, but its data holds 3",
    );
    map_refused(&tiles("<data encoding='csv'>1,2,x,4</data>"), "`x` in its data");
    map_refused(&xml("<layer><data encoding='csv'>7,0,0,0</data></layer>"), "tile 7, which is in no tileset");
}

#[test]
fn templates_cannot_multiply_without_limit() {
    let template = format!("<template><object name='{}'/></template>", "n".repeat(1 << 20));
    let shapes = "<object template='a.tx'/>".repeat(300);
    let map = xml(&format!("<tileset><tile><objectgroup>{shapes}</objectgroup></tile></tileset>"));
    refused(&[("map.tmx", &map), ("a.tx", &template)], &["map.tmx", "limit of 256 MB"]);
}

#[test]
fn numbers_must_be_finite_and_sizes_positive() {
    for number in ["NaN", "inf", "1e300", "1,5"] {
        map_refused(&objects(&format!("<object id='4' x='{number}'/>")), "object with id 4");
        map_refused(&objects(&format!("<object><polygon points='0,{number}'/></object>")), "has a point");
    }
    map_refused(&xml("").replace("16", "0"), "`tilewidth`");
}

#[test]
fn no_extreme_value_panics_or_gives_a_number_that_is_not_finite() {
    let map = include_str!("drawn.tmx");
    let quotes: Vec<_> = map.match_indices('"').map(|quote| quote.0).collect();
    for [start, end] in quotes.as_chunks().0 {
        for value in ["", "0", "-1", "1e-320", "100000000", "-100000000", "4294967295", "é"] {
            if let Ok(scene) = open(&[("map.tmx", &[&map[..=*start], value, &map[*end..]].concat())]) {
                let text = format!("{scene:?}");
                assert!(!text.contains("NaN") && !text.contains("inf"), "{value} at {start}");
            }
        }
    }
}
