package io.splitwright.image;

import com.drew.lang.GeoLocation;
import com.drew.lang.Rational;
import com.drew.metadata.exif.GpsDirectory;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;

/**
 * A place on the earth.
 *
 * @param latitude in degrees; negative in the south
 * @param longitude in degrees; negative in the west
 * @param altitude in meters; negative below sea level
 */
public record GeoPosition(double latitude, double longitude, Optional<Double> altitude) {
    /** A camera that has no fix writes zeros, or calls its measurement void. */
    static Optional<GeoPosition> of(GpsDirectory gps) {
        GeoLocation place = gps.getGeoLocation();
        if (place == null
                || place.isZero()
                || !hasClearSign(gps, GpsDirectory.TAG_LATITUDE, GpsDirectory.TAG_LATITUDE_REF, "[NSns]")
                || !hasClearSign(gps, GpsDirectory.TAG_LONGITUDE, GpsDirectory.TAG_LONGITUDE_REF, "[EWew]")
                || "V".equals(gps.getString(GpsDirectory.TAG_STATUS))
                || !(Math.abs(place.getLatitude()) <= 90 && Math.abs(place.getLongitude()) <= 180)) {
            return Optional.empty();
        }
        String side = Objects.requireNonNullElse(gps.getString(GpsDirectory.TAG_ALTITUDE_REF), "0");
        boolean below = side.equals("1");
        Optional<Double> altitude = Optional.ofNullable(gps.getRational(GpsDirectory.TAG_ALTITUDE))
                .filter(meters -> meters.getDenominator() != 0 && (below || side.equals("0")))
                .map(Rational::doubleValue)
                .map(meters -> below ? -Math.abs(meters) : meters);
        return Optional.of(new GeoPosition(place.getLatitude(), place.getLongitude(), altitude));
    }

    /** The library takes any other letter for north or east, and drops the sign of the degrees. */
    private static boolean hasClearSign(GpsDirectory gps, int angle, int hemisphere, String letters) {
        return String.valueOf(gps.getString(hemisphere)).matches(letters)
                && Arrays.stream(Objects.requireNonNull(gps.getRationalArray(angle)))
                        .noneMatch(part -> part.doubleValue() < 0);
    }
}
