package dev.hotcart.infra.server;

import java.util.List;

final class SingleRedis extends Redis {

    private final RedisNode node;

    SingleRedis(Home home) {
        super(home);
        node = RedisNode.data(home, "redis", "");
    }

    @Override
    List<RedisNode> nodes() {
        return List.of(node);
    }

    @Override
    boolean isFormed() {
        return node.isReady();
    }
}
