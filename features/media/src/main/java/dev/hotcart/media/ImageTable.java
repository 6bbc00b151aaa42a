package dev.hotcart.media;

import dev.hotcart.common.AsString;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
class ImageTable {
    record Image(
            @AsString long id,

            @Schema(description = "For a product's images. Add ?size=400 or 800 for a smaller one")
            String url,

            int width,
            int height) {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record File(String type, byte[] bytes) {}

    private final JdbcClient jdbc;

    ImageTable(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Optional<Image> withHash(byte[] uploadHash) {
        return select("upload_hash = ?", List.of(uploadHash)).stream().findFirst();
    }

    Image get(long id) {
        return select("id = ?", List.of(id)).stream().findFirst().orElseThrow(() -> Problem.notFound("image"));
    }

    Page<Image> list(Paging paging) {
        return paging.toPage(
                select("id < ? ORDER BY id DESC LIMIT ?", List.of(paging.beforeId(), paging.rowsToRead())), Image::id);
    }

    Optional<File> file(long id, int size) {
        return jdbc.sql("SELECT type, bytes FROM image JOIN image_size ON image_id = id WHERE id = ? AND size = ?")
                .params(id, size)
                .query((row, _) -> new File(row.getString(1), row.getBytes(2)))
                .optional();
    }

    Image insert(long id, byte[] uploadHash, Renditions picture) {
        jdbc.sql("INSERT INTO image VALUES (?, ?, ?, ?, ?)")
                .params(id, uploadHash, picture.type(), picture.width(), picture.height())
                .update();
        picture.bySize()
                .forEach((size, bytes) -> jdbc.sql("INSERT INTO image_size VALUES (?, ?, ?)")
                        .params(id, size, bytes)
                        .update());
        return get(id);
    }

    void delete(long id) {
        jdbc.sql("DELETE image, image_size FROM image JOIN image_size ON image_id = id WHERE id = ?")
                .param(id)
                .update();
    }

    private List<Image> select(String condition, List<?> parameters) {
        return jdbc.sql("SELECT id, width, height FROM image WHERE " + condition)
                .params(parameters)
                .query((row, _) ->
                        new Image(row.getLong(1), "/api/v1/images/" + row.getLong(1), row.getInt(2), row.getInt(3)))
                .list();
    }
}
