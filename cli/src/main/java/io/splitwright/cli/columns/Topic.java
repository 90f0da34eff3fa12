package io.splitwright.cli.columns;

import java.util.Locale;
import java.util.regex.Pattern;

/** What the name of a column says of it, where its cells leave a choice. */
@SuppressWarnings("ImmutableEnumChecker") // A pattern has no state.
enum Topic {
    MONEY(
            "prices?|amount|amt|costs?|fare|fees?|salary|wages?|budget|revenue|[a-z]*gross|income|balance|payment|profit|tax"
                    + "|usd|eur|gbp|chf|preis|betrag|prix|montant|precio|importe|\\p{Sc}"),
    COUNT("count|number|num|no|nr|id|code|year|rank|type|class|group|level|index|days|months"),
    LABEL(
            "zip|zipcode|postcode|postal|plz|phone|telephone|tel|fax|fips|isbn|issn|ean|upc|gtin|barcode|iban|ssn|version"),
    KEY("id|key"),
    DATE("date|datum|fecha|dt|day|dob|time|timestamp|datetime|ts|epoch|created|updated|modified|yyyymmdd"),
    BIRTH("birth|born|dob|birthday|birthdate|geburtsdatum"),
    SPAN("duration|length|elapsed|pace|ratio|score|runtime|lap|split|verse");

    private static final Pattern BETWEEN_WORDS =
            Pattern.compile("[^\\p{L}\\p{Sc}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?=\\p{Sc})|(?<=\\p{Sc})");

    private final Pattern words;

    Topic(String words) {
        this.words = Pattern.compile(words);
    }

    boolean isIn(String name) {
        return BETWEEN_WORDS
                .splitAsStream(name)
                .anyMatch(word -> words.matcher(word.toLowerCase(Locale.ROOT)).matches());
    }
}
