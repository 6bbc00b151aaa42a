package dev.hotcart.customer.security;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.hotcart.common.Caller;
import dev.hotcart.common.Sha256;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.redis.RateLimiter;
import dev.hotcart.redis.RateLimiter.Algorithm;
import dev.hotcart.redis.Redis;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** The limits on what one caller may do, each with the algorithm that fits it. */
@Component
public class RateLimits implements WebMvcConfigurer, HandlerInterceptor, AutoCloseable {

    private final boolean enabled;
    private final RateLimiter requests;
    private final RateLimiter failedLogins;
    private final RateLimiter signUps;
    private final RateLimiter guests;
    private final RateLimiter unknownTokens;
    private final RateLimiter linkMails;
    private final RateLimiter linkRequests;

    /** Guesses at one account take turns, or a burst of them would all be checked before the first was counted. */
    private final LoadingCache<String, Limit> loginTurns =
            Caffeine.newBuilder().weakValues().build(_ -> new Limit(1, Duration.ofSeconds(4)));

    RateLimits(RateLimitSettings settings, Redis redis, Clock clock) {
        this.enabled = settings.enabled();
        this.requests = new RateLimiter(
                "customer:v1:limit:requests", Algorithm.TOKEN_BUCKET, settings.requests(), redis, clock);
        this.failedLogins = new RateLimiter(
                "customer:v1:limit:failed-logins", Algorithm.SLIDING_WINDOW, settings.failedLogins(), redis, clock);
        this.signUps =
                new RateLimiter("customer:v1:limit:sign-ups", Algorithm.FIXED_WINDOW, settings.signUps(), redis, clock);
        this.guests =
                new RateLimiter("customer:v1:limit:guests", Algorithm.FIXED_WINDOW, settings.signUps(), redis, clock);
        this.unknownTokens = new RateLimiter(
                "customer:v1:limit:unknown-tokens", Algorithm.FIXED_WINDOW, settings.unknownTokens(), redis, clock);
        this.linkMails = new RateLimiter(
                "customer:v1:limit:link-mails", Algorithm.SLIDING_WINDOW, settings.linkMails(), redis, clock);
        this.linkRequests = new RateLimiter(
                "customer:v1:limit:link-requests", Algorithm.FIXED_WINDOW, settings.linkRequests(), redis, clock);
    }

    /** The payment provider speaks for all customers from a few addresses, so it is not limited. */
    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        if (enabled) {
            registry.addInterceptor(this).addPathPatterns("/api/**").excludePathPatterns("/api/v1/webhooks/**");
        }
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getDispatcherType() == DispatcherType.REQUEST) {
            countRequest(request);
        }
        return true;
    }

    void countRequest(HttpServletRequest request) {
        Optional<Caller> caller = Caller.of(request);
        if (enabled && caller.filter(Caller::admin).isEmpty()) {
            requests.acquire(
                    caller.map(customer -> Long.toString(customer.id())).orElseGet(request::getRemoteAddr));
        }
    }

    /** Asking for a link, or using one. */
    public void countLinkRequest(HttpServletRequest request) {
        if (enabled) {
            linkRequests.acquire(request.getRemoteAddr());
        }
    }

    /** Counts whether or not the address has an account, so that a refusal does not tell. */
    public void countLinkMail(String email) {
        if (enabled) {
            linkMails.acquire(Sha256.hexOf(email));
        }
    }

    public void countGuest(HttpServletRequest request) {
        if (enabled) {
            guests.acquire(request.getRemoteAddr());
        }
    }

    public void countSignUp(HttpServletRequest request) {
        if (enabled) {
            signUps.acquire(request.getRemoteAddr());
        }
    }

    /** Counts by address and account together, so that a stranger cannot lock the owner out. */
    public <T> Optional<T> countFailedLogin(HttpServletRequest request, String email, Supplier<Optional<T>> attempt) {
        if (!enabled) {
            return attempt.get();
        }
        String subject = Sha256.hexOf(request.getRemoteAddr() + " " + email);
        return loginTurns.get(subject).call(() -> {
            failedLogins.check(subject);
            Optional<T> result = attempt.get();
            if (result.isEmpty()) {
                failedLogins.acquire(subject);
            }
            return result;
        });
    }

    /**
     * Counts the lookups that ask MySQL in vain. Past the limit, the address can still use any token that is cached.
     *
     * @param lookup runs what it is given before it asks MySQL
     */
    <T> Optional<T> countUnknownToken(HttpServletRequest request, Function<Runnable, Optional<T>> lookup) {
        AtomicBoolean askedMysql = new AtomicBoolean();
        Optional<T> found = lookup.apply(() -> {
            if (enabled) {
                unknownTokens.checkLocally(request.getRemoteAddr());
                askedMysql.set(true);
            }
        });
        if (found.isEmpty() && askedMysql.get()) {
            unknownTokens.acquire(request.getRemoteAddr());
        }
        return found;
    }

    @Override
    public void close() {
        List.of(requests, failedLogins, signUps, guests, unknownTokens, linkMails, linkRequests)
                .forEach(RateLimiter::close);
    }
}
