package dev.hotcart.media;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.net.http.HttpRequest;
import org.junit.jupiter.api.Test;

class ImageTest {
    private final TestShop shop = TestShop.shared();

    @Test
    void anUploadIsServedByEveryInstanceUntilItIsDeleted() {
        byte[] photo = Pictures.of("jpeg", 640, 480);

        Answer image = upload(shop.admin(), photo).expect(201);

        assertThat(upload(shop.admin().on(1), photo).id()).isEqualTo(image.id());
        Answer served =
                shop.visitor().on(1).getRoot(image.text("/url") + "?size=400").expect(200);
        assertThat(served.header("Content-Type")).isEqualTo("image/jpeg");
        assertThat(served.header("Cache-Control")).contains("max-age=31536000", "immutable");
        shop.visitor().getRoot(image.text("/url") + "?size=401").expectInvalid("size");
        shop.admin().on(1).delete("/admin/images/" + image.id()).expect(204);
        shop.visitor().on(1).getRoot(image.text("/url") + "?size=400").expect(404);
    }

    @Test
    void onlyStaffUploadAndOnlyPictures() {
        upload(shop.newCustomer(), Pictures.of("png", 2, 2)).expect(403);
        upload(shop.admin(), "<svg onload='alert(1)'/>".getBytes(UTF_8)).expectProblem(415, "unsupported-media-type");
        upload(shop.admin(), Pictures.of("gif", 2, 2)).expectProblem(415, "unsupported-media-type");
    }

    private static Answer upload(Client client, byte[] file) {
        return client.send(client.with("Content-Type", "image/jpeg")
                .request("/api/v1/admin/images")
                .POST(HttpRequest.BodyPublishers.ofByteArray(file))
                .build());
    }
}
