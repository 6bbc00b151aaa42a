package dev.hotcart.order.placement;

import com.mysql.cj.MysqlConnection;
import com.mysql.cj.Query;
import com.mysql.cj.interceptors.QueryInterceptor;
import com.mysql.cj.log.Log;
import com.mysql.cj.protocol.Resultset;
import com.mysql.cj.protocol.ServerSession;
import com.zaxxer.hikari.HikariDataSource;
import dev.hotcart.redis.Redis;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.aopalliance.intercept.MethodInterceptor;
import org.springframework.aop.framework.ProxyFactory;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.stereotype.Component;

/** Notes what one thread sends to MySQL and to Redis, whatever the shop does in the background. */
@Component
public class RoundTrips implements BeanPostProcessor {

    private static final ScopedValue<List<String>> NOTED = ScopedValue.newInstance();
    private static final Pattern TABLE = Pattern.compile("(?s).*(?:FROM|INTO|^UPDATE) (\\w+).*");

    static List<String> of(Runnable work) {
        List<String> noted = new ArrayList<>();
        ScopedValue.where(NOTED, noted).run(work);
        return noted;
    }

    @Override
    public Object postProcessBeforeInitialization(Object bean, String name) {
        if (bean instanceof HikariDataSource pool) {
            pool.addDataSourceProperty("queryInterceptors", Statements.class.getName());
        }
        return bean;
    }

    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
        if (!(bean instanceof Redis)) {
            return bean;
        }
        ProxyFactory proxy = new ProxyFactory(bean);
        proxy.setProxyTargetClass(true);
        proxy.addAdvice((MethodInterceptor) call -> {
            String method = call.getMethod().getName();
            int commands = method.equals("runAll")
                    ? ((List<?>) call.getArguments()[1]).size()
                    : Set.of("run", "call").contains(method) ? 1 : 0;
            IntStream.range(0, commands).forEach(_ -> note("Redis"));
            return call.proceed();
        });
        return proxy.getProxy();
    }

    private static void note(String what) {
        if (NOTED.isBound()) {
            NOTED.get().add(what);
        }
    }

    /** Notes a statement by its verb and the last table that it names. */
    public static final class Statements implements QueryInterceptor {

        @Override
        @SuppressWarnings("TypeParameterUnusedInFormals")
        public <T extends Resultset> T preProcess(Supplier<String> sql, Query query) {
            if (NOTED.isBound()) {
                String text = sql.get().strip();
                var table = TABLE.matcher(text);
                note(text.split("\\s", 2)[0].toUpperCase(Locale.ROOT) + (table.matches() ? " " + table.group(1) : ""));
            }
            return null;
        }

        @Override
        @SuppressWarnings("TypeParameterUnusedInFormals")
        public <T extends Resultset> T postProcess(Supplier<String> sql, Query query, T result, ServerSession session) {
            return null;
        }

        @Override
        public QueryInterceptor init(MysqlConnection connection, Properties properties, Log log) {
            return this;
        }

        @Override
        public boolean executeTopLevelOnly() {
            return false;
        }

        @Override
        public void destroy() {}
    }
}
