//! By what names and addresses this machine can be reached.

use std::net::{IpAddr, SocketAddr};

use crate::order::Order;

pub(super) fn own_names() -> Vec<String> {
    let name = rustix::system::uname().nodename().to_string_lossy().to_lowercase();
    vec!["localhost".to_owned(), format!("{name}.local"), name]
}

pub fn is_wsl() -> bool {
    rustix::system::uname().release().to_string_lossy().to_lowercase().contains("microsoft")
}

/// At least one, and the likeliest first: a school's network before a container's.
pub fn urls(listening: SocketAddr) -> Vec<String> {
    let (own, mut found) = (listening.ip(), Vec::new());
    if own.is_unspecified() {
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.retain(|it| !it.is_loopback() && !it.is_link_local() && it.ip().is_ipv4());
        interfaces.order_by_key(|it| {
            ["docker", "br-", "virbr", "lo"].iter().any(|kind| it.name.starts_with(kind))
        });
        found.extend(interfaces.iter().map(if_addrs::Interface::ip));
    }
    if found.is_empty() {
        found.push(if own.is_unspecified() { IpAddr::from([127, 0, 0, 1]) } else { own });
    }
    found
        .into_iter()
        .map(|ip| format!("http://{}/", SocketAddr::new(ip, listening.port())))
        .collect()
}
