package io.splitwright.image;

import com.drew.lang.GeoLocation;
import com.drew.lang.Rational;
import com.drew.metadata.exif.GpsDirectory;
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
                || "V".equals(gps.getString(GpsDirectory.TAG_STATUS))
                || !(Math.abs(place.getLatitude()) <= 90 && Math.abs(place.getLongitude()) <= 180)) {
            return Optional.empty();
        }
        boolean below = Integer.valueOf(1).equals(gps.getInteger(GpsDirectory.TAG_ALTITUDE_REF));
        Optional<Double> altitude = Optional.ofNullable(gps.getRational(GpsDirectory.TAG_ALTITUDE))
                .filter(meters -> meters.getDenominator() != 0)
                .map(Rational::doubleValue)
                .map(meters -> below ? -Math.abs(meters) : meters);
        return Optional.of(new GeoPosition(place.getLatitude(), place.getLongitude(), altitude));
    }
}
