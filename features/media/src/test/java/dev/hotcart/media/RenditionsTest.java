package dev.hotcart.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenditionsTest {
    @ParameterizedTest
    @CsvSource({"1, 80, 40, 0, 0", "3, 80, 40, 79, 39", "6, 40, 80, 39, 0", "8, 40, 80, 0, 79"})
    void aPhonesPhotoComesOutUprightAndWithoutItsPlace(int orientation, int width, int height, int redX, int redY)
            throws IOException {
        byte[] photo = Pictures.fromAPhone(Pictures.of("jpeg", 80, 40), orientation, "53.96N 1.08W");

        byte[] served = Renditions.of(photo).bySize().get(1600);

        BufferedImage picture = Pictures.read(served);
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(width, height);
        assertThat(new Color(picture.getRGB(redX, redY)).getRed()).isGreaterThan(200);
        assertThat(new String(served, StandardCharsets.ISO_8859_1)).doesNotContain("Exif", "53.96N");
    }

    @Test
    void eachSizeBoundsTheLongestSideAndNoneEnlarges() throws IOException {
        Map<Integer, byte[]> bySize =
                Renditions.of(Pictures.of("png", 500, 1000)).bySize();

        assertThat(Pictures.read(bySize.get(400)).getHeight()).isEqualTo(400);
        assertThat(Pictures.read(bySize.get(800)).getWidth()).isEqualTo(400);
        assertThat(Pictures.read(bySize.get(1600)).getHeight()).isEqualTo(1000);
    }

    @Test
    void aLogoStaysSeeThrough() throws IOException {
        Renditions logo = Renditions.of(Pictures.encode(new BufferedImage(9, 9, BufferedImage.TYPE_INT_ARGB), "png"));

        assertThat(logo.type()).isEqualTo("image/png");
        assertThat(Pictures.read(logo.bySize().get(400)).getRGB(4, 4) >>> 24).isZero();
    }

    @Test
    void aSmallFileWithTooManyPixelsIsRefused() {
        byte[] bomb = Pictures.encode(new BufferedImage(8000, 8000, BufferedImage.TYPE_BYTE_BINARY), "png");

        assertThatThrownBy(() -> Renditions.of(bomb)).hasMessageContaining("8000 × 8000 pixels");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpeg", "png"})
    void aFileThatWasCutShortIsRefused(String format) {
        byte[] whole = Pictures.of(format, 900, 900);

        assertThatThrownBy(() -> Renditions.of(Arrays.copyOf(whole, whole.length / 2)))
                .hasMessageContaining("cut short");
    }
}
