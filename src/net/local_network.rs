//! This machine's addresses, at which friends might reach it.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// An address that is kept for documentation, and so is reached by the default route.
const FAR_AWAY: (Ipv4Addr, u16) = (Ipv4Addr::new(203, 0, 113, 1), 9);

/// Every IPv4 address of an interface that is up, with the default route's first.
pub fn addresses() -> Vec<Ipv4Addr> {
    let mut addresses = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IpAddr::V4(address) = interface.ip()
            && interface.is_oper_up()
            && !address.is_loopback()
        {
            addresses.push(address);
        }
    }
    let usual = address_of_the_default_route();
    addresses.sort_by_key(|&address| (Some(address.into()) != usual, address.is_link_local()));
    addresses
}

/// Connecting a UDP socket sends nothing. It only makes the system choose a route.
fn address_of_the_default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(FAR_AWAY).ok()?;
    Some(socket.local_addr().ok()?.ip())
}
