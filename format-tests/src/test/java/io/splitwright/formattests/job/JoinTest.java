package io.splitwright.formattests.job;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.CombineStep;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.Shuffled;
import io.splitwright.annotations.SortBy;
import io.splitwright.annotations.Width;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.runtime.JobDriver;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.StepContext;
import io.splitwright.testkit.JobTester;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JoinTest {
    @FixedWidthInput
    record Customer(@Width(2) long id, @Width(4) String name) {}

    @DelimitedInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Order(long customer, int amount) {}

    @DelimitedInput
    record Row(String text) {}

    private Runs runs;

    @BeforeEach
    void writeInput(@TempDir Path folder) throws IOException {
        runs = new Runs(folder)
                .with(
                        "people;a,b/c.txt", " 1Ann \n 2Bo  \n 3Cy  \n",
                        "day=1/o.csv", "customer,amount\n1,30\n2,5\n9,1\nx,y\n",
                        "day=1/.hidden", "",
                        "day=2/o.csv", "customer,amount\n1,10\n1,20\n");
    }

    private String input(String step, String path) {
        return step + "=" + runs.folder().resolve("in").resolve(path);
    }

    private Runs.Outcome run(JobDriver driver, String... inputs) throws Exception {
        return runs.call(
                driver,
                Stream.concat(Stream.of(inputs), Stream.of(runs.out().toString()))
                        .toList());
    }

    private Runs.Outcome runOnAll(JobDriver driver) throws Exception {
        return run(driver, input("orders", "day=1"), input("customers", "people;a,b"), input("orders", "day=2"));
    }

    private List<String> rows() throws IOException {
        try (Stream<Row> rows = JoinTest_RowFiles.read(runs.out())) {
            return rows.map(Row::text).sorted().toList();
        }
    }

    @FormatJob
    static class Outer {
        @MapStep
        Order orders(Order order) {
            return order;
        }

        @MapStep
        Customer customers(Customer customer) {
            return customer;
        }

        @GroupBy
        long id(Order order) {
            return order.customer();
        }

        @GroupBy
        Long id(Customer customer) {
            return customer.id();
        }

        @SortBy
        int amount(Order order) {
            return order.amount();
        }

        @ReduceStep
        Optional<Row> join(long id, Iterable<Order> orders, Optional<Customer> customer, StepContext context) {
            if (customer.isEmpty()) {
                orders.forEach(order -> context.reject(order, "no customer"));
                return Optional.empty();
            } else if (customer.get().name().equals("Bad")) {
                context.reject(customer.get(), "a bad name");
            }
            StringBuilder text = new StringBuilder(customer.get().name());
            orders.forEach(order -> text.append(' ').append(order.amount()));
            return Optional.of(new Row(text.toString()));
        }
    }

    @Test
    void eachInputHasItsFormatAndItsPolicy() throws Exception {
        Runs.Outcome outcome = runOnAll(new JoinTest_OuterDriver());

        assertThat(outcome.errors()).contains("read 9 records", "it rejected 2", "3 files read", "in orders 1 because");
        assertThat(rows()).containsExactly("Ann 10 20 30", "Bo 5", "Cy");
        assertThat(runs.rejected())
                .extracting(each -> new String(each.bytes(), UTF_8).strip())
                .containsExactlyInAnyOrder("x,y", "9,1");
    }

    @Test
    void theReduceStepCannotSkipARecordOfAnInputThatFails() throws Exception {
        runs.with("people;a,b/d.txt", " 4Bad \n");
        String message = "Bad record in the group 4: a bad name.";

        assertThat(runOnAll(new JoinTest_OuterDriver()).errors()).contains(message, "input that a Customer comes from");
        assertThat(LocalJobs.filesBelow(runs.out())).isEmpty();
        assertThatThrownBy(JobTester.of(Outer.class)
                        .input("orders", List.of())
                        .input("customers", List.of(new Customer(4, "Bad")))::run)
                .hasMessageContaining(message);
    }

    @Test
    void aSecondRecordForAnOptionalFailsTheJob() throws Exception {
        runs.with("people;a,b/d.txt", " 2Di  \n");
        assertThat(runOnAll(new JoinTest_OuterDriver()).errors()).contains("The group 2 has 2 records for customer");
    }

    @Test
    void theCommandLineMustNameEachInput() throws Exception {
        String orders = input("orders", "day=1");
        Map.of(
                        List.of(orders, "out"), "No input is given for the @MapStep customers",
                        List.of(orders, "people", "out"), "people must be a step's name, = and a path",
                        List.of(orders, "custmers=x", "out"), "no @MapStep named custmers. It has orders, customers",
                        List.of(orders, "customers=x"), "The output is missing",
                        List.of("out"), "Usage: ")
                .forEach((arguments, message) -> assertThat(arguments).satisfies(unused -> {
                    Runs.Outcome outcome = runs.call(new JoinTest_OuterDriver(), arguments);
                    assertThat(outcome.exitCode()).isEqualTo(2);
                    assertThat(outcome.errors()).contains(message, "orders=INPUT... customers=INPUT... OUTPUT");
                }));
        assertThatThrownBy(() -> new JoinTest_OuterDriver()
                        .createJob(List.of(hadoopPath(runs.folder())), hadoopPath(runs.out())))
                .hasMessageContaining("has the inputs [orders, customers]");
    }

    @FormatJob
    static class Change {
        @MapStep
        Order before(Order order) {
            return order;
        }

        @MapStep
        Order after(Order order) {
            return order;
        }

        @GroupBy
        long id(Order order) {
            return order.customer();
        }

        @CombineStep
        Order add(Order a, Order b) {
            return new Order(a.customer(), a.amount() + b.amount());
        }

        @ReduceStep
        Row change(long id, Optional<Order> after, Optional<Order> before) {
            return new Row(id + ": " + before.map(Order::amount).orElse(0) + " to "
                    + after.map(Order::amount).orElse(0));
        }
    }

    @Test
    void groupsOfOneTypeGoByNameAndMayShareAFile() throws Exception {
        JobDriver driver = new JoinTest_ChangeDriver();
        driver.setConf(LocalJobs.configuration(runs.folder()));
        Path in = runs.folder().resolve("in");
        LocalJobs.succeed(driver.createJob(
                Map.of(
                        "before", List.of(hadoopPath(in.resolve("day=1"))),
                        "after", List.of(hadoopPath(in.resolve("day=1")), hadoopPath(in.resolve("day=2")))),
                hadoopPath(runs.out())));

        assertThat(rows()).containsExactly("1: 30 to 60", "2: 5 to 5", "9: 1 to 1");
    }

    @Test
    void eachStepThatReadsAFileKeepsItsOwnRejects() throws Exception {
        Path rejected = runs.folder().resolve("kept");

        run(
                new JoinTest_ChangeDriver(),
                "-Dsplitwright.rejected.dir=" + rejected,
                input("before", "day=1"),
                input("after", "day=1"));

        assertThat(RejectedRecord.readAll(LocalJobs.configuration(runs.folder()), hadoopPath(rejected)))
                .hasSize(2);
    }

    @Shuffled
    sealed interface Part {
        long id();

        record Name(long id, String name) implements Part {}

        record Amount(long id, int amount) implements Part {}
    }

    @FormatJob
    static class Tagged {
        @MapStep
        Part.Amount orders(Order order) {
            return new Part.Amount(order.customer(), order.amount());
        }

        @MapStep
        Part.Name customers(Customer customer) {
            return new Part.Name(customer.id(), customer.name());
        }

        @GroupBy
        long id(Part part) {
            return part.id();
        }

        /** No step, though it fits the map step's results better. */
        long id(Part.Name name) {
            return -1;
        }

        @SortBy(descending = true)
        int amount(Part.Amount part) {
            return part.amount();
        }

        @ReduceStep
        Row join(long id, List<Part> parts) {
            return new Row(parts.stream()
                    .map(part -> part instanceof Part.Name name ? name.name() : "" + ((Part.Amount) part).amount())
                    .collect(joining(" ")));
        }
    }

    @Test
    void stepsMayFeedOneGroupOfASealedTypeWhoseUnsortedValuesComeFirst() throws Exception {
        assertThat(runOnAll(new JoinTest_TaggedDriver()).exitCode()).isZero();
        assertThat(rows()).containsExactly("1", "Ann 30 20 10", "Bo 5", "Cy");
    }

    @FormatJob
    static class Union {
        @MapStep
        Row orders(Order order) {
            return new Row("" + order.amount());
        }

        @MapStep
        Row customers(Customer customer) {
            return new Row(customer.name());
        }
    }

    @Test
    void aMapOnlyJobMayHaveSeveralInputs() throws Exception {
        assertThat(runOnAll(new JoinTest_UnionDriver()).exitCode()).isZero();
        assertThat(rows()).containsExactly("1", "10", "20", "30", "5", "Ann", "Bo", "Cy");
    }
}
