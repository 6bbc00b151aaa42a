package dev.hotcart.media;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.coobird.thumbnailator.Thumbnails;
import net.coobird.thumbnailator.util.exif.ExifFilterUtils;

/** A picture in the sizes that the shop serves. They are made from its pixels alone, so they carry none of its notes. */
record Renditions(String type, int width, int height, Map<Integer, byte[]> bySize) {
    /** The longest that a side may be, ascending. */
    static final List<Integer> SIZES = List.of(400, 800, 1600);

    private static final double JPEG_QUALITY = 0.85;

    static Renditions of(byte[] file) {
        Decoder.Decoded decoded = Decoder.decode(file);
        try {
            boolean isSeeThrough = isSeeThrough(decoded.pixels());
            BufferedImage largest = fitted(decoded.pixels(), SIZES.getLast())
                    .imageType(isSeeThrough ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB)
                    .asBufferedImage();
            BufferedImage upright = ExifFilterUtils.getFilterForOrientation(decoded.orientation())
                    .apply(largest);
            Map<Integer, byte[]> bySize = new HashMap<>();
            for (int size : SIZES) {
                var bytes = new ByteArrayOutputStream();
                (isSeeThrough
                                ? fitted(upright, size).outputFormat("png")
                                : fitted(upright, size).outputFormat("jpeg").outputQuality(JPEG_QUALITY))
                        .toOutputStream(bytes);
                bySize.put(size, bytes.toByteArray());
            }
            return new Renditions(
                    isSeeThrough ? "image/png" : "image/jpeg", upright.getWidth(), upright.getHeight(), bySize);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Never larger than it is. */
    private static Thumbnails.Builder<BufferedImage> fitted(BufferedImage picture, int size) {
        double scale = Math.min(1, (double) size / Math.max(picture.getWidth(), picture.getHeight()));
        return Thumbnails.of(picture).forceSize((int) Math.max(1, Math.round(picture.getWidth() * scale)), (int)
                Math.max(1, Math.round(picture.getHeight() * scale)));
    }

    private static boolean isSeeThrough(BufferedImage picture) {
        return picture.getColorModel().hasAlpha()
                && IntStream.range(0, picture.getHeight())
                        .flatMap(y ->
                                IntStream.of(picture.getRGB(0, y, picture.getWidth(), 1, null, 0, picture.getWidth())))
                        .anyMatch(pixel -> pixel >>> 24 != 0xff);
    }
}
