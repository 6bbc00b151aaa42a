package dev.hotcart.webhooks.http;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hc.client5.http.DnsResolver;
import org.springframework.security.web.util.matcher.IpAddressMatcher;

/**
 * Keeps a webhook out of the shop's own network. The client connects to exactly the addresses that this returns, so a name
 * cannot pass the check and then lead elsewhere.
 */
record PublicAddresses(DnsResolver names) implements DnsResolver {

    static final class NotPublic extends UnknownHostException {}

    /** IANA's special-purpose ranges, multicast, and the address at which Azure serves its machines. */
    private static final List<IpAddressMatcher> SPECIAL_V4 = ranges("""
            0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 168.63.129.16/32 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24
            192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3""");

    private static final IpAddressMatcher GLOBAL_V6 = new IpAddressMatcher("2000::/3");
    /** Within that: examples, and the tunnels that wrap an IPv4 address. */
    private static final List<IpAddressMatcher> SPECIAL_V6 = ranges("2001::/23 2001:db8::/32 2002::/16 3fff::/20");

    static boolean isPublic(InetAddress address) {
        // Without an IPv6 address's zone.
        String text = address.getHostAddress().split("%", 2)[0];
        return address instanceof Inet4Address
                ? SPECIAL_V4.stream().noneMatch(range -> range.matches(text))
                : GLOBAL_V6.matches(text) && SPECIAL_V6.stream().noneMatch(range -> range.matches(text));
    }

    @Override
    public InetAddress[] resolve(String host) throws UnknownHostException {
        InetAddress[] allowed =
                Stream.of(names.resolve(host)).filter(PublicAddresses::isPublic).toArray(InetAddress[]::new);
        if (allowed.length == 0) {
            throw new NotPublic();
        }
        return allowed;
    }

    @Override
    public String resolveCanonicalHostname(String host) {
        return host;
    }

    private static List<IpAddressMatcher> ranges(String list) {
        return Stream.of(list.split("\\s+")).map(IpAddressMatcher::new).toList();
    }
}
