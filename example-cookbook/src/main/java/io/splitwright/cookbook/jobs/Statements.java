package io.splitwright.cookbook.jobs;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.SortBy;
import io.splitwright.runtime.Output;
import io.splitwright.runtime.StepContext;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;

/** Joins each customer to their payments, in the order of time, and gives the balance after each. */
@FormatJob
class Statements {
    @DelimitedInput
    record Customer(long id, String name) {}

    @DelimitedInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Payment(long customer, LocalDate day, BigDecimal amount) {}

    @DelimitedInput
    record Line(String name, LocalDate day, BigDecimal balance) {}

    @MapStep
    Customer customers(Customer customer) {
        return customer;
    }

    @MapStep
    Payment payments(Payment payment) {
        return payment;
    }

    @GroupBy
    long id(Customer customer) {
        return customer.id();
    }

    @GroupBy
    long id(Payment payment) {
        return payment.customer();
    }

    @SortBy
    LocalDate day(Payment payment) {
        return payment.day();
    }

    @ReduceStep
    void join(
            long id, Optional<Customer> customer, Iterable<Payment> payments, Output<Line> lines, StepContext context) {
        BigDecimal balance = BigDecimal.ZERO;
        for (Payment payment : payments) {
            balance = balance.add(payment.amount());
            if (customer.isPresent()) {
                lines.write(new Line(customer.get().name(), payment.day(), balance));
            } else {
                context.reject(payment, "there is no customer " + id);
            }
        }
    }
}
