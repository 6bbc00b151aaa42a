package dev.hotcart.redis;

import static dev.hotcart.testkit.Crowd.atOnce;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.common.capacity.Pace;
import dev.hotcart.redis.cache.CacheContext;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

/** Each classic cache failure, first with its defence and then without, so that the test is seen to tell them apart. */
class CacheFailuresTest {

    private static final Duration LONG = Duration.ofMinutes(5);

    /** The standard policy, with switches. */
    private static final class Policy {
        private final CachePolicy standard = CachePolicy.standard(Duration.ofSeconds(20), 1 << 20);
        Duration localTtl = standard.localTtl();
        Duration refreshAfter = standard.refreshAfter();
        Duration absentTtl = standard.absentTtl();
        Duration lockWait = standard.lockWait();
        double jitter = standard.jitter();
        int maxLoads = standard.maxLoads();

        CachePolicy build() {
            return new CachePolicy(
                    localTtl,
                    standard.localBytes(),
                    refreshAfter,
                    standard.maxAge(),
                    absentTtl,
                    standard.retention(),
                    jitter,
                    lockWait,
                    maxLoads);
        }
    }

    @RegisterExtension
    static final RedisFixture redis = new RedisFixture();

    private final Notes notes = new Notes(redis.backends.sql());
    private final Policy policy = new Policy();
    private final AtomicBoolean mysqlIsUp = new AtomicBoolean(true);

    @ParameterizedTest(name = "null entries: {0}")
    @CsvSource({"true, 1", "false, 20"})
    void anUnknownKeyIsLookedUpOnce(boolean defended, int queries) {
        policy.absentTtl = defended ? policy.absentTtl : Duration.ZERO;
        List<TieredCache<String>> caches = twoCaches();

        IntStream.range(0, 20)
                .forEach(i -> assertThat(caches.get(i % 2).get("nothing")).isEmpty());

        assertThat(notes.queries).hasValue(queries);
    }

    @ParameterizedTest(name = "Bloom filter: {0}")
    @CsvSource({"true, 0, 2", "false, 50, 50"})
    void differentUnknownKeysDoNotReachMysql(boolean defended, int least, int most) {
        IdFilter filter = new IdFilter(redis.instances.getFirst(), "test:v1:filter");
        filter.replace(LongStream.rangeClosed(1, 1_000).toArray(), 1_000_000);
        notes.filter = key -> !defended || filter.mayContain(Long.parseLong(key));
        List<TieredCache<String>> caches = twoCaches();

        IntStream.range(5_000, 5_050)
                .forEach(i ->
                        assertThat(caches.get(i % 2).get(Integer.toString(i))).isEmpty());

        assertThat(notes.queries).hasValueBetween(least, most);
    }

    @ParameterizedTest(name = "lock across instances: {0}")
    @CsvSource({"true, 1", "false, 2"})
    void fiveHundredReadersOfAColdKeyCauseOneLoad(boolean defended, int queries) {
        policy.lockWait = defended ? LONG : Duration.ZERO;
        notes.write("hot", "text", 1);
        List<TieredCache<String>> caches = twoCaches();
        // The load lasts until every reader waits: all but one on each instance have joined another.
        notes.afterQuery = () -> await().until(() -> caches.stream()
                                .mapToLong(cache -> cache.report().reads().local())
                                .sum()
                        == 498
                && notes.queries.get() >= queries);

        assertThat(atOnce(500, i -> caches.get(i % 2).get("hot"))).containsOnly(Optional.of("text"));
        assertThat(notes.queries).hasValue(queries);
    }

    @ParameterizedTest(name = "refresh ahead: {0}")
    @CsvSource({"true, 0", "false, 1"})
    void nobodyWaitsWhenAHotKeyExpires(boolean defended, int readsThatWaited) {
        policy.refreshAfter = defended ? policy.refreshAfter : LONG;
        notes.write("hot", "text", 1);
        List<TieredCache<String>> caches = twoCaches();
        caches.getFirst().preload(List.of("hot"));

        for (int seconds : List.of(51, 20)) {
            redis.clock.advance(Duration.ofSeconds(seconds));
            caches.forEach(cache -> assertThat(cache.get("hot")).contains("text"));
            caches.forEach(TieredCache::refreshDue);
        }

        assertThat(caches.stream()
                        .mapToLong(cache -> cache.report().reads().mysql())
                        .sum())
                .isEqualTo(readsThatWaited);
    }

    @ParameterizedTest(name = "jitter: {0}")
    @CsvSource({"true, 1, 40", "false, 200, 200"})
    void keysLoadedTogetherDoNotExpireTogether(boolean defended, long least, long most) {
        policy.jitter = defended ? policy.jitter : 0;
        List<String> keys = notes.writeMany(200);

        twoCaches().getFirst().preload(keys);

        Map<Long, Long> perSecond = keys.stream()
                .map(key -> redis.backends
                        .redis()
                        .<String, String>getMap("test:v1:notes:" + key)
                        .get("refreshAt"))
                .collect(groupingBy(millis -> Long.parseLong(millis) / 1000, counting()));
        assertThat(Collections.max(perSecond.values())).isBetween(least, most);
        assertThat(notes.queries).as("a warm-up loads many keys with one query").hasValue(1);
    }

    @ParameterizedTest(name = "cap on loads: {0}")
    @CsvSource({"true, 4", "false, 12"})
    void aColdCacheSendsMysqlOnlyAFewQueriesAtOnce(boolean defended, int atOnce) {
        policy.maxLoads = defended ? policy.maxLoads : 20;
        List<String> keys = notes.writeMany(12);
        TieredCache<String> cache = twoCaches().getFirst();
        ConditionFactory briskly = await().pollInterval(Duration.ofMillis(5));
        notes.afterQuery = () ->
                briskly.until(() -> cache.report().reads().mysql() == keys.size() && notes.queries.get() >= atOnce);

        // Each reader comes once the one before has its query, or waits for one.
        assertThat(atOnce(keys.size(), i -> {
                    briskly.until(
                            () -> cache.report().reads().mysql() == i && notes.queries.get() >= Math.min(i, atOnce));
                    return cache.get(keys.get(i));
                }))
                .containsOnly(Optional.of("text"));

        assertThat(notes.mostAtOnce).hasValue(atOnce);
        assertThat(notes.queries).as("those who waited share a query").hasValueLessThanOrEqualTo(atOnce + 2);
    }

    @ParameterizedTest(name = "local level: {0}")
    @CsvSource({"true, 1", "false, 999"})
    void aHotKeyIsNotReadFromRedisEveryTime(boolean defended, long redisReads) {
        policy.localTtl = defended ? policy.localTtl : Duration.ZERO;
        notes.write("hot", "text", 1);
        List<TieredCache<String>> caches = twoCaches();

        IntStream.range(0, 1_000).forEach(i -> caches.get(i % 2).get("hot"));

        assertThat(caches.stream()
                        .mapToLong(cache -> cache.report().reads().redis())
                        .sum())
                .isEqualTo(redisReads);
    }

    @ParameterizedTest(name = "short local TTL: {0}")
    @CsvSource({"true, new", "false, old"})
    void aLostInvalidationMessageCostsOnlyTheLocalTtl(boolean defended, String seen) {
        policy.localTtl = defended ? policy.localTtl : LONG;
        notes.write("key", "old", 1);
        TieredCache<String> cache = twoCaches().getFirst();
        cache.get("key");

        notes.write("key", "new", 2);
        redis.backends.redis().getKeys().delete("test:v1:notes:key");
        redis.clock.advance(Duration.ofSeconds(21));

        assertThat(cache.get("key")).contains(seen);
    }

    @Test
    void whatChangedWhileAnInstanceWasNotListeningShowsOnceItListensAgain() {
        policy.localTtl = LONG;
        notes.write("key", "old", 1);
        List<TieredCache<String>> caches = twoCaches();
        caches.forEach(cache -> cache.get("key"));

        redis.whileDown(() -> {
            notes.write("key", "new", 2);
            redis.backends.redis().getKeys().delete("test:v1:notes:key");
        });

        caches.forEach(cache -> await().until(() -> cache.get("key").equals(Optional.of("new"))));
    }

    @ParameterizedTest(name = "versions: {0}")
    @CsvSource({"2, new", "1, old"})
    void aReaderPausedBeforeItsFillCannotBringTheOldValueBack(long editedVersion, String seen) {
        notes.write("key", "old", 1);
        List<TieredCache<String>> caches = twoCaches();
        notes.afterQuery = () -> {
            notes.afterQuery = () -> {};
            notes.write("key", "new", editedVersion);
            caches.getLast().invalidate(Map.of("key", editedVersion));
        };

        assertThat(caches.getFirst().get("key"))
                .as("the paused reader's own answer")
                .contains("old");

        assertThat(caches.getLast().get("key")).contains(seen);
        await().until(() -> caches.getFirst().get("key").equals(Optional.of(seen)));
    }

    @Test
    void anEntryWhoseTombstoneWasLostIsNotServedPastItsMaximumAge() {
        notes.write("key", "old", 1);
        List<TieredCache<String>> caches = twoCaches();
        caches.getFirst().get("key");

        notes.write("key", "new", 2);
        redis.clock.advance(Duration.ofSeconds(60));

        caches.forEach(cache -> assertThat(cache.get("key")).contains("new"));
    }

    @Test
    void anOldEntryIsServedWhileMysqlIsDown() {
        notes.write("key", "text", 1);
        List<TieredCache<String>> caches = twoCaches();
        caches.getFirst().get("key");

        mysqlIsUp.set(false);
        redis.clock.advance(Duration.ofMinutes(2));

        caches.forEach(cache -> assertThat(cache.get("key")).contains("text"));
        assertThat(notes.queries).hasValue(1);
    }

    @Test
    void anUnreadableEntryIsAMiss() {
        notes.write("key", "text", 1);
        redis.backends.redis().getMap("test:v1:notes:key").put("value", "{broken");

        assertThat(twoCaches().getFirst().get("key")).contains("text");
    }

    private List<TieredCache<String>> twoCaches() {
        return redis.instances.stream()
                .map(client -> new TieredCache<>(
                        "test:v1:notes",
                        String.class,
                        policy.build(),
                        notes,
                        new CacheContext(
                                client,
                                mysqlIsUp::get,
                                new JsonMapper(),
                                redis.clock,
                                new SimpleMeterRegistry(),
                                new Pace(Duration.ZERO, Duration.ZERO))))
                .toList();
    }
}
