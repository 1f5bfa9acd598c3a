//! The report: the viewer and one analysis in a single HTML file that opens from disk.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde_json::{Map, Value, json};
use sneakpath_analysis::Error;

use crate::editor::document;
use crate::scene::{self, Subject};
use crate::{Report, Studio, web};

/// The page may load nothing but what it holds.
const POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:";

impl Studio<'_> {
    pub(crate) fn report(&self, progress: Report) -> Result<Vec<u8>, Error> {
        let mut parts = Map::new();
        let emit = &mut |name: &'static str, value: Value| {
            parts.insert(name.to_owned(), value);
            Ok(())
        };
        let subject = &Subject { level: &self.level, analysis: self.analysis, progress };
        scene::at_once(subject, emit)?;
        scene::over_time(subject, emit)?;
        scene::of_routes(subject, emit)?;
        scene::of_rules(&Subject { level: &self.written, ..*subject }, emit)?;
        scene::of_answers(subject, emit)?;
        let level = document::read(&self.written.def().to_toml())?;

        // As base64 the data holds no character that could end its element.
        let data =
            STANDARD.encode(deflated(json!({ "level": level, "parts": parts }).to_string().as_bytes()));
        let head = format!(
            "<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n<style>\n{}</style>\n\
             <script type=\"importmap\">{}</script>\n<script type=\"text/plain\" id=\"data\">{data}</script>\n\
             <script type=\"module\">import \"report/main.js\";</script>",
            web::style(&["viewer"]),
            import_map(),
        );
        Ok(web::page(&head).into_bytes())
    }
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

/// Every module as a data URL under its path, since a page opened from disk may not import files.
fn import_map() -> Value {
    let modules = ["viewer", "report"].into_iter().flat_map(|folder| web::texts(folder, ".js"));
    let entry = |(path, source): (String, String)| {
        let url = format!("data:text/javascript;base64,{}", STANDARD.encode(by_full_paths(&path, &source)));
        (path, Value::from(url))
    };
    json!({ "imports": modules.map(entry).collect::<Map<_, _>>() })
}

/// A module's source with its relative imports spelt from the top, as a data URL has no folder.
fn by_full_paths(path: &str, source: &str) -> String {
    let respelt = |line: &str| {
        let (lead, target) = line.strip_suffix("\";")?.rsplit_once(" from \"")?;
        let mut steps: Vec<&str> = path.split('/').collect();
        steps.pop();
        for step in target.split('/') {
            match step {
                "." => {}
                ".." => drop(steps.pop()),
                name => steps.push(name),
            }
        }
        target.starts_with('.').then(|| format!("{lead} from \"{}\";", steps.join("/")))
    };
    source.lines().map(|line| respelt(line).unwrap_or_else(|| line.to_owned()) + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn imports_are_spelt_from_the_top() {
        let source =
            "import { a } from \"./a.js\";\r\nimport {\n  b,\n} from \"../b.js\";\nlet c = \"./c.js\";";
        let spelt =
            "import { a } from \"v/deep/a.js\";\nimport {\n  b,\n} from \"v/b.js\";\nlet c = \"./c.js\";\n";
        assert_eq!(by_full_paths("v/deep/main.js", source), spelt);
    }
}
