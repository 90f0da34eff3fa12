package com.acme;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.OnBadRecord;

@DelimitedInput
@OnBadRecord(OnBadRecord.Action.SKIP)
public record Reading(String station, double celsius) {}
