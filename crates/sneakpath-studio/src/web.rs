//! The web files, built into the program, and the page that holds them.

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Files;

/// The file at this path below `web`.
pub(crate) fn file(path: &str) -> Option<Cow<'static, [u8]>> {
    // A debug build reads from the disk, so only listed names may be asked for.
    Files::iter().any(|known| known == path).then(|| Files::get(path))?.map(|file| file.data)
}

/// The path and text of each file in `folder` or below it whose name has this ending, in order of path.
pub(crate) fn texts(folder: &str, ending: &str) -> Vec<(String, String)> {
    let wanted = |path: &Cow<str>| path.split('/').next() == Some(folder) && path.ends_with(ending);
    let read = |path: Cow<str>| {
        let text = String::from_utf8_lossy(&Files::get(&path)?.data).into_owned();
        Some((path.into_owned(), text))
    };
    let mut all: Vec<_> = Files::iter().filter(wanted).filter_map(read).collect();
    all.sort();
    all
}

/// The style sheets of these folders, as one.
pub(crate) fn style(folders: &[&str]) -> String {
    folders.iter().flat_map(|folder| texts(folder, ".css")).map(|(_, text)| text).collect()
}

/// A page with `head` in its head. Its scripts make the body and the title, so no user's text is ever markup.
pub(crate) fn page(head: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>Sneakpath</title>\n<link rel=\"icon\" href=\"{ICON}\">\n{head}\n</head>\n\
         <body><noscript>This page needs JavaScript.</noscript></body>\n</html>\n"
    )
}

const ICON: &str = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'%3E\
    %3Crect width='24' height='24' rx='6' fill='%230b6bb5'/%3E%3Cpath d='M5 18h6v-6h3V6h5' fill='none' \
    stroke='white' stroke-width='2.4' stroke-linecap='round' stroke-linejoin='round'/%3E%3C/svg%3E";
