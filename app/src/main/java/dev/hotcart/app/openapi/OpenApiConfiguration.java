package dev.hotcart.app.openapi;

import dev.hotcart.common.AsString;
import dev.hotcart.common.Caller;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.IfMatch;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import jakarta.annotation.security.RolesAllowed;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.customizers.PropertyCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;

@Configuration(proxyBeanMethods = false)
class OpenApiConfiguration {

    private static final String TOKEN = "token";
    private static final SecurityRequirement LOGGED_IN = new SecurityRequirement().addList(TOKEN);

    private static final String INTRODUCTION = """
            Log in with `POST /sessions`, and paste the token into Authorize. Ids are strings, and money is in minor units.

            On the demo, the examples follow one apron from the shelf to a refund. Where a path has `{id}`, give the order's.

            1. `POST /admin/products`
            2. `POST /admin/stock/adjustments`
            3. `GET /stock`
            4. `POST /quotes`
            5. `POST /orders`
            6. `POST /demo/orders/{id}/pay`
            7. `POST /admin/orders/{id}/ship`
            8. `POST /admin/orders/{id}/refunds`
            9. `GET /admin/stock`
            """;

    static {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(Caller.class, IdempotencyKey.class, IfMatch.class);
    }

    @Bean
    OpenAPI openApi() {
        return new OpenAPI()
                .info(new Info().title("Hotcart").version("1").description(INTRODUCTION))
                .addServersItem(new Server().url("/"))
                .components(new Components()
                        .addSecuritySchemes(
                                TOKEN,
                                new SecurityScheme()
                                        .type(SecurityScheme.Type.HTTP)
                                        .scheme("bearer")));
    }

    @Bean
    OperationCustomizer callersAndKeys() {
        return (operation, handler) -> {
            List<Class<?>> parameters = List.of(handler.getMethod().getParameterTypes());
            if (parameters.contains(Caller.class) || parameters.contains(IdempotencyKey.class)) {
                operation.security(List.of(LOGGED_IN));
            }
            RolesAllowed roles = handler.getMethodAnnotation(RolesAllowed.class);
            if (roles != null) {
                operation.addExtension("x-roles", List.of(roles.value()));
            }
            if (parameters.contains(IdempotencyKey.class)) {
                operation.addParametersItem(new HeaderParameter()
                        .name(IdempotencyKey.HEADER)
                        .required(!handler.getMethodParameters()[parameters.indexOf(IdempotencyKey.class)].isOptional())
                        // No example: Swagger UI would send it with every try.
                        .description("Any text: new for each request, and the same for its retries")
                        .schema(new StringSchema().minLength(1).maxLength(255)));
            }
            if (parameters.contains(IfMatch.class)) {
                operation.addParametersItem(new HeaderParameter()
                        .name(HttpHeaders.IF_MATCH)
                        .required(false)
                        .description(
                                "The ETag or version that was read. If it has changed since: 412 `version-changed`")
                        .schema(new StringSchema().types(new LinkedHashSet<>(List.of("string", "null")))));
            }
            return operation;
        };
    }

    @Bean
    OpenApiCustomizer conventions() {
        return document -> {
            document.getComponents().addSchemas("Problem", ProblemSchema.create());
            document.getPaths()
                    .forEach((path, item) ->
                            item.readOperations().forEach(operation -> applyConventions(path, operation)));
        };
    }

    @Bean
    PropertyCustomizer idsAsStrings() {
        return (schema, type) ->
                Stream.ofNullable(type.getCtxAnnotations()).flatMap(Stream::of).anyMatch(AsString.class::isInstance)
                        ? new StringSchema()
                        : schema;
    }

    private static void applyConventions(String path, Operation operation) {
        if (path.startsWith("/api/v1/admin/")) {
            operation.security(List.of(LOGGED_IN));
        }
        Stream.ofNullable(operation.getParameters())
                .flatMap(List::stream)
                .filter(parameter -> parameter.getIn().equals("path"))
                .forEach(parameter -> parameter.schema(new StringSchema()));
        Content problem = new Content()
                .addMediaType("application/problem+json", new MediaType().schema(new Schema<>().$ref("Problem")));
        operation
                .getResponses()
                .addApiResponse(
                        "default",
                        new ApiResponse()
                                .description("A refusal, with a stable code")
                                .content(problem));
    }
}
