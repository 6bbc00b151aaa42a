package dev.hotcart.catalog.profile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotcart.catalog.Brand;
import dev.hotcart.catalog.ShopPage;
import dev.hotcart.catalog.ShopProfile;
import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Shop;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.common.mysql.Transactions;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/** Keeps what every page and every order needs in memory, so that they cost MySQL nothing. */
@Service
class ProfileService implements ShopProfile {
    private record Copy(ProfileTable.Stored profile, List<ProfileTable.PageTitle> titles) {}

    private static final int MAX_PAGES = 50;

    private final AtomicReference<Copy> copy = new AtomicReference<>();
    private final ProfileTable table;
    private final Transactions transactions;
    private final Limit reads;
    private final Shop shop;

    ProfileService(ProfileTable table, Transactions transactions, Limits limits, Shop shop) {
        this.table = table;
        this.transactions = transactions;
        this.reads = limits.named("page-reads");
        this.shop = shop;
        copy.set(new Copy(table.read(), table.titles()));
    }

    @Override
    public Brand brand() {
        return current().profile().brand();
    }

    @Override
    public String name() {
        return requireNonNullElse(brand().name(), shop.name());
    }

    @Override
    public @Nullable Long termsVersion() {
        return current().profile().termsVersion();
    }

    @Override
    public @Nullable Long readTermsVersion() {
        return table.read().termsVersion();
    }

    @Override
    public Optional<ShopPage> page(String handle) {
        return reads.call(() -> table.page(handle));
    }

    @Override
    public List<String> pageHandles() {
        return titles().stream().map(ProfileTable.PageTitle::handle).toList();
    }

    List<ProfileTable.PageTitle> titles() {
        return current().titles();
    }

    Optional<ShopPage> terms(long version) {
        return reads.call(() -> table.terms(version));
    }

    ProfileTable.Stored read() {
        return table.read();
    }

    ProfileTable.Stored replace(Brand brand, IfMatch expected) {
        return change(stored -> {
            expected.require(stored.version());
            table.save(brand);
            return table.read();
        });
    }

    /** The same text makes no new version, which would ask every buyer to accept it again. */
    ShopPage write(String handle, String title, String html, IfMatch expected) {
        return change(_ -> {
            Optional<ShopPage> before = table.page(handle);
            expected.require(before.map(ShopPage::version).orElse(0L));
            if (before.isEmpty() && table.titles().size() >= MAX_PAGES) {
                throw Problem.conflict("too-many-pages", "A shop can have " + MAX_PAGES + " pages at most.");
            }
            return before.filter(
                            page -> page.title().equals(title) && page.html().equals(html))
                    .orElseGet(() -> table.addVersion(handle, title, html));
        });
    }

    void delete(String handle) {
        change(stored -> {
            table.retire(handle);
            return stored;
        });
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void refresh() {
        Copy before = current();
        ProfileTable.Stored stored = table.read();
        if (!stored.equals(before.profile())) {
            Copy fresh = new Copy(stored, table.titles());
            // Another thread may have read a later one meanwhile.
            copy.updateAndGet(now -> now.equals(before) || now.profile().version() < stored.version() ? fresh : now);
        }
    }

    private <T> T change(Function<ProfileTable.Stored, T> work) {
        T result = transactions.call(() -> work.apply(table.lock()));
        refresh();
        return result;
    }

    private Copy current() {
        return requireNonNull(copy.get());
    }
}
