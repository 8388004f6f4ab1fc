//! The language of the person at this machine.

use wuziqi_core::text::Language;

/// The language that the operating system is set to, or English.
pub fn system_language() -> Language {
    // `LC_ALL=C` asks for no translation, whatever the settings behind it say.
    let mut tags = sys_locale::get_locales().take_while(|tag| tag != "C" && tag != "POSIX");
    tags.find_map(|tag| tag.parse().ok()).unwrap_or_default()
}
