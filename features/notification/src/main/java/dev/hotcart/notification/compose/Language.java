package dev.hotcart.notification.compose;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.text.NumberFormat;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** @param texts by their English. They are the storefront's, so that a language is one file */
record Language(Locale locale, Map<String, String> texts) {
    static final Language ENGLISH = new Language(Locale.ENGLISH, Map.of());

    private static final Pattern MARKED = Pattern.compile("\\{\\{#t}}(.*?)\\{\\{/t}}");

    /** English comes first. */
    static List<Language> all() {
        try {
            List<Language> all = new ArrayList<>(List.of(ENGLISH));
            for (Resource file :
                    new PathMatchingResourcePatternResolver().getResources("classpath*:static/languages/*.json")) {
                all.add(new Language(
                        Locale.forLanguageTag(requireNonNull(file.getFilename()).replace(".json", "")),
                        JsonMapper.shared()
                                .readValue(file.getContentAsByteArray(), new TypeReference<Map<String, String>>() {})));
            }
            return all;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Replaces what a template has between <code>{{#t}}</code> and <code>{{/t}}</code>. */
    String translate(String template) {
        return MARKED.matcher(template)
                .replaceAll(
                        english -> Matcher.quoteReplacement(texts.getOrDefault(english.group(1), english.group(1))));
    }

    String period(Duration time) {
        return time.toMinutes() >= 2 ? fill("{0} minutes", time.toMinutes()) : fill("{0} seconds", time.toSeconds());
    }

    String time(ZonedDateTime time) {
        return isEnglish()
                ? DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm z", locale).format(time)
                : DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                                .withLocale(locale)
                                .format(time)
                        + DateTimeFormatter.ofPattern(" z", locale).format(time);
    }

    /** A payment that is sent back may be in a currency that does not exist. */
    String money(long minorUnits, String code) {
        Optional<Currency> currency = Currency.getAvailableCurrencies().stream()
                .filter(known -> known.getCurrencyCode().equals(code))
                .findFirst();
        int decimals =
                Math.max(0, currency.map(Currency::getDefaultFractionDigits).orElse(0));
        BigDecimal amount = BigDecimal.valueOf(minorUnits, decimals);
        if (isEnglish() || currency.isEmpty()) {
            return String.format(locale, "%,." + decimals + "f %s", amount, code);
        }
        NumberFormat format = NumberFormat.getCurrencyInstance(locale);
        format.setCurrency(currency.get());
        format.setMaximumFractionDigits(decimals);
        format.setMinimumFractionDigits(decimals);
        return format.format(amount);
    }

    private String fill(String english, long value) {
        return texts.getOrDefault(english, english).replace("{0}", Long.toString(value));
    }

    private boolean isEnglish() {
        return locale.equals(Locale.ENGLISH);
    }
}
