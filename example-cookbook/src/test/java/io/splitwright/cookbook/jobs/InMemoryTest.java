package io.splitwright.cookbook.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.cookbook.jobs.DailyLoad.Takings;
import io.splitwright.cookbook.jobs.Statements.Customer;
import io.splitwright.cookbook.jobs.Statements.Line;
import io.splitwright.cookbook.jobs.Statements.Payment;
import io.splitwright.testkit.JobOutcome;
import io.splitwright.testkit.JobTester;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class InMemoryTest {
    private static final LocalDate DAY = LocalDate.of(2024, 3, 1);

    @Test
    void dailyLoad() throws IOException {
        Trip paid = new Trip(1, "Oslo", BigDecimal.TEN, Optional.of(DAY));
        Trip unpaid = new Trip(2, "Bern", BigDecimal.ONE, Optional.empty());
        Trip bad = new Trip(3, "Oslo", new BigDecimal(-1), Optional.of(DAY));

        JobOutcome outcome = JobTester.of(DailyLoad.class)
                .input(List.of(paid, unpaid, bad, paid))
                .run();

        assertThat(outcome.output("takings", Takings.class))
                .containsExactly(new Takings(DAY, "Oslo", 2, new BigDecimal(20)));
        assertThat(outcome.output("unpaid", Trip.class)).containsExactly(unpaid);
        assertThat(outcome.count("trips")).isEqualTo(2);
        assertThat(outcome.rejects()).containsExactly(new JobOutcome.Reject(bad, "the fare is negative"));
    }

    @Test
    void statements() throws IOException {
        Payment orphan = new Payment(8, DAY, BigDecimal.ONE);
        JobOutcome outcome = JobTester.of(Statements.class)
                .input("customers", List.of(new Customer(7, "Ann")))
                .input(
                        "payments",
                        List.of(
                                new Payment(7, DAY.plusDays(1), BigDecimal.ONE),
                                orphan,
                                new Payment(7, DAY, BigDecimal.TEN)))
                .run();

        assertThat(outcome.output("lines", Line.class))
                .containsExactly(
                        new Line("Ann", DAY, BigDecimal.TEN), new Line("Ann", DAY.plusDays(1), new BigDecimal(11)));
        assertThat(outcome.rejects()).containsExactly(new JobOutcome.Reject(orphan, "there is no customer 8"));
    }
}
