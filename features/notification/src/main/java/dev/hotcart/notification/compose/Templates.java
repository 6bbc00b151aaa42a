package dev.hotcart.notification.compose;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import com.samskivert.mustache.Template;
import dev.hotcart.customer.CustomerProfile;
import dev.hotcart.notification.owed.IfMailIsOn;
import dev.hotcart.notification.owed.Mail;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Component;

/**
 * Mustache templates: the shop's own where it has them, else the built-in ones. A mail is {@code NAME.txt}, whose first line
 * is the subject, and {@code NAME.html}, which goes inside {@code layout.html}.
 */
@Component
@IfMailIsOn
class Templates {
    private record Parts(Template subject, Template text, Template html, Template layout) {}

    private record Key(Mail.Kind kind, Locale locale) {}

    private static final Mustache.Compiler HTML =
            Mustache.compiler().emptyStringIsFalse(true).defaultValue("");
    private static final Mustache.Compiler TEXT = HTML.escapeHTML(false);
    private static final Pattern LINE_BREAKS = Pattern.compile("[\\p{Cc}\\u2028\\u2029\\uFEFF]+");

    private final List<Language> languages = Language.all();
    private final Map<Key, Parts> parts = new HashMap<>();
    private final Optional<Path> folder;

    Templates(@Value("${hotcart.mail.templates:}") String ownFolder) {
        this.folder = Optional.of(ownFolder).filter(not(String::isBlank)).map(Path::of);
        if (folder.filter(not(Files::isDirectory)).isPresent()) {
            throw new IllegalArgumentException("HOTCART_MAIL_TEMPLATES is not a folder: " + ownFolder);
        }
        for (Language language : languages) {
            Template layout = compile(HTML, "layout.html", language.translate(read("layout.html")));
            for (Mail.Kind kind : Mail.Kind.values()) {
                String text = kind.templateName() + ".txt";
                String html = kind.templateName() + ".html";
                String[] subjectAndBody = (language.translate(read(text)) + "\n").split("\\R+", 2);
                parts.put(
                        new Key(kind, language.locale()),
                        new Parts(
                                compile(TEXT, text, subjectAndBody[0]),
                                compile(TEXT, text, subjectAndBody[1]),
                                compile(HTML, html, language.translate(read(html))),
                                layout));
            }
        }
    }

    /** The nearest that the shop has. */
    Language languageOf(CustomerProfile reader) {
        Locale wanted = Locale.forLanguageTag(requireNonNullElse(reader.language(), ""));
        return languages.stream()
                .filter(ours -> ours.locale().getLanguage().equals(wanted.getLanguage()))
                .max(comparing(ours -> ours.locale().equals(wanted)))
                .orElse(Language.ENGLISH);
    }

    Letter write(Mail.Kind kind, CustomerProfile to, Map<String, Object> facts) {
        Parts mail = requireNonNull(parts.get(new Key(kind, languageOf(to).locale())));
        String subject = oneLine(mail.subject().execute(facts));
        Map<String, Object> page = new HashMap<>(facts);
        page.putAll(Map.of("subject", subject, "content", mail.html().execute(facts)));
        String html = mail.layout().execute(page);
        return new Letter(
                to.email(),
                oneLine(to.name()),
                subject,
                mail.text().execute(facts).strip() + "\n",
                html);
    }

    /** A line break in a header would begin another header. */
    private static String oneLine(String text) {
        return LINE_BREAKS.matcher(text).replaceAll(" ").strip();
    }

    private String read(String name) {
        Optional<Path> own = folder.map(path -> path.resolve(name)).filter(Files::exists);
        try {
            return own.isPresent()
                    ? Files.readString(own.get())
                    : new ClassPathResource("mail/" + name).getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new IllegalArgumentException("The mail template " + name + " must be a readable file in UTF-8", e);
        }
    }

    private static Template compile(Mustache.Compiler compiler, String name, String source) {
        try {
            return compiler.compile(source);
        } catch (MustacheException e) {
            throw new IllegalArgumentException("The mail template " + name + " is not valid: " + e.getMessage(), e);
        }
    }
}
