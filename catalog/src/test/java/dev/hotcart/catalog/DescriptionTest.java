package dev.hotcart.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.common.Problem;
import org.junit.jupiter.api.Test;

class DescriptionTest {
    @Test
    void aLinkThatIsReopenedInEveryParagraphIsRefused() {
        String html = "<p><a title='" + "a".repeat(32000) + "'>x" + "<p>x".repeat(8000);

        assertThatThrownBy(() -> Description.ofHtml(html))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("never closed");
    }

    @Test
    void longHonestHtmlIsCleaned() {
        Description table = Description.ofHtml(
                "<table>" + "<tr><td class=a>1<td><b>2</b></tr>".repeat(1_400) + "</table><script>x()</script>");

        assertThat(table.isTooLong()).isFalse();
        assertThat(table.text()).startsWith("1 2 1 2").doesNotContain("x()");
    }
}
