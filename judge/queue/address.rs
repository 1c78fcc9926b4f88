//! Where Redis is. The password goes to Redis, and nowhere else.

use percent_encoding::percent_decode_str;
use redis::{Client, IntoConnectionInfo};

use crate::error::{Error, Result};
use crate::message::{Argument, Message, message};

/// As `redis-cli` has it. Unlike an argument, it is hidden from the machine's other users.
const PASSWORD_VARIABLE: &str = "REDISCLI_AUTH";

#[derive(Clone)]
pub struct Address {
    pub(super) client: Client,
    pub(super) has_password: bool,
    /// Without the user and the password.
    pub shown: String,
}

impl Address {
    /// `redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]`.
    pub fn parse(typed: &str) -> Result<Self> {
        let invalid = || Error::usage(message!(queue_address_invalid));
        let (scheme, rest) = typed.trim().split_once("://").ok_or_else(invalid)?;
        if ["rediss", "valkeys"].contains(&scheme) {
            return Err(Error::usage(message!(queue_no_tls)));
        }
        // A URL's parser would take a password with a `/` or a `#` for the host, and show it.
        let (login, place) = rest.rsplit_once('@').unwrap_or(("", rest));
        if !["redis", "valkey"].contains(&scheme) || place.contains(['?', '#']) {
            return Err(invalid());
        }
        let shown = format!("{scheme}://{place}");
        let info = shown.as_str().into_connection_info().map_err(|_| invalid())?;
        let (user, password) = login.split_once(':').unwrap_or(("", login));
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let password = match password {
            "" => std::env::var(PASSWORD_VARIABLE).unwrap_or_default(),
            typed => decoded(typed),
        };
        let mut settings = info.redis_settings().clone();
        if !user.is_empty() {
            settings = settings.set_username(decoded(user));
        }
        if !password.is_empty() {
            settings = settings.set_password(&password);
        }
        let prompt = info.tcp_settings().clone().set_nodelay(true);
        let client = Client::open(info.set_redis_settings(settings).set_tcp_settings(prompt));
        Ok(Self {
            client: client.map_err(|_| invalid())?,
            has_password: !password.is_empty(),
            shown,
        })
    }
}

impl Argument for Address {
    fn to_message(&self) -> Message {
        self.shown.to_message()
    }
}

/// The login and its `@`, if `word` looks like an address. It may have been typed in any place.
pub fn secret_in(word: &str) -> Option<&str> {
    let login = &word[..=word.rfind('@')?];
    Some(login.split_once(':')?.1.trim_start_matches('/'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_may_hold_anything_and_is_never_shown() {
        for (login, user, password) in [
            (":plain", None, "plain"),
            ("bare", None, "bare"),
            ("me:12/3#4?@x:y", Some("me"), "12/3#4?@x:y"),
            (":a%40b%25", None, "a@b%"),
            (":密碼+=", None, "密碼+="),
        ] {
            let typed = format!("redis://{login}@[::1]:7000/2");
            let address = Address::parse(&typed).unwrap();
            let settings = address.client.get_connection_info().redis_settings();
            assert_eq!((settings.username(), settings.password()), (user, Some(password)));
            assert_eq!((&*address.shown, settings.db()), ("redis://[::1]:7000/2", 2));
            assert_eq!(secret_in(&typed), Some(&*format!("{login}@")));
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for typed in ["", "host:6379", "http://host", "redis://", "redis://:pw", "redis://h?pass=x"]
        {
            assert!(Address::parse(typed).is_err(), "{typed}");
        }
    }
}
