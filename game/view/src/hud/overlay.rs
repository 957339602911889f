//! The F3 overlay: each zone against its budget.

use crate::canvas::{Canvas, Frame};
use crate::interface::Interface;
use crate::kit::{Hue, Say};
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::profile::ZoneReport;
use kosa_ui::Align;
use zetev_content::Argument;

const CORNER: Vec2 = Vec2::new(8.0, 132.0);
const WIDTH: f32 = 340.0;
const LINE: f32 = 16.0;
const MOST_ZONES: usize = 24;
/// A zone that takes less than this is not worth a line, unless it has broken its budget.
const NOTABLE_MS: f32 = 0.02;

/// How the last frames went.
#[derive(Clone, Debug, Default)]
pub struct Vitals {
    pub frames_per_second: f32,
    pub adapter: String,
    pub draw_calls: u32,
    pub sprites: u32,
    pub zones: Vec<ZoneReport>,
}

pub(crate) fn show_overlay(interface: &Interface, vitals: &Vitals, canvas: &mut Canvas) {
    if !interface.shows_overlay {
        return;
    }
    let mut pen = canvas.pen(interface);
    let mut zones: Vec<_> = vitals
        .zones
        .iter()
        .filter(|zone| zone.overrun_ms.is_some() || zone.average_ms >= NOTABLE_MS)
        .collect();
    zones.sort_by(|a, b| {
        b.overrun_ms.is_some().cmp(&a.overrun_ms.is_some()).then(b.average_ms.total_cmp(&a.average_ms))
    });
    zones.truncate(MOST_ZONES);
    zones.sort_by_key(|zone| zone.name);

    let (kit, style) = (pen.kit, pen.plain(12.0, Hue::White).aligned(Align::Left));
    let at = |x: f32, line: usize| CORNER + Vec2::new(x, 16.0 + line as f32 * LINE);
    pen.frame(Frame::Tip, Rect::sized(CORNER, Vec2::new(WIDTH, (zones.len() + 4) as f32 * LINE)));
    let figures = [
        ("fps", vitals.frames_per_second.round() as u32),
        ("draws", vitals.draw_calls),
        ("sprites", vitals.sprites),
    ];
    let summary =
        kit.say_with(Say::OverlayFrame, &figures.map(|(name, figure)| (name, Argument::Count(figure))));
    pen.text(&summary, at(14.0, 0), style.coloured(kit.hue(Hue::Gold)));
    pen.text_within(&vitals.adapter, at(14.0, 1), style.coloured(kit.hue(Hue::Ash)), WIDTH - 28.0);

    let mut row = |line: usize, name: &str, figures: [&str; 3], hue| {
        let style = style.coloured(kit.hue(hue));
        pen.text(name, at(14.0, line), style);
        figures
            .into_iter()
            .zip([210.0, 268.0, 326.0])
            .for_each(|(figure, x)| pen.text(figure, at(x, line), style.aligned(Align::Right)));
    };
    let headings =
        [Say::OverlayAverage, Say::OverlayBudget, Say::OverlayOverrun].map(|heading| kit.say(heading));
    row(2, "", headings.each_ref().map(|heading| &**heading), Hue::Paper);
    for (line, zone) in (3..).zip(zones) {
        let figures = [Some(zone.average_ms), zone.budget_ms, zone.overrun_ms]
            .map(|ms| ms.map(|ms| format!("{ms:.2}")).unwrap_or_default());
        row(
            line,
            zone.name,
            figures.each_ref().map(String::as_str),
            if zone.overrun_ms.is_some() { Hue::Fire } else { Hue::White },
        );
    }
}
