package dev.hotcart.app.openapi;

import static java.util.Objects.requireNonNull;

import dev.hotcart.order.OrderStatus;
import dev.hotcart.pricing.Refusal;
import io.swagger.v3.oas.models.media.ArraySchema;
import io.swagger.v3.oas.models.media.DateTimeSchema;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Problem details, with the fields that each code adds. It is one schema, not a union by code, because a client must
 * expect codes that it does not know.
 */
final class ProblemSchema {

    private record Field(String name, Schema<?> schema) {}

    private final Schema<?> problem = new ObjectSchema();
    private final Map<String, List<String>> codesByField = new TreeMap<>();

    private ProblemSchema() {}

    static Schema<?> create() {
        return new ProblemSchema()
                .always(text("code"), text("title"), text("detail"), text("instance"), text("requestId"))
                .always(new Field("status", new IntegerSchema()))
                .with("already-ordered", text("orderId"))
                .with("cart-full", number("limit"))
                .with("coupon-not-applicable", choice("reason", Refusal.Condition.values()), number("minSubtotal"))
                .with("draw-only", texts("skus"), text("dropId"))
                .with("import-running", text("importId"))
                .with("insufficient-stock", number("available"))
                .with("invalid-request", objects("errors", text("field"), text("message")))
                .with("limit-reached", texts("skus"), number("limit"))
                .with("more-than-paid", number("refundable"))
                .with("not-found", texts("caches"))
                .with("not-your-turn", text("dropId"))
                .with("open-orders", texts("orderIds"))
                .with("price-changed", number("total"))
                .with("sale-not-open", texts("skus"), time("opensAt"))
                .with("sale-overlaps", text("saleId"))
                .with("sku-in-drop", texts("skus"))
                .with("sku-taken", texts("skus"))
                .with("sold-out", texts("skus"))
                .with("tax-rate-exists", text("taxRateId"))
                .with("terms-not-accepted", number("termsVersion"))
                .with("unknown-sku", texts("skus"))
                .with("version-changed", number("version"))
                .with("wishlist-full", number("limit"))
                .with("wrong-status", choice("orderStatus", OrderStatus.values()))
                .build();
    }

    private ProblemSchema always(Field... fields) {
        require(problem, fields);
        return this;
    }

    private ProblemSchema with(String code, Field... fields) {
        for (Field field : fields) {
            problem.addProperty(field.name(), field.schema());
            codesByField.computeIfAbsent(field.name(), _ -> new ArrayList<>()).add(code);
        }
        return this;
    }

    /** Says which codes a field comes with twice: for people, and for validators. */
    private Schema<?> build() {
        problem.setDependentSchemas(new TreeMap<>());
        codesByField.forEach((field, codes) -> {
            requireNonNull(problem.getProperties().get(field))
                    .setDescription("Only with `" + String.join("`, `", codes) + "`");
            problem.getDependentSchemas()
                    .put(field, new ObjectSchema().addProperty("code", new StringSchema()._enum(codes)));
        });
        return problem;
    }

    private static Schema<?> require(Schema<?> object, Field... fields) {
        for (Field field : fields) {
            object.addProperty(field.name(), field.schema()).addRequiredItem(field.name());
        }
        return object;
    }

    private static Field text(String name) {
        return new Field(name, new StringSchema());
    }

    private static Field texts(String name) {
        return new Field(name, new ArraySchema().items(new StringSchema()));
    }

    private static Field number(String name) {
        return new Field(name, new IntegerSchema().format("int64"));
    }

    private static Field time(String name) {
        return new Field(name, new DateTimeSchema());
    }

    private static Field choice(String name, Enum<?>[] values) {
        return new Field(
                name, new StringSchema()._enum(Stream.of(values).map(Enum::name).toList()));
    }

    private static Field objects(String name, Field... fields) {
        return new Field(name, new ArraySchema().items(require(new ObjectSchema(), fields)));
    }
}
