//! An X server of the test's own, with the game on it.

use crate::Sandbox;
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Ends its process when it is dropped.
pub(crate) struct Running(pub(crate) Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(crate) struct Desktop {
    pub(crate) game: Running,
    _server: Running,
    pub(crate) display: String,
    pub(crate) sandbox: Sandbox,
}

pub(crate) fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < Duration::from_secs(120), "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(150));
    }
}

impl Desktop {
    pub(crate) fn open(sandbox: Sandbox, options: &str) -> Self {
        Self::launch(sandbox, options, &[]).shown()
    }

    pub(crate) fn launch(sandbox: Sandbox, options: &str, environment: &[(&str, &str)]) -> Self {
        let arguments = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "640x360x24"];
        let mut server = Running(
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).spawn().expect("Xvfb is installed"),
        );
        let display =
            format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        let mut command = sandbox.command(&format!("--size 640x360 {options}"));
        command
            .envs(environment.iter().copied())
            .env("DISPLAY", &display)
            .stderr(std::fs::File::create(sandbox.path("stderr")).unwrap());
        Self { game: Running(command.spawn().unwrap()), _server: server, display, sandbox }
    }

    /// Once its window has the focus and a picture.
    pub(crate) fn shown(self) -> Self {
        let window = eventually("the window", || {
            self.xdotool("search --onlyvisible --name Krvava").lines().next().map(String::from)
        });
        assert_eq!(self.xdotool(&format!("getwindowname {window}")).trim(), "Krvava Žetev");
        self.xdotool(&format!("windowfocus --sync {window}"));
        eventually("a first frame", || self.screenshot().iter().any(|channel| *channel > 100).then_some(()));
        self
    }

    pub(crate) fn hear(&self, words: &str) -> String {
        eventually(words, || self.sandbox.read("stderr").filter(|said| said.contains(words)))
    }

    pub(crate) fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .env("LC_ALL", "C.UTF-8")
            .output();
        String::from_utf8(output.expect("xdotool is installed").stdout).unwrap()
    }

    pub(crate) fn screenshot(&self) -> Vec<u8> {
        let output = Command::new("import")
            .args(["-silent", "-window", "root", "-depth", "8", "rgb:-"])
            .env("DISPLAY", &self.display)
            .output();
        output.expect("ImageMagick is installed").stdout
    }

    /// A drawn frame wakes the rasteriser's threads, and they sleep for good once none is drawn.
    pub(crate) fn wait_for_rest(&self) {
        let wakings = || {
            let threads = std::fs::read_dir(format!("/proc/{}/task", self.game.0.id())).unwrap().flatten();
            let statuses =
                threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("status")).ok());
            let switches =
                |status: String| status.lines().filter(|line| line.contains("ctxt_switches")).collect();
            statuses.filter(|status| status.contains("llvmpipe")).map(switches).collect::<Vec<String>>()
        };
        eventually("rest", || {
            let before = wakings();
            std::thread::sleep(Duration::from_secs(2));
            (before == wakings()).then_some(())
        });
    }

    /// Saves again and again, until the save shows what is waited for.
    pub(crate) fn wait_for(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(what, || {
            self.xdotool("key F5");
            serde_json::from_str(&self.sandbox.read("Žiga Čeč/saves/farm-1-1.json")?).ok().filter(&holds)
        })
    }
}

pub(crate) fn soil<'a>(save: &'a Value, column: &str, x: usize, y: usize) -> &'a Value {
    let (field, plot) = (&save["world"]["field"], &save["world"]["estate"]["holding"]["plot"]["first"]);
    let [plot, first, last] = [plot, &field["area"]["first"], &field["area"]["last"]]
        .map(|tile| ["x", "y"].map(|axis| tile[axis].as_u64().unwrap() as usize));
    &field["soil"][column][(plot[1] - first[1] + y) * (last[0] - first[0] + 1) + plot[0] - first[0] + x]
}
