package dev.hotcart.catalog.profile;

import dev.hotcart.catalog.Brand;
import dev.hotcart.catalog.ShopPage;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

@Repository
class ProfileTable {
    record Stored(Brand brand, long version, @Nullable Long termsVersion) {}

    record PageTitle(String handle, String title, long version) {}

    private final JdbcClient jdbc;
    private final JsonMapper json;

    ProfileTable(JdbcClient jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    Stored read() {
        return select("");
    }

    Stored lock() {
        return select(" FOR UPDATE");
    }

    void save(Brand brand) {
        jdbc.sql("UPDATE shop_profile SET brand = ?, version = version + 1")
                .param(json.writeValueAsString(brand))
                .update();
    }

    List<PageTitle> titles() {
        return jdbc.sql("SELECT handle, title, version FROM shop_page WHERE is_current = TRUE ORDER BY handle")
                .query(new DataClassRowMapper<>(PageTitle.class))
                .list();
    }

    Optional<ShopPage> page(String handle) {
        return jdbc.sql("SELECT * FROM shop_page WHERE handle = ? AND is_current")
                .param(handle)
                .query(ShopPage.class)
                .optional();
    }

    Optional<ShopPage> terms(long version) {
        return jdbc.sql("SELECT * FROM shop_page WHERE handle = ? AND version = ?")
                .params(ShopPage.TERMS, version)
                .query(ShopPage.class)
                .optional();
    }

    /** A number is never used twice, even after a page was deleted. */
    ShopPage addVersion(String handle, String title, String html) {
        long version = 1
                + jdbc.sql("SELECT COALESCE(MAX(version), 0) FROM shop_page WHERE handle = ?")
                        .param(handle)
                        .query(Long.class)
                        .single();
        retire(handle);
        jdbc.sql("INSERT INTO shop_page VALUES (?, ?, TRUE, ?, ?)")
                .params(handle, version, title, html)
                .update();
        noteVersion(handle, version);
        return new ShopPage(handle, title, html, version);
    }

    void retire(String handle) {
        jdbc.sql("UPDATE shop_page SET is_current = FALSE WHERE handle = ? AND is_current")
                .param(handle)
                .update();
        noteVersion(handle, null);
    }

    private void noteVersion(String handle, @Nullable Long version) {
        jdbc.sql("UPDATE shop_profile SET version = version + 1, terms_version = IF(?, ?, terms_version)")
                .param(handle.equals(ShopPage.TERMS))
                .param(version)
                .update();
    }

    private Stored select(String suffix) {
        return jdbc.sql("SELECT brand, version, terms_version FROM shop_profile" + suffix)
                .query((row, _) -> new Stored(
                        json.readValue(row.getString(1), Brand.class), row.getLong(2), row.getObject(3, Long.class)))
                .single();
    }
}
