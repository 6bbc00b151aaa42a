package dev.hotcart.media;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import dev.hotcart.common.Problem;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.time.Duration;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import net.coobird.thumbnailator.util.exif.ExifUtils;
import net.coobird.thumbnailator.util.exif.Orientation;
import org.springframework.http.HttpStatus;

/** Reads a picture's pixels, in bounded memory and time whatever the file claims. */
final class Decoder {
    record Decoded(BufferedImage pixels, Orientation orientation) {}

    /** WebP's decoder holds the whole picture many times over. The others can skip pixels as they go. */
    private static final Map<String, Integer> MAX_MEGAPIXELS = Map.of("jpeg", 52, "png", 52, "webp", 5);

    private static final int MAX_SIDE = 20_000;
    private static final int MAX_DECODED_SIDE = 3_200;
    private static final Duration MAX_TIME = Duration.ofSeconds(20);

    static {
        ImageIO.scanForPlugins();
        ImageIO.setUseCache(false);
    }

    private Decoder() {}

    static Decoded decode(byte[] file) {
        try (ImageInputStream input = new ByteArrayImageInputStream(file)) {
            ImageReader reader = readerOf(input);
            try {
                reader.setInput(input, true, true);
                return new Decoded(
                        pixelsOf(reader), formatOf(reader).equals("jpeg") ? orientationOf(file) : Orientation.TOP_LEFT);
            } finally {
                reader.dispose();
            }
        } catch (Problem refusal) {
            throw refusal;
        } catch (IOException | RuntimeException _) {
            throw damaged();
        }
    }

    private static ImageReader readerOf(ImageInputStream input) throws IOException {
        Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
        ImageReader reader = readers.hasNext() ? readers.next() : null;
        if (reader == null || !MAX_MEGAPIXELS.containsKey(formatOf(reader))) {
            throw new Problem(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                    "unsupported-media-type",
                    "Send a JPEG, PNG or WebP file itself as the body. Save a HEIC, AVIF, GIF or SVG as one of those first.");
        }
        return reader;
    }

    private static BufferedImage pixelsOf(ImageReader reader) throws IOException {
        int longest = Math.max(reader.getWidth(0), reader.getHeight(0));
        int megapixels = requireNonNull(MAX_MEGAPIXELS.get(formatOf(reader)));
        if (longest > MAX_SIDE || (long) reader.getWidth(0) * reader.getHeight(0) > megapixels * 1_000_000L) {
            throw Problem.unprocessable(
                    "image-too-large",
                    "It has %d × %d pixels. In this format a picture may have %d million, and %d on a side."
                            .formatted(reader.getWidth(0), reader.getHeight(0), megapixels, MAX_SIDE));
        }
        // A JPEG that was cut short would otherwise come out half grey.
        reader.addIIOReadWarningListener((_, warning) -> {
            if (warning.matches("(?is).*(truncated|premature end).*")) {
                throw damaged();
            }
        });
        ImageReadParam every = reader.getDefaultReadParam();
        int step = Math.ceilDiv(longest, MAX_DECODED_SIDE);
        every.setSourceSubsampling(step, step, 0, 0);

        var overdue = CompletableFuture.runAsync(
                reader::abort, CompletableFuture.delayedExecutor(MAX_TIME.toSeconds(), TimeUnit.SECONDS));
        try {
            BufferedImage pixels = reader.read(0, every);
            if (overdue.isDone()) {
                throw Problem.unprocessable("image-too-large", "It takes too long to read. Save it smaller.");
            }
            return pixels;
        } finally {
            overdue.cancel(false);
        }
    }

    /** A phone stores the sensor's rows, and notes how it was held. */
    private static Orientation orientationOf(byte[] jpeg) {
        try (ImageInputStream input = new ByteArrayImageInputStream(jpeg)) {
            for (JPEGSegment exif : JPEGSegmentUtil.readSegments(input, JPEG.APP1, "Exif")) {
                // The library takes the segment with its name.
                byte[] named = new SequenceInputStream(new ByteArrayInputStream("Exif\0".getBytes(UTF_8)), exif.data())
                        .readAllBytes();
                Orientation orientation = ExifUtils.getOrientationFromExif(named);
                if (orientation != null) {
                    return orientation;
                }
            }
        } catch (IOException | RuntimeException _) {
            // Viewers ignore notes that they cannot read, too.
        }
        return Orientation.TOP_LEFT;
    }

    private static String formatOf(ImageReader reader) throws IOException {
        return reader.getFormatName().toLowerCase(Locale.ROOT);
    }

    private static Problem damaged() {
        return Problem.unprocessable("unreadable-image", "The picture is damaged, or was cut short.");
    }
}
