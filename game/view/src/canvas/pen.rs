//! The pen that paints text, pictures, frames and controls on the canvas.

use super::POINTS_PER_UNIT;
use crate::chart::Swatches;
use crate::interface::{Control, Device, Interface};
use crate::kit::{Family, Hue, Pic, numeral, sprite_of};
use crate::scene::Scene;
use crate::{Action, Kit};
use ecow::EcoString;
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::draw::{Colour, Layer, Sprite, SpriteId};
use kosa_ui::{Align, Face, Hotspots, Painter, Slices, TextStyle};
use smallvec::SmallVec;
use std::ops::{Deref, DerefMut};
use zetev_content::{Coins, Id, Picture};

const HEAVY: Face = Face(0);
const BOLD: Face = Face(1);
const KEY_HEIGHT: f32 = 24.0;
const SMALLEST_STITCHED: Vec2 = Vec2::new(100.0, 34.0);
const TIP_WIDTH: f32 = 300.0;

/// A picture whose middle stretches.
#[derive(Clone, Copy)]
pub(crate) enum Frame {
    Panel,
    Button { is_on: bool },
    Tip,
    Key,
    Note,
}

pub(crate) struct Pen<'a> {
    pub(super) painter: Painter<'a>,
    pub(crate) kit: &'a Kit,
    pub(crate) ui: &'a Interface,
    pub(crate) screen: Rect,
    /// Set once a panel is down, so that hints are written in ink.
    pub(crate) is_on_paper: bool,
    pub(crate) swatches: &'a mut Swatches,
    pub(super) hotspots: &'a mut Hotspots<Control>,
    pub(super) was_pointer_on_control: bool,
}

impl<'a> Deref for Pen<'a> {
    type Target = Painter<'a>;

    fn deref(&self) -> &Painter<'a> {
        &self.painter
    }
}

impl DerefMut for Pen<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.painter
    }
}

impl<'a> Pen<'a> {
    /// Heavy, centred and outlined: legible over anything.
    pub(crate) fn loud(&self, size: f32, hue: Hue) -> TextStyle {
        let outline = Some(((size / 9.0).min(3.0), self.kit.hue(Hue::Ink)));
        TextStyle { face: HEAVY, size, colour: self.kit.hue(hue), outline, align: Align::Centre }
    }

    /// For paper and panels.
    pub(crate) fn plain(&self, size: f32, hue: Hue) -> TextStyle {
        TextStyle { face: BOLD, outline: None, ..self.loud(size, hue) }
    }

    /// Where a point of the scene is on the canvas.
    pub(crate) fn over(&self, scene: &Scene, point: Vec2) -> Vec2 {
        scene.camera.to_screen(point) / self.px_per_point
    }

    pub(crate) fn pic(&mut self, pic: Pic, at: Vec2, scale: f32) {
        self.painter.picture(self.kit.sprite(pic), at, scale);
    }

    pub(crate) fn icon(&mut self, picture: Id<Picture>, at: Vec2, scale: f32) {
        self.painter.picture(sprite_of(picture), at, scale);
    }

    /// A picture of any size, made as large as fits in `room` but no larger than `most`.
    pub(crate) fn fit(&self, picture: Id<Picture>, room: Rect, most: f32) -> Sprite {
        let bounds = self.kit.art.bounds(picture);
        let scale = (room.size() / POINTS_PER_UNIT / bounds.size()).min_element().min(most);
        Sprite::new(sprite_of(picture), Layer::Ui, room.centre() - bounds.centre() * scale * POINTS_PER_UNIT)
            .scaled(scale)
    }

    pub(crate) fn picture_in(&mut self, picture: Id<Picture>, room: Rect, most: f32) {
        let sprite = self.fit(picture, room, most);
        self.sprite(sprite);
    }

    /// A rectangle of plain colour, cut from the middle of a blot.
    pub(crate) fn wash(&mut self, rect: Rect, colour: Colour) {
        const CUT: f32 = 8.0;
        let (min, max) = (rect.min.max(self.screen.min), rect.max.min(self.screen.max));
        if colour.rgba().w > 0.0 && min.cmplt(max).all() {
            let blot = Sprite::new(self.kit.sprite(Pic::Wash), Layer::Ui, (min + max) / 2.0)
                .clipped(Rect::centred(Vec2::ZERO, Vec2::splat(CUT)));
            self.sprite(blot.stretched((max - min) / (CUT * POINTS_PER_UNIT)).tinted(colour));
        }
    }

    pub(crate) fn purse(&mut self, at: Vec2, coins: Coins) {
        let style = self.loud(19.0, Hue::Gold);
        self.pic(Pic::UiTag, at, 1.0);
        self.pic(Pic::IconCoin, at - Vec2::X * 42.0, 0.8);
        self.text_within(&numeral(coins.0), at + Vec2::X * 7.0, style, 62.0);
    }

    pub(crate) fn frame(&mut self, frame: Frame, rect: Rect) {
        let (pic, size, corner) = match frame {
            Frame::Panel => (Pic::UiPanel, [440.0, 440.0], [75.0, 75.0]),
            Frame::Button { is_on } => {
                (if is_on { Pic::UiButtonOn } else { Pic::UiButton }, [280.0, 42.0], [30.0, 14.0])
            }
            Frame::Tip => (Pic::UiTip, [120.0, 32.0], [12.0, 12.0]),
            Frame::Key => (Pic::UiKey, [32.0, 26.0], [10.0, 10.0]),
            Frame::Note => (Pic::UiNote, [411.0, 52.0], [60.0, 26.0]),
        };
        self.painter
            .panel(Slices { sprite: self.kit.sprite(pic), size: size.into(), corner: corner.into() }, rect);
    }

    /// One line, made smaller if it would be wider than `width`.
    pub(crate) fn text_within(&mut self, text: &str, at: Vec2, style: TextStyle, width: f32) {
        let style = self.fitted(text, style, width);
        self.text(text, at, style);
    }

    /// A centred line on a dark ground, for what must be read over a busy scene.
    pub(crate) fn plaque(&mut self, text: &str, at: Vec2, style: TextStyle, width: f32) {
        let style = self.fitted(text, style, width);
        let size = Vec2::new(self.text_width(text, style) + 28.0, style.size + 12.0);
        if !text.is_empty() {
            self.frame(Frame::Tip, Rect::centred(at, size));
        }
        self.text(text, at, style);
    }

    /// Makes a place pressable. Returns whether it has the focus in a menu, or the pointer in play.
    pub(crate) fn control(&mut self, rect: Rect, control: Control) -> bool {
        let (pixels, is_first) = (self.to_pixels(rect), self.hotspots.first().is_none());
        self.hotspots.add(pixels, control);
        if self.ui.is_in_menu() {
            self.ui.focus.map_or(is_first, |focus| control.stands_for(focus))
        } else {
            self.is_pointed(rect)
        }
    }

    /// Makes a place pressable by the pointer alone, for what other devices have a button for.
    pub(crate) fn pointer_control(&mut self, rect: Rect, control: Control) {
        if self.is_pointed(rect) {
            self.control(rect, control);
        }
    }

    pub(crate) fn place_of(&self, control: Control) -> Option<Rect> {
        self.hotspots
            .place_of(control)
            .map(|rect| Rect { min: rect.min / self.px_per_point, max: rect.max / self.px_per_point })
    }

    /// The action with which the player's device presses things.
    pub(crate) fn acting(&self) -> Action {
        if self.ui.device == Device::Mouse { Action::Point } else { Action::Interact }
    }

    /// Lines one below the other, from `at`. Returns where the next would be.
    pub(crate) fn paragraph(&mut self, lines: &[&str], at: Vec2, style: TextStyle) -> f32 {
        let leading = (style.size * 1.3).round();
        lines
            .iter()
            .zip(0_u8..)
            .for_each(|(line, index)| self.text(line, at + Vec2::Y * f32::from(index) * leading, style));
        at.y + lines.len() as f32 * leading
    }

    /// The picture of a listed save, if it has one.
    pub(crate) fn thumbnail(&mut self, index: usize, rect: Rect) {
        if let Some(image) = &self.ui.saves[index].thumbnail {
            let scale = rect.size() / Vec2::new(image.width as f32, image.height as f32) * image.px_per_unit
                / POINTS_PER_UNIT;
            let sprite =
                Sprite::new(SpriteId(self.kit.art.sprite_count() + index as u32), Layer::Ui, rect.min);
            self.sprite(sprite.stretched(scale));
        }
    }

    pub(crate) fn is_pointed(&self, rect: Rect) -> bool {
        self.ui.device == Device::Mouse && self.to_pixels(rect).contains(self.ui.pointer)
    }

    pub(crate) fn is_pointer_on_control(&self) -> bool {
        self.ui.device == Device::Mouse
            && (self.hotspots.at(self.ui.pointer).is_some() || self.was_pointer_on_control)
    }

    /// Paints the plank of a button, and returns the style for what is written on it.
    pub(crate) fn plank(&mut self, rect: Rect, control: Control) -> TextStyle {
        let is_on = self.control(rect, control);
        // A small plank has no room for the stitching that marks the focus.
        let is_small = rect.size().cmplt(SMALLEST_STITCHED).any();
        self.frame(if is_on && is_small { Frame::Key } else { Frame::Button { is_on } }, rect);
        self.plain(18.0, if is_on { Hue::Ink } else { Hue::White })
    }

    /// Returns whether it has the focus.
    pub(crate) fn button(&mut self, rect: Rect, control: Control, label: &str) -> bool {
        let style = self.plank(rect, control);
        self.text_within(
            label,
            rect.centre(),
            style,
            (rect.size().x - 50.0).max(rect.size().x * 0.74).max(34.0),
        );
        style.colour == self.kit.hue(Hue::Ink)
    }

    /// What the player calls an action's button, on a gamepad or off it.
    pub(crate) fn button_name(&self, action: Action, on_gamepad: bool) -> Option<EcoString> {
        let name = self.ui.actions.label(action, on_gamepad)?;
        let worded = self.kit.content.text.find(self.kit.language, Family::Button.key(&name), &[]);
        Some(worded.unwrap_or_else(|| name.to_uppercase()))
    }

    pub(crate) fn key_of(&self, action: Action) -> EcoString {
        self.button_name(action, self.ui.device == Device::Gamepad).unwrap_or_default()
    }

    pub(crate) fn key_width(&mut self, key: &str) -> f32 {
        let style = self.plain(13.0, Hue::Ink);
        (self.text_width(key, style) + 14.0).max(KEY_HEIGHT + 2.0)
    }

    /// A key cap whose left edge is at `at`.
    pub(crate) fn key(&mut self, key: &str, at: Vec2) {
        let (size, style) = (Vec2::new(self.key_width(key), KEY_HEIGHT), self.plain(13.0, Hue::Ink));
        let cap = Rect::sized(at - Vec2::Y * size.y / 2.0, size);
        self.frame(Frame::Key, cap);
        self.text(key, cap.centre() - Vec2::Y, style);
    }

    /// A key cap and what it does. Returns where they are.
    pub(crate) fn hint(&mut self, key: &str, text: &str, at: Vec2, align: Align) -> Rect {
        let style = if self.is_on_paper { self.plain(16.0, Hue::Ink) } else { self.loud(15.0, Hue::White) }
            .aligned(Align::Left);
        let key_width = self.key_width(key) + 6.0;
        let width = key_width + self.text_width(text, style);
        let left = at - Vec2::X * width * f32::from(align as u8) / 2.0;
        self.key(key, left);
        self.text(text, left + Vec2::X * key_width, style);
        Rect::sized(left - Vec2::Y * KEY_HEIGHT / 2.0, Vec2::new(width, KEY_HEIGHT))
    }

    /// A heading and wrapped text in a small box, which stands on `foot` and stays on screen.
    pub(crate) fn tip(&mut self, heading: &str, body: &str, foot: Vec2) {
        let styles = [self.plain(16.0, Hue::Gold), self.plain(14.0, Hue::White)];
        let headings = self.wrap(heading, styles[0], TIP_WIDTH).into_iter().map(|line| (line, styles[0]));
        let lines: SmallVec<[_; 8]> = headings
            .chain(self.wrap(body, styles[1], TIP_WIDTH).into_iter().map(|line| (line, styles[1])))
            .collect();
        let width = lines.iter().map(|(line, style)| self.text_width(line, *style)).fold(0.0, f32::max);
        let size = Vec2::new(width + 28.0, lines.len() as f32 * 19.0 + 14.0);
        let room = Rect { min: Vec2::splat(4.0), max: self.screen.max - size - 4.0 };
        let rect = Rect::sized(room.nearest(foot - Vec2::new(size.x / 2.0, size.y)), size);
        self.frame(Frame::Tip, rect);
        for (index, (line, style)) in lines.into_iter().enumerate() {
            self.text(line, Vec2::new(rect.centre().x, rect.min.y + 16.0 + index as f32 * 19.0), style);
        }
    }
}
