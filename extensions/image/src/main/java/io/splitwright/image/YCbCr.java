package io.splitwright.image;

/** A JPEG's colors: the brightness less 128, and how much blue and red differ from it. */
final class YCbCr {
    private static final float MIDDLE = 128;
    private static final float BLUE_GAIN = 1.772f;
    private static final float RED_GAIN = 1.402f;
    private static final float BLUE_SHARE = 0.114f;
    private static final float RED_SHARE = 0.299f;
    private static final float GREEN_SHARE = 1 - BLUE_SHARE - RED_SHARE;

    private YCbCr() {}

    static void toBgr(float[] light, float[] blue, float[] red, byte[] bgr) {
        for (int i = 0, next = 0; i < light.length; i++) {
            float toBlue = BLUE_GAIN * blue[i];
            float toRed = RED_GAIN * red[i];
            bgr[next++] = Lanczos.toByte(MIDDLE + light[i] + toBlue);
            bgr[next++] = Lanczos.toByte(MIDDLE + light[i] + toGreen(toBlue, toRed));
            bgr[next++] = Lanczos.toByte(MIDDLE + light[i] + toRed);
        }
    }

    /**
     * Cuts off what lies outside of RGB, as a decoder does, which moves the mean at saturated edges. The colors may
     * have fewer rows and columns than the brightness.
     */
    static void clip(float[][] light, float[][] blue, float[][] red) {
        int across = light[0].length / blue[0].length;
        int down = light.length / blue.length;
        for (int y = 0; y < blue.length; y++) {
            clipRow(light, y * down, blue[y], red[y], across, down);
        }
    }

    private static void clipRow(float[][] light, int top, float[] blue, float[] red, int across, int down) {
        float share = 1f / (across * down);
        // Only the corners are tested. They are all there is, unless the colors have under half the resolution.
        float[] upper = light[top];
        float[] lower = light[top + down - 1];
        for (int x = 0, left = 0; x < blue.length; x++, left += across) {
            float toBlue = BLUE_GAIN * blue[x];
            float toRed = RED_GAIN * red[x];
            float toGreen = toGreen(toBlue, toRed);
            int right = left + across - 1;
            float most = Math.max(Math.max(upper[left], upper[right]), Math.max(lower[left], lower[right]));
            float least = Math.min(Math.min(upper[left], upper[right]), Math.min(lower[left], lower[right]));
            if (most + Math.max(toGreen, Math.max(toBlue, toRed)) < MIDDLE
                    && least + Math.min(toGreen, Math.min(toBlue, toRed)) >= -MIDDLE) {
                continue;
            }
            for (int y = top; y < top + down; y++) {
                for (int at = left; at <= right; at++) {
                    // Where brightness itself overshoots, that is the ringing of the frequencies that were left out.
                    float brightness = light[y][at] - excess(light[y][at]);
                    float overBlue = excess(brightness + toBlue);
                    float overRed = excess(brightness + toRed);
                    float over =
                            BLUE_SHARE * overBlue + GREEN_SHARE * excess(brightness + toGreen) + RED_SHARE * overRed;
                    light[y][at] -= over;
                    blue[x] -= (overBlue - over) * (share / BLUE_GAIN);
                    red[x] -= (overRed - over) * (share / RED_GAIN);
                }
            }
        }
    }

    private static float toGreen(float toBlue, float toRed) {
        return -BLUE_SHARE / GREEN_SHARE * toBlue - RED_SHARE / GREEN_SHARE * toRed;
    }

    private static float excess(float sample) {
        return sample - Math.max(-MIDDLE, Math.min(MIDDLE - 1, sample));
    }
}
