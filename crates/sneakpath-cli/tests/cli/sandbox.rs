//! An empty folder to run the program in.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// An empty hall. The goal's edge is 9 m from the start, which takes 3 s.
pub const HALL: &str = "version = 1
bounds = [0, 0, 12, 6]
player = { start = [1, 3] }
goal = { at = [10.5, 3] }
analysis = { horizon = 8 }
";

/// The hall with a zone across it, one along its north side and one outside it.
pub fn zoned_hall() -> String {
    HALL.to_owned()
        + r#"zone = [
  { name = "middle", rect = [5, 0, 7, 6] },
  { name = "north", rect = [3, 4, 9, 6] },
  { name = "outside", rect = [3, 8, 9, 9] },
]
"#
}

/// The hall with a camera that never takes its eye off the goal.
pub fn guarded_hall() -> String {
    HALL.to_owned()
        + r#"[[guard]]
name = "argus"
view = { angle = 360, range = 4 }
route = [{ at = [11.5, 3] }]
"#
}

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With `level.toml` in it.
    pub fn with_level(text: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::new();
        sandbox.write("level.toml", text);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).with_file_name("")).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The names in a folder, hidden ones too, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> = entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sneakpath"));
        command.current_dir(self.0.path()).args(arguments.split(' ').filter(|word| !word.is_empty()));
        command
    }

    /// Standard output of a run that must succeed, and say nothing on standard error.
    #[track_caller]
    pub fn succeed(&self, arguments: &str) -> String {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        assert_eq!((status.code(), &*String::from_utf8_lossy(&stderr)), (Some(0), ""), "{arguments}");
        String::from_utf8(stdout).unwrap()
    }

    /// Standard output and standard error of a run that must end with `status`.
    #[track_caller]
    pub fn end_with(&self, status: i32, arguments: &str) -> (String, String) {
        let output = self.command(arguments).output().unwrap();
        let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "{arguments}: {out}{error}");
        (out, error)
    }

    /// Standard error of a run that must exit with 2, and print no result.
    #[track_caller]
    pub fn refuse(&self, arguments: &str) -> String {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        let stderr = String::from_utf8(stderr).unwrap();
        assert_eq!(
            (status.code(), &*String::from_utf8_lossy(&stdout)),
            (Some(2), ""),
            "{arguments}: {stderr}"
        );
        stderr
    }

    /// The JSON for `level.toml`.
    #[track_caller]
    pub fn analysis(&self, flags: &str) -> Value {
        serde_json::from_str(&self.succeed(&format!("analyze level.toml --json {flags}"))).unwrap()
    }

    /// The JSON for `route.json` in `level.toml`.
    #[track_caller]
    pub fn simulation(&self, flags: &str) -> Value {
        serde_json::from_str(&self.succeed(&format!("simulate level.toml --route route.json --json {flags}")))
            .unwrap()
    }

    /// A PNG's width, and its pixels row by row.
    pub fn picture(&self, name: &str) -> (usize, Vec<[u8; 3]>) {
        let mut reader = png::Decoder::new(std::io::Cursor::new(self.read(name))).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        (reader.next_frame(&mut bytes).unwrap().width as usize, bytes.as_chunks().0.to_vec())
    }
}

#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "{phrase:?} is not in:\n{text}");
    }
}

/// The JSON's text with the one object that may differ between runs cut out.
pub fn without_timings(json: &str) -> String {
    let (before, rest) = json.split_once("\"timings_ms\"").unwrap();
    before.to_owned() + rest.split_once('}').unwrap().1
}

/// A route of the JSON.
pub fn route(json: &Value) -> sneakpath::Route {
    sneakpath::Route::new(serde_json::from_value(json["points"].clone()).unwrap())
}
