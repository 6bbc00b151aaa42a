package dev.hotcart.drop.limit;

import dev.hotcart.common.Problem;
import dev.hotcart.common.csv.Column;
import dev.hotcart.common.csv.Header;
import dev.hotcart.common.csv.Row;
import dev.hotcart.common.csv.Sheet;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.json.JsonMapper;

/** Reads the addresses that a drop invites. One that is no address refuses the whole list, so that no one is left out unseen. */
final class GuestList {
    static final int MAX_PEOPLE = 100_000;

    private static final String[] COLUMN = {"email", "email address", "emails", "customer email", "mail"};
    private static final Pattern ADDRESS = Pattern.compile("[^@\\s,;|<>]{1,64}@[^@\\s,;|<>]{0,252}[^@\\s,;|<>.]");

    private final SortedSet<Person> people = new TreeSet<>();
    private final long dropId;

    private GuestList(long dropId) {
        this.dropId = dropId;
    }

    /** With a column named Email, or with no header at all. */
    static SortedSet<Person> fromCsv(long dropId, InputStream file) throws IOException {
        GuestList list = new GuestList(dropId);
        Sheet sheet = new Sheet(
                file,
                line -> line.has(COLUMN) || firstAddressIn(line).exists(),
                "It needs a column named Email, or an address on each line");
        Column inFirstLine = firstAddressIn(sheet.header());
        Column column = inFirstLine.exists() ? inFirstLine : sheet.header().column(COLUMN);
        for (Optional<Row> next =
                        inFirstLine.exists() ? Optional.of(sheet.header().asRow()) : sheet.next();
                next.isPresent();
                next = sheet.next()) {
            Row row = next.get();
            // A shop's export has customers who gave only a phone number.
            if (row.has(column) && !list.add(row.text(column))) {
                throw row.fault(column, "is not an email address");
            }
        }
        return list.people;
    }

    /** It is streamed, since the list is longer than any other that the API takes. */
    static SortedSet<Person> fromJson(long dropId, InputStream body) {
        GuestList list = new GuestList(dropId);
        Problem misshapen = Problem.invalid("body", "must be a JSON object with one field, the list emails");
        try (JsonParser json = JsonMapper.shared().createParser(body)) {
            if (json.nextToken() != JsonToken.START_OBJECT
                    || !"emails".equals(json.nextName())
                    || json.nextToken() != JsonToken.START_ARRAY) {
                throw misshapen;
            }
            for (int i = 0; json.nextToken() != JsonToken.END_ARRAY; i++) {
                if (!json.hasToken(JsonToken.VALUE_STRING)
                        || !list.add(json.getString().strip())) {
                    throw Problem.invalid("emails[" + i + "]", "must be an email address");
                }
            }
            if (json.nextToken() != JsonToken.END_OBJECT || json.nextToken() != null) {
                throw misshapen;
            }
            return list.people;
        } catch (JacksonException _) {
            throw misshapen;
        }
    }

    private static Column firstAddressIn(Header line) {
        List<String> cells = line.asRow().cells();
        return new Column(
                "Email",
                IntStream.range(0, cells.size())
                        .filter(i -> ADDRESS.matcher(cells.get(i)).matches())
                        .findFirst()
                        .orElse(-1));
    }

    private boolean add(String email) {
        if (!ADDRESS.matcher(email).matches()) {
            return false;
        }
        people.add(Person.of(dropId, email));
        if (people.size() > MAX_PEOPLE) {
            throw Problem.invalid("emails", "must name 100,000 people at most");
        }
        return true;
    }
}
