package io.splitwright.cli.copybook.declare;

import io.splitwright.annotations.AsText;
import io.splitwright.annotations.DecimalDigits;
import io.splitwright.annotations.Edited;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import io.splitwright.cli.copybook.layout.Node.Field;
import io.splitwright.cli.copybook.layout.Plan;
import io.splitwright.cli.copybook.layout.Storage;
import io.splitwright.cli.copybook.layout.Storage.Coding;
import io.splitwright.cli.copybook.sample.Findings;
import io.splitwright.cli.copybook.sample.Findings.Found;
import io.splitwright.cli.copybook.sample.Spelling;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.cli.source.Code;
import io.splitwright.cli.source.SourceAnnotation;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Gives an elementary item its type and its annotations. */
final class FieldDeclarer {
    private static final int MOST_SQL_DIGITS = 38;
    private static final int MOST_CONDITIONS = 12;

    /** What a field is to its record. */
    enum Use {
        VALUE,
        /** Of a table. */
        ELEMENT,
        /** A count or a tag, which is never absent. */
        KEY
    }

    private final Findings findings;
    private final Plan plan;
    private final boolean isText;
    private final boolean decodesAnyByte;

    /** The fields that the data do not hold as numbers, though the copybook does. */
    final Set<String> kept = new LinkedHashSet<>();

    final Set<Coding> codings = new LinkedHashSet<>();

    FieldDeclarer(Findings findings) {
        this.findings = findings;
        this.plan = findings.plan();
        this.isText = plan.isText();
        this.decodesAnyByte = IntStream.range(0, 256)
                .noneMatch(each -> new String(new byte[] {(byte) each}, plan.charset()).contains("\ufffd"));
    }

    /** {@code hidesBinary} says that another view of its bytes is not text. */
    Member declare(Field field, Use use, boolean hidesBinary) {
        Storage storage = field.storage();
        Found found = findings.of(field);
        if (use == Use.KEY && storage.isWhole() && found.spelling().compareTo(Spelling.TEXT) >= 0) {
            // As text, it would choose other views than its numbers do.
            found = new Found(Spelling.DECLARED, false, List.of(), found.example());
        }
        codings.add(storage.coding());
        boolean isOptional = found.mayBeAbsent() && use != Use.KEY;
        SourceAnnotation width = SourceAnnotation.of(Width.class, field.size());
        Member member;
        if (storage.coding() == Coding.TEXT || found.spelling() == Spelling.TEXT) {
            boolean mayBeInvalid =
                    found.spelling() == Spelling.BYTES || (hidesBinary && !decodesAnyByte && findings.records() == 0);
            member = text(field, width, mayBeInvalid, found);
        } else if (found.spelling() == Spelling.BYTES || storage.coding() == Coding.DOUBLE_BYTE) {
            member = member(byte[].class, isOptional, use).with(width);
        } else if (storage.coding() == Coding.FLOAT) {
            member = member(field.size() == Float.BYTES ? float.class : double.class, isOptional, use);
        } else if (storage.digits() == 0) {
            member = member(String.class, isOptional, use)
                    .with(width)
                    .with(inCharset(storage.coding() == Coding.UTF_8 ? "UTF-8" : "UTF-16BE"));
        } else {
            member = number(field, found, member(typeOf(field, use), isOptional, use), width, use);
        }
        explain(field, found, member.comments);
        return member;
    }

    private Member text(Field field, SourceAnnotation width, boolean mayBeInvalid, Found found) {
        Member member = new Member(Code.type(String.class)).with(width);
        if (mayBeInvalid) {
            UsageError.require(
                    !isText,
                    "In the data, " + field.item().name + " holds " + found.example() + ", which is not "
                            + plan.charset() + ". Give their --charset.");
            member.comments.add("Not all of its bytes are " + plan.charset() + ", so each is read as one character.");
            return member.with(inCharset("ISO-8859-1"));
        }
        if (field.item().isJustified || isText) {
            width.with(
                    "align",
                    field.item().isJustified && !isText
                            ? Width.Align.RIGHT
                            : field.item().isJustified ? Width.Align.ANY : Width.Align.LEFT);
        }
        return member;
    }

    private static SourceAnnotation inCharset(String charset) {
        return SourceAnnotation.of(AsText.class).with("charset", charset);
    }

    private static Member member(Class<?> type, boolean isOptional, Use use) {
        return new Member(isOptional ? Code.optional(type) : use == Use.ELEMENT ? Code.boxed(type) : Code.type(type));
    }

    /** A binary field may hold more than its picture says, so its bytes give its type. */
    private static Class<?> typeOf(Field field, Use use) {
        Storage storage = field.storage();
        if (storage.scale() != 0) {
            return BigDecimal.class;
        } else if (storage.coding() != Coding.BINARY) {
            return storage.digits() <= 9 ? int.class : storage.digits() <= 18 ? long.class : BigInteger.class;
        }
        int bits = Byte.SIZE * field.size() + (storage.isSigned() ? 0 : 1);
        boolean staysWithinPicture = field.size() == Long.BYTES
                && (use == Use.KEY || field.item().usage.matches("COMP(-[04])?|BINARY"));
        return bits == Short.SIZE
                ? short.class
                : bits <= Integer.SIZE
                        ? int.class
                        : bits <= Long.SIZE || staysWithinPicture ? long.class : BigInteger.class;
    }

    private Member number(Field field, Found found, Member member, SourceAnnotation width, Use use) {
        Storage storage = field.storage();
        Spelling spelling = found.spelling();
        boolean isNatural = storage.coding() == Coding.BINARY
                && storage.scale() == 0
                && storage.isSigned()
                && Set.of(2, 4, 8).contains(field.size());
        if (!isNatural) {
            member.with(
                    found.nullTexts().isEmpty() || use == Use.KEY ? width : width.with("nullText", found.nullTexts()));
        }
        boolean isPlain = spelling == Spelling.WRITTEN || (spelling == Spelling.MINUS && storage.scale() != 0);
        if (isText && (spelling == Spelling.WRITTEN || spelling == Spelling.MINUS)) {
            width.with("align", Width.Align.ANY);
        }
        if (isPlain) {
            if (!isText) {
                member.with(SourceAnnotation.of(AsText.class));
            }
            return spelling == Spelling.WRITTEN
                    ? member
                    : member.with(SourceAnnotation.of(ImpliedDecimals.class, storage.scale()));
        }
        switch (storage.coding()) {
            case EDITED -> {
                SourceAnnotation edited = SourceAnnotation.of(Edited.class, field.item().picture);
                return member.with(
                        Storage.decimalMark(field.item().picture) == ',' ? edited.with("decimalMark", ',') : edited);
            }
            case POINTED -> {
                member.with(zoned(storage, spelling).with("point", true));
                return storage.digits() > MOST_SQL_DIGITS
                        ? member
                        : member.with(SourceAnnotation.of(DecimalDigits.class)
                                .with("precision", storage.digits())
                                .with("scale", storage.scale()));
            }
            case ZONED -> member.with(zoned(storage, spelling));
            case PACKED -> member.with(SourceAnnotation.of(Packed.class));
            case SIGNLESS -> member.with(SourceAnnotation.of(Packed.class).with("sign", false));
            default -> {}
        }
        if (!storage.isSigned() && spelling == Spelling.DECLARED && storage.coding() != Coding.SIGNLESS) {
            member.with(SourceAnnotation.of(Unsigned.class));
        }
        return storage.scale() == 0 ? member : member.with(SourceAnnotation.of(ImpliedDecimals.class, storage.scale()));
    }

    private static SourceAnnotation zoned(Storage storage, Spelling spelling) {
        SourceAnnotation zoned = SourceAnnotation.of(Zoned.class);
        Zoned.Sign sign = spelling == Spelling.MINUS ? Zoned.Sign.LEADING_SEPARATE : storage.sign();
        if (sign != Zoned.Sign.TRAILING) {
            zoned.with("sign", sign);
        }
        return spelling == Spelling.MICRO_FOCUS ? zoned.with("punch", Zoned.Punch.MICRO_FOCUS) : zoned;
    }

    private void explain(Field field, Found found, List<String> comments) {
        String declared = ("PIC " + field.item().picture + " " + field.item().usage).strip();
        if (field.storage().digits() > 0 && !found.example().isEmpty()) {
            boolean isKept = found.spelling() == Spelling.TEXT || found.spelling() == Spelling.BYTES;
            comments.add("The copybook has " + declared + ", but the data hold " + found.example()
                    + (isKept ? ", so it is kept as it is." : "."));
            if (isKept) {
                kept.add(field.item().name);
            }
        }
        if (!found.nullTexts().isEmpty()) {
            comments.add(
                    "Among its numbers, the data hold words. They read as absent; without nullText, their records are bad.");
        }
        if (field.item().isBlankWhenZero) {
            comments.add("BLANK WHEN ZERO: absent stands for zero.");
        }
        if (field.storage().coding() == Coding.DOUBLE_BYTE) {
            comments.add(declared + ", in a double-byte charset. With @AsText(charset = ...), it can be a String.");
        }
        if (field.item().usage.equals("COMP-5") && !plan.isEbcdic()) {
            comments.add("COMP-5 has the byte order of the machine that wrote it.");
        }
        List<String> conditions = field.item().conditions.entrySet().stream()
                .map(each -> each.getKey() + " "
                        + String.join(
                                " ",
                                each.getValue().stream().limit(MOST_CONDITIONS).toList())
                        + (each.getValue().size() > MOST_CONDITIONS ? " ..." : ""))
                .toList();
        if (!conditions.isEmpty()) {
            comments.add(
                    String.join("; ", conditions.stream().limit(MOST_CONDITIONS).toList())
                            + (conditions.size() > MOST_CONDITIONS ? "; ..." : ""));
        }
    }
}
