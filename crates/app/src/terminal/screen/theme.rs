//! Colours and glyphs. Text keeps the terminal's own colours, so light and dark both work.

use std::env;

use ratatui::style::{Color as Ink, Modifier, Style};
use wuziqi_core::board::BoardStyle;
use wuziqi_rules::Color;

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Monochrome,
    Indexed,
    TrueColor,
}

/// A colour as RGB, and the nearest of the 256 indexed ones.
#[derive(Clone, Copy)]
struct Paint(u32, u8);

const WOOD: Paint = Paint(0xcf_a2_5c, 179);
const WOOD_SHADE: Paint = Paint(0xa3_7c_42, 137);
const WOOD_LINE: Paint = Paint(0x85_60_2c, 94);
const WOOD_LABEL: Paint = Paint(0x4a_33_12, 235);
const PAPER: Paint = Paint(0xf6_f1_e7, 230);
const PAPER_SHADE: Paint = Paint(0xcf_c8_ba, 251);
const PAPER_LINE: Paint = Paint(0xa8_9d_88, 144);
const BLACK: Paint = Paint(0x10_10_14, 16);
const WHITE: Paint = Paint(0xff_ff_ff, 231);
const ACCENT: Paint = Paint(0x1f_7a_5a, 29);
const ACCENT_TEXT: Paint = Paint(0x2f_a0_78, 35);
const ACCENT_WASH: Paint = Paint(0x62_b0_88, 72);
const ACCENT_TINT: Paint = Paint(0xb9_e2_cc, 151);
const RED: Paint = Paint(0xb0_28_14, 124);
const RED_TEXT: Paint = Paint(0xe0_5a_40, 167);
const RED_WASH: Paint = Paint(0xe0_7c_62, 173);
const RED_TINT: Paint = Paint(0xf6_c8_ba, 217);

impl Theme {
    pub fn from_environment() -> Theme {
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Theme::Monochrome
        } else if env::var("COLORTERM").is_ok_and(|value| value == "truecolor" || value == "24bit")
        {
            Theme::TrueColor
        } else {
            Theme::Indexed
        }
    }

    /// The glyph of a stone. Without colour, its shape has to tell the two apart.
    pub fn stone_glyph(self, color: Color, style: BoardStyle) -> &'static str {
        match (style, color) {
            (BoardStyle::Marks, Color::Black) => "X",
            (BoardStyle::Marks, Color::White) => "O",
            (BoardStyle::Stones, Color::White) if self == Theme::Monochrome => "○",
            (BoardStyle::Stones, _) => "●",
        }
    }

    pub fn stone(self, color: Color, style: BoardStyle) -> Style {
        let paint = match (style, color) {
            (_, Color::Black) => BLACK,
            (BoardStyle::Stones, Color::White) => WHITE,
            (BoardStyle::Marks, Color::White) => RED,
        };
        self.ink(paint).not_dim().bold()
    }

    pub fn surface(self, style: BoardStyle) -> Style {
        self.fill(if style == BoardStyle::Stones { WOOD } else { PAPER })
    }

    /// Behind points that may not be played.
    pub fn shade(self, style: BoardStyle) -> Style {
        self.fill(if style == BoardStyle::Stones { WOOD_SHADE } else { PAPER_SHADE })
    }

    pub fn grid(self, style: BoardStyle) -> Style {
        let paint = if style == BoardStyle::Stones { WOOD_LINE } else { PAPER_LINE };
        self.or_without_color(self.ink(paint), Modifier::DIM)
    }

    /// Coordinates and star points.
    pub fn label(self) -> Style {
        self.ink(WOOD_LABEL).not_dim()
    }

    /// The cursor's brackets.
    pub fn cursor(self) -> Style {
        self.ink(BLACK).not_dim().bold()
    }

    /// The last move's brackets, and forbidden points.
    pub fn mark(self) -> Style {
        self.ink(RED).not_dim().bold()
    }

    /// Behind the cursor and the winning line.
    pub fn highlight(self, style: BoardStyle) -> Style {
        let paint = if style == BoardStyle::Stones { ACCENT_WASH } else { ACCENT_TINT };
        self.fill(paint)
    }

    /// Behind the lines of a foul, and a line that does not win.
    pub fn warning_highlight(self, style: BoardStyle) -> Style {
        self.fill(if style == BoardStyle::Stones { RED_WASH } else { RED_TINT })
    }

    pub fn accent(self) -> Style {
        self.ink(ACCENT_TEXT).bold()
    }

    pub fn warning(self) -> Style {
        self.ink(RED_TEXT).bold()
    }

    /// The main button, and the choice that has the focus.
    pub fn button(self) -> Style {
        self.or_without_color(self.ink(WHITE).patch(self.fill(ACCENT)).bold(), Modifier::REVERSED)
    }

    fn or_without_color(self, style: Style, instead: Modifier) -> Style {
        if self == Theme::Monochrome { style.add_modifier(instead) } else { style }
    }

    fn ink(self, paint: Paint) -> Style {
        Style { fg: self.color(paint), ..Style::new() }
    }

    fn fill(self, paint: Paint) -> Style {
        Style { bg: self.color(paint), ..Style::new() }
    }

    fn color(self, Paint(rgb, index): Paint) -> Option<Ink> {
        match self {
            Theme::Monochrome => None,
            Theme::Indexed => Some(Ink::Indexed(index)),
            Theme::TrueColor => Some(Ink::from_u32(rgb)),
        }
    }
}
