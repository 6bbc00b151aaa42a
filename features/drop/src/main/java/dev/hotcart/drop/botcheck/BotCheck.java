package dev.hotcart.drop.botcheck;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Problem;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Guards the two routes by which a script could multiply its chances. */
@Component
class BotCheck implements WebMvcConfigurer, HandlerInterceptor {
    private static final String HEADER = "Bot-Check-Token";
    private static final String SIGN_UP = "/api/v1/customers";
    private static final String ENTRY = "/api/v1/drops/{id}/entry";
    private static final Set<String> METHODS = Set.of("POST", "PUT");
    private static final int MAX_TOKEN_LENGTH = 2_048;

    private final BotCheckSettings settings;
    private final Turnstile turnstile;

    BotCheck(BotCheckSettings settings, Turnstile turnstile) {
        this.settings = settings;
        this.turnstile = turnstile;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        if (settings.isOn()) {
            // After the rate limit, so that a flood costs no calls.
            registry.addInterceptor(this).addPathPatterns(SIGN_UP, ENTRY).order(1);
        }
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        String token = requireNonNullElse(request.getHeader(HEADER), "");
        if (METHODS.contains(request.getMethod())
                && (token.isBlank()
                        || token.length() > MAX_TOKEN_LENGTH
                        || !turnstile.accepts(token, request.getRemoteAddr(), keyOf(request, token)))) {
            throw new Problem(
                    HttpStatus.FORBIDDEN,
                    "bot-check-failed",
                    "Pass the check that you are not a bot, and send its new token as " + HEADER + ".");
        }
        return true;
    }

    @Bean
    OpenApiCustomizer botCheckHeader() {
        return document -> Stream.of(
                        document.getPaths().get(SIGN_UP), document.getPaths().get(ENTRY))
                .filter(Objects::nonNull)
                .forEach(path -> requireNonNullElse(path.getPost(), path.getPut())
                        .addParametersItem(new HeaderParameter()
                                .name(HEADER)
                                .required(false)
                                .description("Needed if the shop has a bot check. 403 `bot-check-failed`")
                                .schema(new StringSchema())));
    }

    /** An entry can be retried with its token. A sign-up cannot, or one token would open any number of accounts. */
    private static UUID keyOf(HttpServletRequest request, String token) {
        return Caller.of(request)
                .filter(_ -> request.getMethod().equals("PUT"))
                .map(caller -> UUID.nameUUIDFromBytes(
                        (caller.id() + " " + request.getRequestURI() + " " + token).getBytes(UTF_8)))
                .orElseGet(UUID::randomUUID);
    }
}
