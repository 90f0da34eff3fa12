package io.splitwright.cookbook.jobs;

import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.StepContext;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;

@FormatJob
class MonthlyRevenue {
    @MapStep
    Optional<Trip> paidOnly(Trip trip, StepContext context) {
        if (trip.fare().signum() < 0) {
            throw new BadRecordException("the fare is negative");
        }
        context.count(trip.paid().isPresent() ? "paid" : "unpaid");
        return trip.paid().map(day -> trip);
    }

    @GroupBy
    CityMonth key(Trip trip) {
        return new CityMonth(trip.city(), YearMonth.from(trip.paid().orElseThrow()));
    }

    @ReduceStep
    Revenue add(CityMonth key, List<Trip> trips) {
        BigDecimal fares = trips.stream().map(Trip::fare).reduce(BigDecimal.ZERO, BigDecimal::add);
        return new Revenue(key.city(), key.month(), fares);
    }
}
