package io.splitwright.cookbook.jobs;

import io.splitwright.annotations.Column;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.OnBadRecord;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;

@DelimitedInput
@OnBadRecord(OnBadRecord.Action.SKIP)
public record Trip(
        long id, String city, @Column(name = "Fare (EUR)") BigDecimal fare, Optional<LocalDate> paid) {}
