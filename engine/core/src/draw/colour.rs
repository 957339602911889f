use glam::{Vec3, Vec4};
use serde::Deserialize;

/// RGBA with straight alpha. Data files write it as `"#rrggbb"` or `"#rrggbbaa"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const WHITE: Self = Self([255; 4]);

    pub const fn opaque([r, g, b]: [u8; 3]) -> Self {
        Self([r, g, b, 255])
    }

    pub fn faded(self, opacity: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r, g, b, (f32::from(a) * opacity.clamp(0.0, 1.0) + 0.5) as u8])
    }

    /// `share` of the way to another.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (ours, theirs) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (ours + (theirs - ours) * share.clamp(0.0, 1.0)) as u8
        }))
    }

    pub fn rgba(self) -> Vec4 {
        Vec4::from(self.0.map(f32::from)) / 255.0
    }

    pub fn rgb(self) -> Vec3 {
        self.rgba().truncate()
    }

    pub fn premultiplied(self) -> [u8; 4] {
        let [r, g, b, a] = self.0;
        [r, g, b, 255].map(|channel| ((u16::from(channel) * u16::from(a) + 127) / 255) as u8)
    }
}

impl Default for Colour {
    fn default() -> Self {
        Self::WHITE
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.bytes().all(|d| d.is_ascii_hexdigit()));
        match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((6, Ok(rgb))) => Ok(Self((rgb << 8 | 0xff).to_be_bytes())),
            Some((8, Ok(rgba))) => Ok(Self(rgba.to_be_bytes())),
            _ => Err(format!("`{text}` is not a colour such as \"#ffd700\"")),
        }
    }
}
