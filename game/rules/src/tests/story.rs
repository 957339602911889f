use super::*;
use crate::folk::{Folk, Habit};
use crate::market::Purse;
use crate::prowess::Prowess;
use crate::story::{FLASHBACK_TICKS, Journal, Shown};
use crate::workers::Workers;
use kosa_core::table::Table;
use zetev_content::{Coins, Effect};

impl World {
    pub(super) fn shown(&self) -> Option<Shown> {
        self.read::<Attention>().scene().map(|playing| playing.shown.clone())
    }

    fn line(&self) -> Option<&'static str> {
        if let Some(Shown::Line(line, ..)) = self.shown() {
            Some(RULEBOOK.content.lines.name(line))
        } else {
            None
        }
    }

    pub(super) fn cause(&mut self, effect: Effect) {
        self.cheat(Cheat::Cause(effect));
    }

    /// Goes through all the scenes that are due, and returns what they showed. `answer` picks among so many.
    pub(super) fn hear_out(&mut self, mut answer: impl FnMut(usize) -> usize) -> Vec<Shown> {
        let mut heard = Vec::new();
        while self.shown().is_some() || !self.read::<Journal>().pending.is_empty() {
            let command = match self.shown() {
                Some(Shown::Line(_, _, answers)) if !answers.is_empty() => {
                    Command::Answer(answer(answers.len()) as u8)
                }
                Some(Shown::Credits(_)) => Command::Leave,
                _ => Command::Advance,
            };
            heard.extend(self.shown());
            if let Some(Shown::Flashback(_)) = self.shown() {
                self.wait(FLASHBACK_TICKS);
                continue;
            }
            assert!(heard.len() < 500, "a scene never ended");
            self.step(&[command]);
        }
        heard
    }
}

#[test]
fn the_opening_runs_by_itself_while_the_world_stands_still() {
    let mut world = World::new_story_with_opening(&RULEBOOK, Seed(1));
    let mut lines = Vec::new();
    while let Some(line) = world.line() {
        lines.push(line);
        world.step(&[]);
    }
    lines.dedup();
    assert_eq!((lines.len(), lines[0], world.read::<Clock>().tick.0), (9, "narrator-lab", 1));
}

#[test]
fn answers_branch_and_a_question_cannot_be_skipped() {
    for (answer, next, hope) in [(0, "healer-brave", 0), (1, "healer-honest", 1)] {
        let mut world = new_game(1);
        world.cause(Effect::Play(id("healer")));
        world.step(&[Command::Leave, Command::Advance, Command::Answer(7)]);
        assert_eq!(world.line(), Some("healer-hello"));
        world.step(&[Command::Answer(answer)]);
        assert_eq!(world.line(), Some(next));
        world.step(&[Command::Leave]);
        assert_eq!(
            (world.shown(), world.count("wheat"), world.read::<Prowess>().hope),
            (None, 3, hope),
            "skipping loses no gift"
        );
    }
}

#[test]
fn first_trade_pays_fifty_for_ten_seeds() {
    let mut world = new_game(1);
    world.cause(Effect::Start(id("first_trade")));
    world.carry_out(Intent::Talk(id("trader")));
    [Command::Advance, Command::Answer(2), Command::Advance]
        .into_iter()
        .for_each(|command| world.step(&[command]));
    world.wait(10);
    world.deal(Deal::Buy(stack("wheat_seeds", 10)));
    assert_eq!((world.line(), world.read::<Purse>().0), (Some("trader-paid"), Coins(50)));
}

#[test]
fn a_memory_waits_then_runs_eight_seconds_and_can_be_recalled() {
    let (mut world, clue) = (new_game(1), id("locket"));
    world.step(&[Command::Recall(clue)]);
    assert_eq!(world.shown(), None, "not before it is found");
    world.cause(Effect::Play(id("traveler_locket")));
    world.step(&[Command::Advance]);
    world.wait(2000);
    assert_eq!(world.shown(), Some(Shown::Memory(clue)));
    world.step(&[Command::Advance]);
    world.wait(FLASHBACK_TICKS - 1);
    assert_eq!(world.shown(), Some(Shown::Flashback(clue)));
    world.wait(1);
    world.step(&[Command::Advance]);
    assert!(
        world.read::<Journal>().clues == [clue] && world.read::<Journal>().places.contains(&id("ljubljana"))
    );
    world.step(&[Command::Recall(clue)]);
    assert_eq!(world.shown(), Some(Shown::Flashback(clue)));
    world.wait(FLASHBACK_TICKS);
    assert_eq!((world.shown(), world.read::<Prowess>().hope), (None, 5), "it rewards only once");
}

#[test]
fn a_stray_is_tamed_within_the_cap_and_walks_to_the_farm() {
    let (mut world, stray) = (new_game(1), RULEBOOK.maps.strays[0]);
    let second = stray.moved(glam::Vec2::X * 40.0);
    world.state.folk.get_mut().strays.push(crate::folk::Stray { at: second, weakened: None });
    assert_eq!(world.carry_out(Intent::Tame(stray)), Some(Refusal::TooManyWorkers));
    world.order(whole_plot(), Chores::LABOUR);
    world.wait(3600);
    assert!(RULEBOOK.maps.homestead.contains(world.read::<Workers>().place[1].tile()));
    world.cause(Effect::Experience(100));
    let left = world.read::<crate::folk::Folk>().strays[0].at;
    world.carry_out(Intent::Tame(left));
    assert_eq!((world.read::<Prowess>().level(), world.read::<Workers>().len()), (2, 3));
}

#[test]
fn susi_keeps_up_and_digs_things_up() {
    let mut world = new_game(1);
    world.cause(Effect::Join(id("susi")));
    world.carry_out(Intent::Go(RULEBOOK.maps.place(id("square"))));
    let items =
        |world: &World| world.read::<Pack>().slots.iter().flatten().map(|stack| stack.quantity).sum::<u32>();
    let before = items(&world);
    world.wait(70 * 60);
    assert!(world.read::<Folk>().companion.unwrap().position.distance(world.read::<Kai>().position) < 75.0);
    assert_eq!(items(&world), before + 1);
}

#[test]
fn scenes_that_go_round_in_a_circle_end() {
    let mut assets = assets();
    assets.insert("data/more-scenes.ron", br#"{ "circle": [Goto("circle")] }"#.to_vec());
    let rulebook = Rulebook::load(&assets).unwrap();
    let mut world = World::new_story(&rulebook, Seed(1));
    world.cause(Effect::Play(rulebook.content.find("circle").unwrap()));
    assert_eq!(*world.read::<Attention>(), Attention::World);
}

#[test]
fn susi_barks_at_what_kai_has_not_yet_met() {
    let mut world = new_game(1);
    world.cause(Effect::Join(id("susi")));
    world.cheat(Cheat::Teleport(RULEBOOK.maps.place(id("square"))));
    let habit = |world: &World| world.read::<Folk>().companion.unwrap().habit;
    world.wait(120);
    assert_eq!(habit(&world), Habit::Waiting);
    world.cause(Effect::Spawn(id("basic_zombie"), 1, id("square")));
    assert!(world.endure(|world| habit(world) == Habit::Barking));
}
