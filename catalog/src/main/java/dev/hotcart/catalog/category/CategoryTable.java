package dev.hotcart.catalog.category;

import dev.hotcart.common.Problem;
import dev.hotcart.redis.CacheSource;
import dev.hotcart.redis.Versioned;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
class CategoryTable implements CacheSource<CategoryTree> {

    static final String TREE = "tree";

    private final JdbcClient jdbc;

    CategoryTable(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public Map<String, Versioned<CategoryTree>> load(Collection<String> keys) {
        // The version first: an edit in between then makes this fill stale, never the other way round.
        long version = version();
        return Map.of(TREE, new Versioned<>(version, tree()));
    }

    @Override
    public List<String> keysToWarm() {
        return List.of(TREE);
    }

    CategoryTree tree() {
        return new CategoryTree(jdbc.sql("SELECT id, name, parent_id, version FROM category ORDER BY id DESC")
                .query(new DataClassRowMapper<>(Category.class))
                .list());
    }

    /** Also locks the tree until the transaction ends. */
    long nextVersion() {
        jdbc.sql("UPDATE category_tree SET version = version + 1").update();
        return version();
    }

    void save(Category category) {
        jdbc.sql(
                        "INSERT INTO category (id, name, parent_id) VALUES (:id, :name, :parentId) ON DUPLICATE KEY UPDATE name = :name, version = :version")
                .paramSource(category)
                .update();
    }

    boolean lockAgainstDeletion(long id) {
        return !jdbc.sql("SELECT 1 FROM category WHERE id = ? FOR SHARE")
                .param(id)
                .query()
                .listOfRows()
                .isEmpty();
    }

    void delete(long id) {
        try {
            jdbc.sql("DELETE FROM category WHERE id = ?").param(id).update();
        } catch (DataIntegrityViolationException _) {
            throw Problem.conflict("category-in-use", "The category still has products or subcategories.");
        }
    }

    private long version() {
        return jdbc.sql("SELECT version FROM category_tree").query(Long.class).single();
    }
}
