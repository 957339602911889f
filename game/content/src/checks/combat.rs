//! The bounds of enemies, moves and spells.

use super::{Checker, within};
use crate::*;

/// An enemy's move of fewer ticks would land before it could be read.
const FAIR_TICKS: u16 = 40;

impl Checker<'_> {
    pub(super) fn combat(&mut self) {
        let content = self.content;
        self.each(
            &content.enemies,
            "needs `hp` of 1 to 100000, and other figures of 0 to 400",
            |_, enemy| {
                let own = enemy.traits.iter().map(|own| match *own {
                    Trait::Skittish(figure)
                    | Trait::Armoured(figure)
                    | Trait::Regenerates(figure)
                    | Trait::Thorny(figure) => figure,
                    _ => 0.0,
                });
                let figures: Vec<_> = own.chain([enemy.damage, enemy.speed, enemy.radius]).collect();
                within(1.0, 1e5, &[enemy.hp]) && within(0.0, 400.0, &figures)
            },
        );
        self.each(
            &content.enemies,
            "splits into something that splits, or throws further than 400",
            |_, enemy| match enemy.knack {
                Some(Knack::Splits(part, _)) => {
                    !matches!(content.enemies[part].knack, Some(Knack::Splits(..)))
                }
                Some(Knack::Throws(range)) => within(0.0, 400.0, &[range]),
                _ => true,
            },
        );
        let complaint =
            format!("has more than {} moves, or one of fewer than {FAIR_TICKS} `ticks`", Enemy::MOST_MOVES);
        self.each(&content.enemies, &complaint, |_, enemy| {
            let mut moves = enemy.repertoire(usize::MAX);
            moves.clone().count() <= Enemy::MOST_MOVES
                && moves.all(|id| content.moves[id].ticks >= FAIR_TICKS)
        });
        self.each(
            &content.enemies,
            "needs phases whose `below` falls from 1 to 0, with a `pace` of 0.5 to 3",
            |_, enemy| {
                enemy.phases().is_sorted_by(|a, b| a.below > b.below)
                    && enemy
                        .phases()
                        .iter()
                        .all(|phase| within(0.0, 1.0, &[phase.below]) && within(0.5, 3.0, &[phase.pace]))
            },
        );
        self.each(
            &content.enemies,
            "is a boss, and needs the messages `enemy-<its name>-title`, `-tactic` and `-gear`",
            |id, enemy| {
                let has = |part| content.text.has(&format!("enemy-{}-{part}", content.enemies.name(id)));
                enemy.boss.is_none() || ["title", "tactic", "gear"].into_iter().all(has)
            },
        );
        self.each(
            &content.moves,
            "needs `ticks` of 8 or more, a `power` of 0 to 20, and other figures of 0 to 1000",
            |_, own| {
                let figures = own.does.all().iter().flat_map(|form| match *form {
                    Form::Sweep(radius, degrees) => [radius, degrees],
                    Form::Lunge(figure)
                    | Form::Leap(figure)
                    | Form::Shoot(_, _, figure, _)
                    | Form::Rain(.., figure)
                    | Form::Summon(.., figure)
                    | Form::Recover(figure)
                    | Form::Mend(figure) => [figure; 2],
                    Form::Row(..) | Form::Drop(_) | Form::Rally | Form::Blink | Form::Burst => [0.0; 2],
                });
                let figures: Vec<_> = figures.chain([own.range, own.least]).collect();
                own.ticks >= 8
                    && within(0.0, 20.0, &[own.power, own.sting.shove, own.sting.drains])
                    && within(0.0, 1e3, &figures)
            },
        );
        self.each(&content.moves, "shoots what does not fly, or sets down what does", |_, own| {
            let flies = |spell: Id<Spell>| matches!(content.spells[spell].motion, Motion::Flies(_));
            own.does
                .all()
                .iter()
                .all(|form| form.spell().is_none_or(|spell| flies(spell) == matches!(form, Form::Shoot(..))))
        });
        self.each(
            &content.spells,
            "needs a `radius` of 1 to 400, a speed of 30 to 1200 and a `power` of 0 to 20",
            |_, spell| {
                let speed = if let Motion::Flies(speed) = spell.motion { speed } else { 30.0 };
                within(1.0, 400.0, &[spell.radius])
                    && within(30.0, 1200.0, &[speed])
                    && within(0.0, 20.0, &[spell.power, spell.sting.shove, spell.sting.drains])
            },
        );
        self.each(&content.spells, "leaves a spell that leaves another", |_, spell| {
            spell.then.is_none_or(|next| content.spells[next].then.is_none())
        });
        self.each(
            &content.characters,
            "needs a brawler's `hp` and `damage` of 1 to 10000",
            |_, character| {
                character
                    .brawler
                    .as_ref()
                    .is_none_or(|brawler| within(1.0, 1e4, &[brawler.hp, brawler.damage]))
            },
        );
    }
}
