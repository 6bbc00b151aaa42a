package db.migration.drop;

import dev.hotcart.common.Sha256;
import dev.hotcart.customer.Mailbox;
import dev.hotcart.drop.limit.Person;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** An address with an international domain was hashed as it was written, and is now hashed as punycode. */
public class V2026_12_30_1151__Punycode_people extends BaseJavaMigration {
    @Override
    public void migrate(Context context) {
        JdbcTemplate jdbc = new JdbcTemplate(new SingleConnectionDataSource(context.getConnection(), true));
        List<String> emails = jdbc.query(
                "SELECT email FROM customer WHERE email REGEXP '@[^@]*[^ -~][^@]*$'", (row, _) -> row.getString(1));
        for (long dropId : jdbc.query("SELECT id FROM product_drop", (row, _) -> row.getLong(1))) {
            emails.forEach(email -> move(
                    jdbc,
                    dropId,
                    formerKey(dropId, email),
                    Person.of(dropId, email).key()));
        }
    }

    private static String formerKey(long dropId, String email) {
        String mailbox = Mailbox.of(email).name();
        String address = Normalizer.normalize(email, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        String former = mailbox.substring(0, mailbox.lastIndexOf('@')) + address.substring(address.lastIndexOf('@'));
        return Sha256.hexOf(dropId + " " + former).substring(0, 32);
    }

    /** Someone who has taken part under both spellings keeps what they have bought, and one entry. */
    private static void move(JdbcTemplate jdbc, long dropId, String from, String to) {
        if (from.equals(to)) {
            return;
        }
        String ofThePerson = " WHERE drop_id = ? AND person = ?";
        jdbc.update("UPDATE IGNORE drop_entry SET person = ?" + ofThePerson, to, dropId, from);
        jdbc.update(
                "UPDATE drop_entry SET state = 'LOST', reason = 'already-entered'" + ofThePerson
                        + " AND state = 'WAITING'",
                dropId,
                from);
        if (jdbc.update("UPDATE IGNORE drop_allowance SET person = ?" + ofThePerson, to, dropId, from) > 0) {
            jdbc.update("UPDATE drop_line SET person = ?" + ofThePerson, to, dropId, from);
        }
    }
}
