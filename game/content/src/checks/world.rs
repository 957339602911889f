//! The checks on the land, and on the ways to cross it.

use super::{Checker, within};
use crate::*;
use kosa_core::draw::Ground;

/// How far from the origin the country's plan may reach, in tiles.
const FURTHEST: f32 = 8192.0;

impl Checker<'_> {
    pub(super) fn world(&mut self) {
        let content = self.content;
        self.names(&content.biomes);
        self.names(&content.finds);
        self.names(&content.planes);
        self.each(
            &content.biomes,
            "needs `per_tile` from 0 to 8, and `scale` from 0.1 to 1.5",
            |_, biome| {
                biome
                    .scatters()
                    .all(|s| within(0.0, 8.0, &[s.per_tile]) && within(0.1, 1.5, &[s.scale.0, s.scale.1]))
            },
        );
        self.each(
            &content.biomes,
            "needs a `lay` and `mist` from 0 to 1, and a `tint` up to 2",
            |_, biome| {
                let Lay { woods, pools, streams, rock, .. } = biome.lay;
                within(0.0, 1.0, &[woods, pools, streams, rock, biome.air.mist])
                    && within(0.0, 2.0, &biome.air.tint.to_array())
            },
        );
        let unpainted = format!("is past the {} that the ground can be painted in", Ground::MOST_PALETTES);
        self.each(&content.biomes, &unpainted, |id, _| id.index() < Ground::MOST_PALETTES);
        self.each(&content.finds, "has a prop more than 140 units from its middle", |_, find| {
            find.props.all().iter().all(|(_, offset)| within(-140.0, 140.0, &offset.to_array()))
        });
        self.each(
            &content.props,
            "offers something, and so needs a message `prop-<its name>`",
            |id, prop| prop.offers.is_none() || content.text.has(&format!("prop-{}", content.props.name(id))),
        );
        self.each(&content.props, "holds its fewest and most the wrong way round", |_, prop| {
            match &prop.offers {
                Some(Offer::Cache { coins, gives }) => {
                    coins.0 <= coins.1
                        && coins.1 <= 1_000_000
                        && gives.iter().all(|(_, fewest, most)| fewest <= most)
                }
                _ => true,
            }
        });
        self.each(&content.props, "leads down into a realm that is not dug", |_, prop| match prop.offers {
            Some(Offer::Descent(plane)) => content.planes[plane].levels() > 0,
            _ => true,
        });
        self.each(
            &content.planes,
            "needs numbers of its own, up to 65535; only the country has 0",
            |id, plane| {
                let numbers = |plane: &Plane| {
                    (u32::from(plane.number), u32::from(plane.number) + u32::from(plane.levels()))
                };
                let (first, last) = numbers(plane);
                let mut others =
                    content.planes.iter().filter(|(other, _)| *other != id).map(|(_, other)| numbers(other));
                last <= u16::MAX.into()
                    && (first == 0) == (plane.shape == Shape::Country)
                    && others.all(|other| other.1 < first || last < other.0)
            },
        );

        let Country { regions, rivers, shore, .. } = &*content.country;
        let courses = rivers.iter().flat_map(|(_, course)| course);
        let points = regions.iter().map(|(_, at)| at).chain(courses).chain(shore.all());
        let figures: Vec<f32> = points.flat_map(|point| point.to_array()).collect();
        let widths: Vec<f32> = rivers.iter().map(|(width, _)| *width).collect();
        self.bound("data/country.ron", &[("rivers", &widths, 2.0, 16.0)]);
        if !within(-FURTHEST, FURTHEST, &figures) {
            self.complain(
                "data/country.ron",
                "regions",
                &format!("every point must be within {FURTHEST} of 0"),
            );
        }
        if !shore.all().is_sorted_by(|a, b| a.x < b.x) {
            self.complain("data/country.ron", "shore", "the shore must run from west to east");
        }
    }

    pub(super) fn travel(&mut self) {
        let transports = &self.content.transports;
        self.names(transports);
        let complaint = "needs speeds from 0 to 720 with one above 0, and `favours` from 0.1 to 5";
        self.each(transports, complaint, |_, transport| {
            transport.mount().is_none_or(|mount| {
                within(0.0, 720.0, &mount.speeds.all())
                    && mount.speeds.all().iter().any(|speed| *speed > 0.0)
                    && mount.favours.iter().all(|(_, factor)| within(0.1, 5.0, &[*factor]))
            })
        });
        self.each(transports, "has a talent or a time out of bounds", |_, transport| {
            match &transport.means {
                Means::Train { hours, .. } => within(0.0, 12.0, &[*hours]),
                Means::Mount(mount) => mount.talents.iter().all(|talent| match talent {
                    Talent::Tramples(damage) => within(0.0, 1e4, &[*damage]),
                    Talent::Borne(share) => within(0.0, 0.1, &[*share]),
                    Talent::Surveys(chunks) => *chunks <= 8,
                    _ => true,
                }),
                Means::Foot | Means::Portals(_) => true,
            }
        });
    }
}
