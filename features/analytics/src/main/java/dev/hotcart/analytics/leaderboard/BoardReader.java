package dev.hotcart.analytics.leaderboard;

import dev.hotcart.redis.LuaScript;
import dev.hotcart.redis.Redis;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/**
 * Reads a board from its sorted set. Scores are stored negated: Redis breaks ties by member in the direction of the
 * range, so only an ascending range gives the highest score first and ties from A to Z.
 */
@Component
public class BoardReader {

    /** The member whose score is the version of a copied board. No SKU is empty. */
    private static final String VERSION_MEMBER = "";

    private static final LuaScript<List<String>> READ = LuaScript.answeringStrings(BoardReader.class, "read-board.lua");

    private final Redis redis;

    BoardReader(Redis redis) {
        this.redis = redis;
    }

    public List<Standing> read(String key, Selection selection) {
        return readIfAtLeast(0, key, selection).orElseThrow();
    }

    /** Gives nothing if the sorted set has not reached this version. */
    public Optional<List<Standing>> readIfAtLeast(long version, String key, Selection selection) {
        LuaScript.Call call = switch (selection) {
            case Selection.Ranks(int after, int count) -> LuaScript.Call.on(key, version, "ranks", after, count);
            case Selection.Member(String name) -> LuaScript.Call.on(key, version, "member", name);
        };
        List<String> answer = redis.run(READ, call);
        if (answer.isEmpty()) {
            return Optional.empty();
        }
        long rank = Long.parseLong(answer.getFirst());
        List<Standing> standings = new ArrayList<>();
        for (int i = 1; i < answer.size(); i += 2) {
            if (!answer.get(i).equals(VERSION_MEMBER)) {
                standings.add(new Standing(++rank, answer.get(i), -Long.parseLong(answer.get(i + 1))));
            }
        }
        return Optional.of(standings);
    }
}
