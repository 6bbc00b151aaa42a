package dev.hotcart.webhooks.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.UnknownHostException;
import org.apache.hc.client5.http.impl.InMemoryDnsResolver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing here is looked up or connected to. */
class PublicAddressesTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0.0.0",
                "10.1.2.3",
                "100.64.0.1",
                "127.0.0.1",
                "127.255.255.254",
                "169.254.0.1",
                "172.16.0.1",
                "172.31.255.255",
                "192.0.0.8",
                "192.168.1.1",
                "198.19.0.1",
                "224.0.0.1",
                "255.255.255.255",
                "::",
                "::1",
                "::ffff:10.0.0.1",
                "::10.0.0.1",
                "64:ff9b::a00:1",
                "2001::1",
                "2001:db8::1",
                "2002:a00:1::",
                "fc00::1",
                "fd12::1",
                "fe80::1%1",
                "ff02::1"
            })
    void specialAddressesAreNotPublic(String address) {
        assertThat(PublicAddresses.isPublic(InetAddress.ofLiteral(address))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "9.255.255.255",
                "11.0.0.0",
                "100.128.0.0",
                "172.15.255.255",
                "172.32.0.0",
                "223.255.255.255",
                "2001:200::1",
                "2a00::1"
            })
    void theirNeighboursAre(String address) {
        assertThat(PublicAddresses.isPublic(InetAddress.ofLiteral(address))).isTrue();
    }

    @Test
    void aNameIsJudgedByWhatItLeadsToEachTime() throws UnknownHostException {
        InMemoryDnsResolver names = new InMemoryDnsResolver();
        PublicAddresses guard = new PublicAddresses(names);
        InetAddress outside = InetAddress.ofLiteral("11.0.0.1");
        InetAddress inside = InetAddress.ofLiteral("10.0.0.1");

        names.add("erp.example", inside, outside);
        assertThat(guard.resolve("erp.example")).containsExactly(outside);

        names.add("erp.example", inside);
        assertThatThrownBy(() -> guard.resolve("erp.example", 443)).isInstanceOf(PublicAddresses.NotPublic.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            http://erp.example/         | must begin with https://
            erp.example/hook            | must begin with https://
            https:///hook               | must have a host
            https://erp.example:70000/  | no port outside
            https://erp.example/a b     | is no URL
            https://me:pw@erp.example/  | no user or password
            https://10.0.0.1/           | public address
            https://2130706433/         | public address
            https://[::1]:8443/         | public address
            https://LocalHost./         | public address
            """)
    void aUrlThatCannotWorkIsRefusedWithItsCause(String url, String cause) {
        assertThat(UrlRule.faultOf(url, false)).get().asString().contains(cause);
    }

    @Test
    void onlyTheDemoTakesPlainHttpOnLoopback() {
        assertThat(UrlRule.faultOf("https://erp.example:8443/hook?shop=1", false))
                .isEmpty();
        assertThat(UrlRule.faultOf("http://127.0.0.1:9000/", true)).isEmpty();
        assertThat(UrlRule.faultOf("ftp://127.0.0.1/", true)).isPresent();
    }
}
