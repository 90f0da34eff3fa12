package io.splitwright.example.image;

import io.splitwright.image.ImageFormat;
import io.splitwright.image.ImageNames;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Names the results of one family of sources. {@code b.png} gives {@code b.bmp}, unless another source could give that
 * name too: then it gives {@code b.png.bmp}, which no other can. Letter case does not tell names apart, as on many
 * disks it does not.
 */
final class Names {
    private static final String PAGE = ".page-";
    private static final Pattern PAGE_ENDING = Pattern.compile(Pattern.quote(PAGE) + "\\d+$");

    private final String ending;
    /** For each name that a source could give, short or long, the number of such sources. */
    private final Map<String, Integer> claims = new HashMap<>();

    Names(List<Photo> family, ImageFormat format) {
        ending = "." + format.extension();
        for (Photo photo : family) {
            Stream.concat(pages(stem(photo.path()), photo), pages(photo.path(), photo))
                    .forEach(name -> claims.merge(name, 1, Integer::sum));
        }
    }

    /** A path without any of the endings that naming adds or drops. Only sources that share it can clash. */
    static String family(String path) {
        String name = path.toLowerCase(Locale.ROOT);
        while (ImageNames.isImage(name) || PAGE_ENDING.matcher(name).find()) {
            name = stem(name);
        }
        return name;
    }

    String of(Photo photo, int page) {
        return withPage(keepsExtension(photo) ? photo.path() : stem(photo.path()), page) + ending;
    }

    boolean keepsExtension(Photo photo) {
        return pages(stem(photo.path()), photo).anyMatch(name -> claims.getOrDefault(name, 0) > 1);
    }

    private static Stream<String> pages(String base, Photo photo) {
        return IntStream.range(0, photo.image().pages())
                .mapToObj(page -> withPage(base, page).toLowerCase(Locale.ROOT));
    }

    private static String withPage(String base, int page) {
        return page == 0 ? base : base + PAGE + (page + 1);
    }

    private static String stem(String path) {
        return path.substring(0, path.lastIndexOf('.'));
    }
}
