package io.splitwright.processor.diagnostic;

import java.util.Locale;

/** Every compile error. Its tag, such as {@code two-layouts}, is stable; the arguments fill in what is wrong. */
public enum Problem {
    NOT_A_RECORD("%s is on %s, which is not a record.", "Declare the type as a record."),
    GENERIC_TYPE("%s has type parameters, which generated code cannot fill in.", "Use concrete types."),
    NOT_VISIBLE(
            "Generated code in the package of %s cannot see %s.",
            "Make it, and each type around it, at least package-private; public if it is in another package."),
    TWO_LAYOUTS("%s has both %s and %s.", "Keep one layout, and declare another record for the other."),
    NO_LAYOUT("%s on %s has no effect without a layout.", "Add a layout such as @WholeFileInput, or remove it."),
    MISPLACED_ANNOTATION("%s has no effect on %s: %s.", "Move it or remove it."),
    NO_CONTENT("%s has no component for its bytes.", "Mark one component with @Content."),
    TWO_CONTENTS("%s is a second @Content, after %s.", "Keep one, and derive the other from it."),
    NO_ROLE(
            "Nothing fills in %s.",
            "Mark it with @Content, @FilePath, @FileSize, @ModifiedAt or @Offset, or make it a method."),
    TWO_ROLES("%s is marked with both %s and %s.", "Keep one."),
    REPEATED_ROLE("%s is a second %s, after %s.", "Keep one."),
    WRONG_ROLE_TYPE("%s needs the type %s, but %s has the type %s.", "Change the component's type."),
    NO_CODEC(
            "No codec is known for %s, the type of %s.",
            "Name a ContentCodec with @Content(codec = ...), or use byte[] or String."),
    WRONG_CODEC("%s is not a ContentCodec<%s>.", "Name a codec for exactly the component's type."),
    NO_CONVERTER(
            "%s has the type %s, which %s.", "Name a FieldConverter with @ConvertedBy, or use a built-in field type."),
    WRONG_CONVERTER("%s is not a FieldConverter<%s>.", "Name a converter for exactly the field's type."),
    NO_USABLE_CONSTRUCTOR(
            "Generated code cannot create a %s: %s.",
            "Make it a concrete top-level or static class, with a visible constructor that takes nothing, Settings"
                    + " or a Configuration and throws no checked exception."),
    MISSING_DEPENDENCY("%s needs %s, which is not on the class path.", "Add that dependency to the build."),
    BAD_SIZE("%s = \"%s\" cannot be used: %s.", "Write a size such as \"4096\", \"64KiB\" or \"128MiB\"."),
    MIN_ABOVE_MAX("minSize = \"%s\" is above maxSize = \"%s\".", "Lower the minimum or raise the maximum."),
    SLOP_BELOW_ONE("slop = %s is not a finite factor of 1 or more.", "Use 1.1, or 1 for no slack at all."),
    BAD_SHARE("maxShare = %s is not from 0 to 1.", "Give a share, such as 0.05 for five percent."),
    CANNOT_SPLIT("mode = SPLIT cannot be kept, because %s.", "Use AUTO, which reads such files whole."),
    BAD_GLOB("The pattern \"%s\" cannot be used: %s.", "Write a glob such as \"*.jpg\" or \"logs/**/*.{csv,tsv}\"."),
    UNKNOWN_CHARSET("This JDK cannot both read and write a charset \"%s\".", "Use a name such as UTF-8 or IBM037."),
    BAD_DATE_PATTERN(
            "The date pattern \"%s\" cannot be used: %s.",
            "Write a pattern of DateTimeFormatter that holds every part of the field's type, such as \"dd/MM/yyyy\"."),
    MISSING_WIDTH("The width of %s is not known.", "Give it a @Width."),
    MISSING_COUNT("The number of elements of %s is not known.", "Give it a @Count."),
    BAD_WIDTH("The width of %s cannot be used: %s.", "Give a width that the field's type can have."),
    DELIMITER_IS_QUOTE("The delimiter and the quote are both %s.", "Choose two different characters."),
    DUPLICATE_COLUMN("%s and %s bind the same column.", "Give one of them another name with @Column."),
    NO_FIELDS("%s has no component that is stored in the file.", "Add a component for each field."),
    NOT_A_COLUMN("%s cannot be a column of Parquet: %s.", "Change it, or write a record without it."),
    BAD_FILE_HEADER("%s cannot be the file header: %s.", "Declare the header as a record that this layout can read."),
    BAD_FILE_TRAILER("%s cannot be the file trailer: %s.", "Declare it as the Javadoc of @FileTrailer says."),
    UNMATCHED_GROUP(
            "The %s %s has no %s of its name.",
            "Give each component one group (?<name>...), named in letters and digits."),
    BAD_LENGTH_FIELD("The length of %s cannot come from \"%s\": %s.", "Name an earlier integer component."),
    BAD_VARIANT(
            "%s cannot be one of the record types of %s: %s.",
            "Give each record tags of its own with @When, and at most one @Otherwise."),
    BAD_PARENT("%s cannot be a @Parent: %s.", "Name another record of the same sealed interface."),
    BAD_PAYLOAD(
            "%s cannot be the payload of a frame: %s.",
            "Change its layout, or name a ContentCodec with @Content(codec = ...)."),
    BAD_FRAMING("%s cannot frame the records: %s.", "Name a class that implements the framing interface."),
    BAD_ATTRIBUTE("%s cannot be used: %s.", "Give it a value that the attribute's Javadoc allows."),
    MISSING_ATTRIBUTE("%s must be declared, because %s.", "Add that attribute to the layout."),
    CONFLICTING_ATTRIBUTES("%s and %s do not go together: %s.", "Change or remove one of them."),
    NAME_TAKEN("The generated class %s would clash with %s.", "Rename one of the two."),
    UNRESOLVED_TYPE(
            "%s refers to %s, which never became known.",
            "Import it, add its dependency, or put the processor that generates it on the processor path."),
    NOT_A_JOB_CLASS("@FormatJob is on %s, which is not a class or a record.", "Put the steps in a class."),
    NO_MAP_STEP("%s has no @MapStep.", "Mark the method that takes each input record; it may return it unchanged."),
    REPEATED_STEP("%s is a second %s, after %s.", "Keep one, and call the other from it."),
    UNPAIRED_STEP(
            "%s has a %s but no %s.",
            "A map-reduce job has a @GroupBy and a @ReduceStep; a map-only job has only map steps."),
    BAD_STEP("%s cannot be a %s: %s.", "Declare it as the annotation's Javadoc says."),
    STEP_MISMATCH("%s takes %s, but %s.", "Make the two types the same."),
    UNTAKEN_RESULT("%s gives %s, which no %s takes.", "Add one for that type, or give a type that one takes."),
    AMBIGUOUS_GROUP(
            "%s gives %s, which fits several groups of %s.", "Name each such group after the map step that feeds it."),
    UNFED_GROUP(
            "No map step feeds the group %s of %s.", "Where groups have one type, name each after its own map step."),
    MIXED_ORDER("%s and %s both sort the group %s, but differ.", "Give them the same type and the same direction."),
    MIXED_RESULTS(
            "%s gives %s, but %s gives %s, and a job has one type of results.",
            "Write one of them to an Output parameter."),
    BAD_OUTPUT("%s cannot be an Output: %s.", "Declare it as Output<X>, under a name that only outputs of X have."),
    NOT_A_FORMAT(
            "%s is the job's %s, but is no record with a layout.",
            "Give it a layout such as @DelimitedInput, or for an output @ParquetOutput."),
    NOT_SHUFFLED(
            "%s has to cross the shuffle, but cannot.",
            "Use a built-in field type, or a record that has @Shuffled or a layout."),
    UNNAMED_OUTPUT(
            "%s is written as whole files, but nothing in this job names them.",
            "Give the record a @FilePath component, or group by a String that is the path."),
    INTERNAL_ERROR("Splitwright failed on %s: %s", "Please report this, with the declaration.");

    private final String wrong;
    private final String fix;

    Problem(String wrong, String fix) {
        this.wrong = wrong;
        this.fix = fix;
    }

    public String tag() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String fix() {
        return fix;
    }

    /** It names the type, since ecj gives neither a file nor a line to an error on a record. */
    String message(String type, Object... arguments) {
        return "[splitwright:" + tag() + "] " + type + ": " + String.format(Locale.ROOT, wrong, arguments) + " " + fix;
    }
}
