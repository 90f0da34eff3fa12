package io.splitwright.cli;

import io.splitwright.cli.check.CheckCommand;
import io.splitwright.cli.convert.ConvertCommand;
import io.splitwright.cli.infer.InferCommand;
import io.splitwright.cli.project.NewCommand;
import io.splitwright.cli.shell.Subcommand;
import io.splitwright.cli.shell.Terminal;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.cli.show.CatCommand;
import io.splitwright.cli.show.HeadCommand;
import io.splitwright.cli.show.PlanCommand;
import io.splitwright.runtime.format.store.Reasons;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The root command. Whatever another throws becomes one line and an exit code here. */
@Command(
        name = "splitwright",
        scope = ScopeType.INHERIT,
        sortOptions = false,
        sortSynopsis = false,
        abbreviateSynopsis = true,
        separator = " ",
        usageHelpWidth = 100,
        synopsisSubcommandLabel = "COMMAND",
        descriptionHeading = "%n",
        parameterListHeading = "%n",
        optionListHeading = "%n",
        commandListHeading = "%nCommands:%n",
        footerHeading = "%n",
        description = "From a sample file to a working format. Each command has its own --help.",
        footer = "The exit code is 0 if all is well, 1 if some data could not be read or written, and 2 if the command"
                + " did not start.")
public final class Splitwright {
    private static final List<Class<? extends Subcommand>> COMMANDS = List.of(
            // In the order of the help.
            InferCommand.class,
            HeadCommand.class,
            CatCommand.class,
            CheckCommand.class,
            PlanCommand.class,
            ConvertCommand.class,
            NewCommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = Integer.MAX_VALUE,
            description = "Print this help.")
    boolean help;

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        System.exit(run(Terminal.ofProcess(), args));
    }

    /** Gives the exit code. */
    public static int run(Terminal terminal, String... args) {
        try {
            return execute(terminal, parser(args).parseArgs(args));
        } catch (ParameterException e) {
            terminal.note(misuse(e));
            return Subcommand.NOT_STARTED;
        } catch (UsageError e) {
            e.lines().forEach(line -> terminal.note(asOptions(line)));
            return Subcommand.NOT_STARTED;
        } catch (Terminal.Closed e) {
            return Subcommand.FINE;
        } catch (Exception | Error e) {
            terminal.note(asOptions(describe(e)));
            if (Boolean.getBoolean("splitwright.trace")) {
                e.printStackTrace(terminal.err());
            }
            return Subcommand.FAULTY;
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    /** Reflection on a command takes time, so one that is named is the only one that is loaded. */
    private static CommandLine parser(String... args) {
        List<Class<? extends Subcommand>> named = COMMANDS.stream()
                .filter(type -> args.length > 0
                        && type.getAnnotation(Command.class).name().equals(args[0]))
                .toList();
        CommandLine parser = new CommandLine(new Splitwright());
        (named.isEmpty() ? COMMANDS : named).forEach(parser::addSubcommand);
        return parser.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setSeparator("=");
    }

    private static int execute(Terminal terminal, ParseResult parsed) throws Exception {
        List<CommandLine> chain = parsed.asCommandLineList();
        CommandLine last = chain.get(chain.size() - 1);
        boolean wantsHelp = chain.stream().anyMatch(CommandLine::isUsageHelpRequested);
        if (!wantsHelp && last.getCommand() instanceof Subcommand command) {
            int exit = command.run(terminal);
            terminal.flush();
            return exit;
        }
        last.setSeparator(" ").usage(wantsHelp ? terminal.out() : terminal.err(), CommandLine.Help.Ansi.OFF);
        return wantsHelp ? Subcommand.FINE : Subcommand.NOT_STARTED;
    }

    private static String misuse(ParameterException e) {
        CommandLine command = e.getCommandLine();
        String problem = String.valueOf(e.getMessage());
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.isUnknownOption()
                && !command.getSubcommands().isEmpty()) {
            problem = "There is no command " + unmatched.getUnmatched().get(0) + ". Give one of "
                    + String.join(", ", command.getSubcommands().keySet());
        }
        return problem.replaceAll("\\.$", "") + ". See "
                + command.getCommandSpec().qualifiedName() + " --help.";
    }

    /** The runtime does not know how a setting is given here. */
    private static String asOptions(String message) {
        return message.replaceAll(
                "(et splitwright\\.column\\.types to (\"[^\"]+\").*)\\.$",
                "$1, as with -D splitwright.column.types=$2.");
    }

    private static String describe(Throwable failure) {
        if (failure instanceof UncheckedIOException && failure.getCause() != null) {
            return describe(failure.getCause());
        }
        if (failure instanceof OutOfMemoryError) {
            return "Java ran out of memory. Give it more, as with JAVA_OPTS=-Xmx8g.";
        }
        if (failure instanceof NoClassDefFoundError) {
            return "A class is missing: " + failure.getMessage() + ". Add its jar with --class-path.";
        }
        boolean speaks = failure instanceof IOException || failure instanceof IllegalArgumentException;
        return speaks ? Reasons.of(failure) : failure.toString();
    }
}
