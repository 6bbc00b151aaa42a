package dev.hotcart.media;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hotcart.common.Ids;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Sha256;
import dev.hotcart.common.capacity.Admitted;
import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.common.csv.Upload;
import dev.hotcart.common.mysql.Transactions;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.annotation.security.RolesAllowed;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Images")
class ImageController {
    private record Key(long id, int size) {}

    private static final int MAX_MEBIBYTES = 20;
    private static final int MAX_BYTES_KEPT = 16 << 20;

    private final Cache<Key, ImageTable.File> lately = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(1))
            .maximumWeight(MAX_BYTES_KEPT)
            .weigher((Key _, ImageTable.File file) -> file.bytes().length)
            .build();
    private final Limit uploads;
    private final Limit scaling;
    private final Limit reads;
    private final ImageTable table;
    private final Transactions transactions;
    private final Ids ids;

    ImageController(Limits limits, ImageTable table, Transactions transactions, Ids ids) {
        this.uploads = limits.named("image-uploads");
        this.scaling = limits.named("image-scaling");
        this.reads = limits.named("image-reads");
        this.table = table;
        this.transactions = transactions;
        this.ids = ids;
    }

    @Operation(
            summary = "Upload a JPEG, PNG or WebP file",
            description =
                    "The same file gets the same image. 413 past 20 MiB; 422 `image-too-large`, `unreadable-image`",
            requestBody =
                    @RequestBody(
                            required = true,
                            content =
                                    @Content(
                                            mediaType = "image/*",
                                            schema = @Schema(type = "string", format = "binary"))))
    @RolesAllowed("CATALOG")
    @PostMapping("/admin/images")
    @ResponseStatus(HttpStatus.CREATED)
    ImageTable.Image uploadImage(HttpServletRequest request) {
        Deadline.lift();
        return uploads.call(() -> store(Upload.read(request, MAX_MEBIBYTES, InputStream::readAllBytes)));
    }

    @Operation(summary = "List images, newest first")
    @RolesAllowed("CATALOG")
    @GetMapping("/admin/images")
    Page<ImageTable.Image> listImages(@Valid Paging paging) {
        return table.list(paging);
    }

    @Operation(summary = "Describe an image")
    @RolesAllowed("CATALOG")
    @GetMapping("/admin/images/{id}")
    ImageTable.Image describeImage(@PathVariable long id) {
        return table.get(id);
    }

    @Operation(
            summary = "Delete an image",
            description = "Take it out of its products first. Browsers may keep their copies.")
    @RolesAllowed("CATALOG")
    @DeleteMapping("/admin/images/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteImage(@PathVariable long id) {
        table.delete(id);
        Renditions.SIZES.forEach(size -> lately.invalidate(new Key(id, size)));
    }

    @Operation(
            summary = "Get an image",
            description = "It never changes, so it can be cached for a year.",
            responses =
                    @ApiResponse(
                            responseCode = "200",
                            description = "OK",
                            content = {@Content(mediaType = "image/jpeg"), @Content(mediaType = "image/png")}))
    @PermitAll
    @GetMapping("/images/{id}")
    void getImage(
            @PathVariable long id,
            @Parameter(description = "The longest side: 400, 800 or 1600") @RequestParam(defaultValue = "1600")
                    int size,
            HttpServletResponse response)
            throws IOException {
        if (!Renditions.SIZES.contains(size)) {
            throw Problem.invalid("size", "must be one of " + Renditions.SIZES);
        }
        Key key = new Key(id, size);
        // Of a crowd, the first asks MySQL, and those who waited find the file.
        ImageTable.File file = Optional.ofNullable(lately.getIfPresent(key))
                .orElseGet(() -> reads.call(
                        () -> Optional.ofNullable(lately.getIfPresent(key)).orElseGet(() -> load(key))));
        response.setContentType(file.type());
        response.setContentLength(file.bytes().length);
        response.setHeader(HttpHeaders.CACHE_CONTROL, "public, max-age=31536000, immutable");
        OutputStream body = response.getOutputStream();
        Admitted.CURRENT.get().waitForClient(file.bytes().length);
        body.write(file.bytes());
    }

    private ImageTable.Image store(byte[] file) {
        byte[] hash = Sha256.of(file);
        return table.withHash(hash).orElseGet(() -> {
            Renditions picture = scaling.call(() -> Renditions.of(file));
            return transactions.call(
                    () -> table.withHash(hash).orElseGet(() -> table.insert(ids.next(), hash, picture)));
        });
    }

    private ImageTable.File load(Key key) {
        ImageTable.File file = table.file(key.id(), key.size()).orElseThrow(() -> Problem.notFound("image"));
        lately.put(key, file);
        return file;
    }
}
