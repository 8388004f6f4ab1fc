//! The choices of the filters' menus, for the Games page and the explorer.

use wuziqi_core::board::BoardStyle;
use wuziqi_core::library::{Origin, ResultFilter};
use wuziqi_core::text::Text;
use wuziqi_rules::Color;

use crate::layout::menus;

/// The value and the name of each choice of a menu.
pub type Options = Vec<(String, String)>;

pub fn colors(text: &Text) -> Options {
    Color::ALL.map(|color| (color.to_string(), text.color(color, BoardStyle::Stones))).into()
}

pub fn levels(text: &Text) -> Options {
    (0..).map(|number: u8| number.to_string()).zip(menus::levels(text)).collect()
}

pub fn results(text: &Text) -> Options {
    ResultFilter::ALL.map(|result| (result.name().into(), text.result_filter(result))).into()
}

pub fn sources(text: &Text) -> Options {
    Origin::ALL.map(|origin| (origin.name().into(), text.origin(origin))).into()
}
