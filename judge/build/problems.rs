//! Embeds the built-in problems.

pub fn embed(_out: &std::path::Path) -> crate::Result<()> {
    Ok(())
}
