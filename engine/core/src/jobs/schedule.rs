use super::access::{Access, Job};
use crate::profile::Zone;
use rayon::prelude::*;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Waking another thread costs about this much, so smaller jobs are better run where we are.
const WORTH_A_THREAD_NS: u64 = 40_000;

/// When jobs that could run side by side do so. It never changes the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Parallelism {
    /// When they took long enough, last time, to pay for it.
    #[default]
    WhenWorthIt,
    /// Always, which is what a test of determinism wants.
    Always,
}

/// An ordered list of jobs over the resources of `State`, which may also read those of `Context`.
pub struct Schedule<State, Context = ()> {
    name: &'static str,
    /// No two jobs of a wave conflict, and each comes after every earlier job that it conflicts with.
    waves: Vec<Vec<Entry<State, Context>>>,
    pub parallelism: Parallelism,
}

type Run<State, Context> = Box<dyn Fn(&State, &Context) + Send + Sync>;

struct Entry<State, Context> {
    zone: Zone,
    accesses: Vec<Access>,
    run: Run<State, Context>,
    last_ns: AtomicU64,
}

impl<State: Sync, Context: Sync> Schedule<State, Context> {
    /// Each job is timed as the zone `name.function`.
    pub fn new(name: &'static str) -> Self {
        Self { name, waves: Vec::new(), parallelism: Parallelism::default() }
    }

    /// Adds a job that sees the effects of all before it.
    ///
    /// # Panics
    /// If the job writes a resource that it also takes as another parameter.
    pub fn then<Signature, J: Job<State, Context, Signature>>(mut self, job: J) -> Self {
        let function = std::any::type_name::<J>().rsplit("::").next().unwrap_or_default();
        let accesses = J::accesses();
        for (index, access) in accesses.iter().enumerate() {
            let aliased = accesses[..index].iter().any(|earlier| earlier.conflicts_with(*access));
            assert!(!aliased, "the job `{function}` borrows a resource twice");
        }
        let entry = Entry {
            zone: Zone::named(&format!("{}.{function}", self.name)),
            accesses,
            run: Box::new(move |state, context| run_job(&job, state, context)),
            last_ns: AtomicU64::new(0),
        };
        let blocker =
            self.waves.iter().rposition(|wave| wave.iter().any(|other| entry.conflicts_with(other)));
        let wave = blocker.map_or(0, |wave| wave + 1);
        self.waves.resize_with(self.waves.len().max(wave + 1), Vec::new);
        self.waves[wave].push(entry);
        self
    }

    pub fn run(&self, state: &mut State, context: &Context) {
        let state = &*state;
        for wave in &self.waves {
            let large = wave.iter().filter(|job| job.last_ns.load(Relaxed) > WORTH_A_THREAD_NS).count();
            if (large > 1 && super::thread_count() > 1) || self.parallelism == Parallelism::Always {
                wave.par_iter().with_max_len(1).for_each(|job| job.run(state, context));
            } else {
                wave.iter().for_each(|job| job.run(state, context));
            }
        }
    }
}

/// Its symbol holds the job's name, by which a profiler finds the job even where that has been inlined.
#[inline(never)]
fn run_job<J: Job<State, Context, Signature>, State, Context, Signature>(
    job: &J,
    state: &State,
    context: &Context,
) {
    job.run(state, context);
}

impl<State, Context> Entry<State, Context> {
    fn conflicts_with(&self, other: &Self) -> bool {
        self.accesses.iter().any(|ours| other.accesses.iter().any(|theirs| ours.conflicts_with(*theirs)))
    }

    fn run(&self, state: &State, context: &Context) {
        let timer = self.zone.enter();
        (self.run)(state, context);
        self.last_ns.store(timer.stop().as_nanos() as u64, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{bundle, resources};

    resources! {
        #[derive(Default)]
        struct State { word: String, length: usize, other: u8 }
    }
    resources! {
        struct Context { letter: char }
    }

    fn append(letter: &char, word: &mut String) {
        word.push(*letter);
    }

    fn measure(word: &String, length: &mut usize) {
        *length += word.capacity().min(word.len());
    }

    fn unrelated(other: &mut u8) {
        *other += 1;
    }

    fn schedule() -> Schedule<State, Context> {
        Schedule::new("test").then(append).then(measure).then(unrelated).then(append)
    }

    #[test]
    fn a_job_waits_only_for_those_it_conflicts_with() {
        assert_eq!(schedule().waves.iter().map(Vec::len).collect::<Vec<_>>(), [2, 1, 1]);
    }

    #[test]
    fn parallel_jobs_give_the_serial_result() {
        let schedule = Schedule { parallelism: Parallelism::Always, ..schedule() };
        let mut state = State::default();
        (0..100).for_each(|_| schedule.run(&mut state, &Context { letter: 'x'.into() }));
        assert_eq!(*state.length.read(), (0..100).map(|run| run * 2 + 1).sum::<usize>());
        assert_eq!(*state.other.read(), 100);
    }

    #[test]
    fn a_bundle_reads_and_writes_what_its_fields_do() {
        bundle! {
            struct Pen<'a> { letter: &'a char, word: &'a mut String }
        }
        bundle! {
            struct Desk<'a> { pen: Pen<'a>, strokes: &'a mut u8 }
        }
        fn write(Desk { pen, strokes }: Desk) {
            pen.word.push(*pen.letter);
            *strokes += 1;
        }
        let (schedule, mut state) =
            (Schedule::new("test").then(write).then(measure).then(unrelated), State::default());
        schedule.run(&mut state, &Context { letter: 'x'.into() });
        assert_eq!(schedule.waves.iter().map(Vec::len).collect::<Vec<_>>(), [1, 2]);
        assert_eq!((*state.length.read(), *state.other.read()), (1, 2));
    }

    #[test]
    #[should_panic(expected = "borrows a resource twice")]
    fn a_job_that_would_deadlock_is_refused() {
        fn greedy(_: &u8, _: &mut u8) {}
        Schedule::<State>::new("test").then(greedy);
    }
}
