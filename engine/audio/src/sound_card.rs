//! Keeps the mix connected to the default output device, from a thread of its own.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use kira::backend::cpal::cpal::{
    self, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use crate::backend::Tap;

const CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// Long enough for a healthy device, so that the first sound of the game is not lost.
const WAIT_AT_LAUNCH: Duration = Duration::from_millis(250);

pub(crate) struct SoundCard {
    is_connected: Arc<AtomicBool>,
    /// Dropping this ends the thread.
    _keep_running: Sender<()>,
}

impl SoundCard {
    pub(crate) fn open(tap: Tap) -> Self {
        let is_connected = Arc::new(AtomicBool::new(false));
        let (keep_running, running) = mpsc::channel();
        let (tried, first_try) = mpsc::channel();
        let flag = is_connected.clone();
        let spawned = thread::Builder::new().name("sound card".into()).spawn(move || {
            let connection = Connection::open(&tap);
            flag.store(connection.is_some(), Relaxed);
            tried.send(()).ok();
            keep_connected(connection, &tap, &flag, &running);
        });
        if spawned.is_ok() {
            first_try.recv_timeout(WAIT_AT_LAUNCH).ok();
        }
        Self { is_connected, _keep_running: keep_running }
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.is_connected.load(Relaxed)
    }
}

fn keep_connected(connection: Option<Connection>, tap: &Tap, flag: &AtomicBool, running: &Receiver<()>) {
    let mut keeper = Keeper { connection, retry: Retry::new(alsa_outlets()) };
    while running.recv_timeout(CHECK_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        keeper.check(Connection::is_lost, alsa_outlets, || Connection::open(tap));
        flag.store(keeper.connection.is_some(), Relaxed);
    }
}

struct Keeper<Link> {
    connection: Option<Link>,
    retry: Retry,
}

impl<Link> Keeper<Link> {
    fn check(
        &mut self,
        is_lost: impl Fn(&Link) -> bool,
        outlets: impl Fn() -> Vec<PathBuf>,
        open: impl Fn() -> Option<Link>,
    ) {
        if self.connection.take_if(|connection| is_lost(connection)).is_some() {
            self.retry = Retry::new(Vec::new());
        }
        if self.connection.is_none() && (!cfg!(target_os = "linux") || self.retry.is_due(outlets())) {
            self.connection = open();
        }
    }
}

struct Connection {
    _stream: Stream,
    device: Option<cpal::DeviceId>,
    is_broken: Arc<AtomicBool>,
}

impl Connection {
    fn open(tap: &Tap) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let supported = device.default_output_config().ok()?;
        let is_broken = Arc::new(AtomicBool::new(false));
        let build = match supported.sample_format() {
            SampleFormat::I16 => build_stream::<i16>,
            SampleFormat::I32 => build_stream::<i32>,
            _ => build_stream::<f32>,
        };
        tap.set_sample_rate(supported.sample_rate());
        let stream = build(&device, supported.config(), tap.clone(), is_broken.clone())?;
        stream.play().ok()?;
        Some(Self { _stream: stream, device: device.id().ok(), is_broken })
    }

    fn is_lost(&self) -> bool {
        // Elsewhere the system moves the stream when the player picks another output.
        let is_replaced = cfg!(windows)
            && cpal::default_host().default_output_device().and_then(|device| device.id().ok())
                != self.device;
        is_replaced || self.is_broken.load(Relaxed)
    }
}

fn build_stream<Sample: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    tap: Tap,
    is_broken: Arc<AtomicBool>,
) -> Option<Stream> {
    let channels = config.channels.max(1);
    let mut mix = vec![0.0; 1024 * usize::from(channels)];
    let fill = move |out: &mut [Sample], _: &cpal::OutputCallbackInfo| {
        for block in out.chunks_mut(mix.len()) {
            tap.fill(&mut mix[..block.len()], channels);
            for (out, &sample) in block.iter_mut().zip(&mix) {
                *out = Sample::from_sample(sample);
            }
        }
    };
    let on_error = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::RealtimeDenied | ErrorKind::DeviceChanged) {
            is_broken.store(true, Relaxed);
        }
    };
    device.build_output_stream(config, fill, on_error, None).ok()
}

/// The cards and sound servers that ALSA could play through, found without asking ALSA.
fn alsa_outlets() -> Vec<PathBuf> {
    let cards = std::fs::read_dir("/dev/snd").into_iter().flatten().flatten();
    let cards = cards.filter(|entry| entry.file_name().to_string_lossy().starts_with("pcm"));
    let runtime = std::env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from);
    let servers = runtime.iter().flat_map(|folder| [folder.join("pipewire-0"), folder.join("pulse/native")]);
    let mut outlets: Vec<_> = cards.map(|entry| entry.path()).chain(servers.filter(|s| s.exists())).collect();
    outlets.sort();
    outlets
}

/// ALSA prints to stderr whenever it fails to open, so it is only asked when there is hope: at once when
/// an outlet appears, ever more rarely while one is there but busy, and never while there is none.
struct Retry {
    outlets: Vec<PathBuf>,
    checks_since_change: u64,
}

impl Retry {
    fn new(outlets: Vec<PathBuf>) -> Self {
        Self { outlets, checks_since_change: 0 }
    }

    fn is_due(&mut self, outlets: Vec<PathBuf>) -> bool {
        if outlets != self.outlets {
            *self = Self::new(outlets);
        }
        self.checks_since_change += 1;
        let checks = self.checks_since_change;
        !self.outlets.is_empty() && checks == 4_u64.pow(checks.ilog(4))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sound_comes_and_goes_with_the_device() {
        let mut keeper = Keeper { connection: None, retry: Retry::new(vec![]) };
        for plugged in
            [None, Some("headset"), None, None, Some("headset"), Some("speakers"), Some("speakers")]
        {
            let outlets = || plugged.into_iter().map(PathBuf::from).collect();
            keeper.check(|device| Some(*device) != plugged, outlets, || plugged);
            assert_eq!(keeper.connection, plugged);
        }
    }

    #[test]
    fn alsa_is_left_alone_until_a_card_appears_then_asked_ever_more_rarely() {
        let mut retry = Retry::new(vec![]);
        assert!((0..1000).all(|_| !retry.is_due(vec![])));
        let tries: Vec<_> = (1..1000).filter(|_| retry.is_due(vec!["card".into()])).collect();
        assert_eq!(tries, [1, 4, 16, 64, 256]);
        assert!(retry.is_due(vec!["card".into(), "headset".into()]));
    }
}
