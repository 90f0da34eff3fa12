package io.splitwright.testkit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The inspector's command line. Hadoop's generic options may stand anywhere in it. */
record Arguments(
        Command command, String format, List<String> paths, Map<String, Integer> numbers, List<String> genericOptions) {
    static final String HELP = """
            Usage: hadoop jar splitwright-testkit.jar COMMAND [OPTION]... FORMAT PATH...

            FORMAT is the full name of an annotated record, or of any InputFormat of the
            org.apache.hadoop.mapreduce API. A PATH is a file, a directory or a glob.

            Commands:
              plan    show the splits, their sizes and hosts, and why a file is not cut
              head    show the first records, each after its key
              check   read each file under many cuts, and report the smallest cut that
                      loses, doubles or changes a record

            Options:
              -n N        head: how many records to show (default 10)
              --cuts N    check: how many cuts to try (default: all up to 4 KiB, else 256)
              --seed N    check: pick another sample of cuts
              -h, --help  show this text

            Hadoop's generic options work too: -D NAME=VALUE, -conf FILE, -fs URI, -libjars JARS.

            Exit code: 0 if all is well, 1 for a fault or unreadable input, 2 for wrong usage.
            """;

    private static final Set<String> GENERIC =
            Set.of("-fs", "-jt", "-libjars", "-files", "-archives", "-tokenCacheFile");
    private static final Map<String, Command> OWNERS =
            Map.of("-n", Command.HEAD, "--cuts", Command.CHECK, "--seed", Command.CHECK);

    enum Command {
        PLAN,
        HEAD,
        CHECK;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A mistake on the command line. */
    static final class Misuse extends Exception {
        private static final long serialVersionUID = 1;

        Misuse(String message) {
            super(message);
        }
    }

    static Arguments parse(String... args) throws Misuse {
        List<String> words = new ArrayList<>();
        List<String> generic = new ArrayList<>();
        Map<String, Integer> numbers = new HashMap<>();
        Deque<String> rest = new ArrayDeque<>(List.of(args));
        while (!rest.isEmpty()) {
            String arg = rest.pop();
            if (arg.startsWith("-D")) {
                generic.addAll(List.of("-D", setting(arg.equals("-D") ? valueOf(arg, rest) : arg.substring(2))));
            } else if (arg.equals("-conf")) {
                generic.addAll(List.of(arg, existing(valueOf(arg, rest))));
            } else if (GENERIC.contains(arg)) {
                generic.addAll(List.of(arg, valueOf(arg, rest)));
            } else if (OWNERS.containsKey(arg)) {
                numbers.put(arg, positive(arg, valueOf(arg, rest)));
            } else if (arg.startsWith("-")) {
                throw new Misuse("There is no option " + arg + ".");
            } else {
                words.add(arg);
            }
        }
        Command command = command(words);
        for (String option : numbers.keySet()) {
            if (OWNERS.get(option) != command) {
                throw new Misuse(option + " is an option of " + OWNERS.get(option) + ", not of " + command + ".");
            }
        }
        if (words.size() < 3) {
            throw new Misuse(command + " needs a format and at least one path.");
        }
        return new Arguments(command, words.get(1), words.subList(2, words.size()), numbers, generic);
    }

    int records() {
        return numbers.getOrDefault("-n", 10);
    }

    SplitChecker<?> tune(SplitChecker<?> checker) {
        SplitChecker<?> seeded = checker.seed(numbers.getOrDefault("--seed", 0));
        Integer cuts = numbers.get("--cuts");
        return cuts == null ? seeded : seeded.maxCuts(cuts);
    }

    private static Command command(List<String> words) throws Misuse {
        for (Command command : Command.values()) {
            if (!words.isEmpty() && command.toString().equals(words.get(0))) {
                return command;
            }
        }
        throw new Misuse((words.isEmpty() ? "Give" : "There is no command " + words.get(0) + ". Give")
                + " one of plan, head and check.");
    }

    private static String valueOf(String option, Deque<String> rest) throws Misuse {
        if (rest.isEmpty()) {
            throw new Misuse(option + " needs a value.");
        }
        return rest.pop();
    }

    /** Hadoop would drop one without a value, silently. */
    private static String setting(String text) throws Misuse {
        if (text.indexOf('=') < 1) {
            throw new Misuse("-D needs NAME=VALUE, not " + text + ".");
        }
        return text;
    }

    /** Hadoop would go on without a file that it cannot find, silently. */
    private static String existing(String file) throws Misuse {
        if (!Files.isRegularFile(Path.of(file))) {
            throw new Misuse("-conf names " + file + ", which is not a file.");
        }
        return file;
    }

    private static int positive(String option, String text) throws Misuse {
        if (!text.matches("[1-9]\\d{0,8}")) {
            throw new Misuse(option + " needs a whole number from 1 to 999999999, not " + text + ".");
        }
        return Integer.parseInt(text);
    }
}
