//! The binary, used as a player or a program would use it.

mod commands;
#[cfg(target_os = "linux")]
mod desktop;
mod edited;
#[cfg(target_os = "linux")]
mod faults;
mod input;
mod maps;
mod pictures;
mod saves;
mod soak;
mod walls;
#[cfg(target_os = "linux")]
mod window;

use serde_json::Value;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use tempfile::TempDir;

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A folder to run the game in, with a data folder of its own.
struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Option<String> {
        std::fs::read_to_string(self.path(name)).ok()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_krvava-zetev"));
        command
            .args(arguments.split_whitespace())
            .args(["--data-dir", "Žiga Čeč"])
            .current_dir(self.0.path());
        command.env("XDG_RUNTIME_DIR", self.0.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// Under `strace`, which writes to the file `trace`.
    #[cfg(target_os = "linux")]
    fn traced(&self, tracing: &str, arguments: &str) -> Output {
        let (game, mut strace) = (self.command(arguments), Command::new("strace"));
        strace
            .args(["-f", "--seccomp-bpf", "-o", "trace"])
            .args(tracing.split(' '))
            .arg(game.get_program())
            .args(game.get_args());
        strace
            .current_dir(self.0.path())
            .env("XDG_RUNTIME_DIR", self.0.path())
            .output()
            .expect("strace is installed")
    }

    fn run(&self, arguments: &str, input: &str) -> Output {
        let mut child = self
            .command(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // A run that is refused at once never reads its input.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap()
    }

    fn succeed(&self, arguments: &str, input: &str) -> String {
        let output = self.run(arguments, input);
        assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Returns what it complains of.
    fn fail(&self, status: i32, arguments: &str, input: &str) -> String {
        let output = self.run(arguments, input);
        let complaint = String::from_utf8_lossy(&output.stderr).into_owned();
        assert_eq!(output.status.code(), Some(status), "{arguments}: {complaint}");
        complaint
    }

    fn script(&self, options: &str, script: &str) -> String {
        self.succeed(&format!("script - {options}"), &script.replace("; ", "\n"))
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.succeed(&format!("{arguments} --json"), "")).unwrap()
    }

    fn picture(&self, name: &str) -> Vec<u8> {
        let file = std::io::BufReader::new(std::fs::File::open(self.path(name)).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    }
}

/// The share of their channels in which two pictures visibly differ.
fn difference(a: &[u8], b: &[u8]) -> f32 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).filter(|(a, b)| a.abs_diff(**b) > 8).count() as f32 / a.len() as f32
}
