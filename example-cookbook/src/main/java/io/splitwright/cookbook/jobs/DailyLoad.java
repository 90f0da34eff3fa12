package io.splitwright.cookbook.jobs;

import io.splitwright.annotations.CombineStep;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.Partition;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.Shuffled;
import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Output;
import io.splitwright.runtime.StepContext;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;

/** Adds up the paid trips of each city and day, in a folder for each day, and sets the unpaid ones aside. */
@FormatJob
class DailyLoad {
    @Shuffled
    record CityDay(LocalDate day, String city) {}

    @DelimitedInput
    record Takings(@Partition LocalDate day, String city, long trips, BigDecimal fares) {}

    @MapStep
    Optional<Takings> check(Trip trip, Output<Trip> unpaid) {
        if (trip.fare().signum() < 0) {
            throw new BadRecordException("the fare is negative");
        } else if (trip.paid().isEmpty()) {
            unpaid.write(trip);
        }
        return trip.paid().map(day -> new Takings(day, trip.city(), 1, trip.fare()));
    }

    @GroupBy
    CityDay key(Takings takings) {
        return new CityDay(takings.day(), takings.city());
    }

    @CombineStep
    Takings add(Takings a, Takings b) {
        return new Takings(a.day(), a.city(), a.trips() + b.trips(), a.fares().add(b.fares()));
    }

    @ReduceStep
    void load(CityDay key, Takings total, Output<Takings> takings, StepContext context) {
        context.count("trips", total.trips());
        takings.write(total);
    }
}
