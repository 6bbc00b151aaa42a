package dev.hotcart.common.mysql;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrimaryDriverTest {
    @Test
    void eachMemberKeepsTheDatabaseAndTheSettings() {
        assertThat(PrimaryDriver.membersOf(
                        "jdbc:mysql://a:3306, [::1]:3307,(host=c,port=3308)/shop?sessionVariables=x=1,y=2"))
                .containsExactly(
                        "jdbc:mysql://a:3306/shop?sessionVariables=x=1,y=2",
                        "jdbc:mysql://[::1]:3307/shop?sessionVariables=x=1,y=2",
                        "jdbc:mysql://(host=c,port=3308)/shop?sessionVariables=x=1,y=2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdbc:mysql://a/shop", "jdbc:mysql:///shop", "jdbc:mysql:loadbalance://a,b/shop"})
    void oneAddressAndConnectorJsOwnModesAreLeftAlone(String url) {
        assertThat(PrimaryDriver.membersOf(url)).containsExactly(url);
    }
}
