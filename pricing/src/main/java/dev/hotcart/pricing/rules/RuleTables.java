package dev.hotcart.pricing.rules;

import dev.hotcart.pricing.shipping.ShippingMethod;
import dev.hotcart.pricing.shipping.ShippingTable;
import dev.hotcart.pricing.tax.TaxRate;
import dev.hotcart.pricing.tax.TaxTable;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

@Repository
class RuleTables {

    /** One statement, so that the edit's id and the rules belong together. */
    private static final String SELECT = """
            SELECT edit_id,
                (SELECT COALESCE(JSON_ARRAYAGG(JSON_OBJECT(
                    'id', id, 'name', name, 'price', price, 'countries', countries, 'bands', bands,
                    'freeFrom', free_from,
                    'version', version)), JSON_ARRAY()) FROM shipping_method) AS methods,
                (SELECT COALESCE(JSON_ARRAYAGG(JSON_OBJECT(
                    'id', id, 'name', name, 'country', country, 'region', region, 'taxCategory', tax_category,
                    'percent', percent, 'included', included IS TRUE, 'version', version)), JSON_ARRAY()) FROM tax_rate) AS rates
            FROM price_rules""";

    private final JdbcClient jdbc;
    private final JsonMapper json;

    RuleTables(JdbcClient jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    long lastEditId() {
        return jdbc.sql("SELECT edit_id FROM price_rules").query(Long.class).single();
    }

    PriceRules read() {
        return jdbc.sql(SELECT)
                .query((row, _) -> new PriceRules(
                        row.getLong("edit_id"),
                        new ShippingTable(List.of(json.readValue(row.getString("methods"), ShippingMethod[].class))),
                        new TaxTable(List.of(json.readValue(row.getString("rates"), TaxRate[].class)))))
                .single();
    }

    /** Locks the rules until the transaction ends, and returns their new version. */
    long beginEdit(long editId) {
        jdbc.sql("UPDATE price_rules SET version = version + 1, edit_id = ?")
                .param(editId)
                .update();
        return jdbc.sql("SELECT version FROM price_rules").query(Long.class).single();
    }

    void save(ShippingMethod method) {
        jdbc.sql(
                        "REPLACE INTO shipping_method (id, name, price, countries, bands, free_from, version) VALUES (?, ?, ?, ?, ?, ?, ?)")
                .param(method.id())
                .param(method.name())
                .param(method.price())
                .param(method.countries() == null ? null : json.writeValueAsString(method.countries()))
                .param(json.writeValueAsString(method.bands()))
                .param(method.freeFrom())
                .param(method.version())
                .update();
    }

    void save(TaxRate rate) {
        jdbc.sql("""
                REPLACE INTO tax_rate (id, name, country, region, tax_category, percent, included, version)
                VALUES (:id, :name, :country, :region, :taxCategory, :percent, :included, :version)""").paramSource(rate).update();
    }

    void delete(ShippingMethod method) {
        jdbc.sql("DELETE FROM shipping_method WHERE id = ?").param(method.id()).update();
    }

    void delete(TaxRate rate) {
        jdbc.sql("DELETE FROM tax_rate WHERE id = ?").param(rate.id()).update();
    }
}
