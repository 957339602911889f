use crossbeam::channel::{Receiver, Sender, unbounded};
use std::sync::Arc;

/// Computes a pure function ahead of need, on a thread of its own.
///
/// A result enters the simulation only when [`Background::take`] asks for it, and that waits for a late
/// one, so how fast the thread runs can never change the game.
pub struct Background<Request, Output> {
    compute: Arc<dyn Fn(Request) -> Output + Send + Sync>,
    requests: Sender<Request>,
    results: Receiver<(Request, Output)>,
    under_way: Vec<Request>,
    ready: Vec<(Request, Output)>,
}

impl<Request: Copy + PartialEq + Send + 'static, Output: Send + 'static> Background<Request, Output> {
    pub fn new(name: &'static str, compute: impl Fn(Request) -> Output + Send + Sync + 'static) -> Self {
        let compute: Arc<dyn Fn(Request) -> Output + Send + Sync> = Arc::new(compute);
        let (requests, inbox) = unbounded();
        let (outbox, results) = unbounded();
        let work = Arc::clone(&compute);
        // Without the thread the channels close, and `take` does the work itself.
        let _detached = std::thread::Builder::new().name(name.into()).spawn(move || {
            crate::profile::name_thread(name);
            inbox.iter().try_for_each(|request| outbox.send((request, work(request))).ok())
        });
        Self { compute, requests, results, under_way: Vec::new(), ready: Vec::new() }
    }

    /// Starts on `request`, unless that has been done.
    pub fn prepare(&mut self, request: Request) {
        let known = self.under_way.contains(&request) || self.ready.iter().any(|(done, _)| *done == request);
        if !known && self.requests.send(request).is_ok() {
            self.under_way.push(request);
        }
    }

    pub fn take(&mut self, request: Request) -> Output {
        while self.under_way.contains(&request) {
            let Ok(result) = self.results.recv() else { break };
            self.under_way.retain(|pending| *pending != result.0);
            self.ready.push(result);
        }
        match self.ready.iter().position(|(done, _)| *done == request) {
            Some(index) => self.ready.swap_remove(index).1,
            None => (self.compute)(request),
        }
    }

    /// Drops finished results that will not be wanted after all.
    pub fn retain(&mut self, wanted: impl Fn(Request) -> bool) {
        for result in self.results.try_iter() {
            self.under_way.retain(|pending| *pending != result.0);
            self.ready.push(result);
        }
        self.ready.retain(|(request, _)| wanted(*request));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prepared_work_comes_from_the_thread_and_other_work_is_done_at_once() {
        let mut squares = Background::new("squares", |n: u32| (n * n, std::thread::current().id()));
        (1..5).for_each(|n| squares.prepare(n));
        let here = std::thread::current().id();
        assert!(matches!(squares.take(3), (9, thread) if thread != here));
        assert_eq!(squares.take(7), (49, here));
    }
}
