package io.splitwright.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Names converted images so that no two clash, with no shuffle. {@code b.png} gives {@code b.bmp}, unless another source
 * could give that name too: then it gives {@code b.png.bmp}, which no other can. Letter case does not tell names apart,
 * as on many disks it does not.
 */
public final class ResultNames {
    private static final String PAGE = ".page-";
    private static final Pattern PAGE_ENDING = Pattern.compile(Pattern.quote(PAGE) + "([2-9]|[1-9]\\d+)$");

    private final Set<String> clashing;
    private final String ending;

    /** Takes what {@link #clashes} gave for all sources, and the format of the results. */
    public ResultNames(String clashes, ImageFormat format) {
        clashing = Set.of(clashes.split(" ", -1));
        ending = "." + format.extension();
    }

    /** Finds the sources that must keep their extension. The text is short, and safe as the value of a job setting. */
    public static String clashes(Collection<String> sources) {
        Map<String, Integer> claims = new HashMap<>();
        Set<String> mayHavePages = new HashSet<>();
        Set<String> likePages = new HashSet<>();
        for (String source : sources) {
            String path = source.toLowerCase(Locale.ROOT);
            Set<String> names = isRead(path) ? Set.of(path, stem(path)) : Set.of(path);
            names.forEach(name -> claims.merge(name, 1, Integer::sum));
            if (isTiff(path)) {
                mayHavePages.addAll(names);
            }
            if (isRead(path)) {
                likePages.add(documentOf(stem(path)));
            }
        }
        return sources.stream()
                .filter(ResultNames::isRead)
                .filter(source -> {
                    String stem = stem(source).toLowerCase(Locale.ROOT);
                    return claims.getOrDefault(stem, 0) > 1
                            || mayHavePages.contains(documentOf(stem))
                            || (isTiff(source) && likePages.contains(stem));
                })
                .map(ResultNames::digest)
                .distinct()
                .collect(Collectors.joining(" "));
    }

    /** The path of a source's page, counted from 0. The second of {@code scan.tif} is {@code scan.page-2.bmp}. */
    public String of(String source, int page) {
        return (keepsExtension(source) ? source : stem(source)) + (page == 0 ? "" : PAGE + (page + 1)) + ending;
    }

    /** The path of the first page, if {@code result} is named like a further one; else that path itself. */
    public String firstPageOf(String result) {
        String document = result.endsWith(ending) ? documentOf(stem(result)) : "/";
        return document.equals("/") ? result : document + ending;
    }

    /** A name such as {@code b.heic} always does, so that it takes nothing from the {@code b.jpg} beside it. */
    public boolean keepsExtension(String source) {
        return !isRead(source) || clashing.contains(digest(source));
    }

    private static boolean isRead(String path) {
        return ImageFormat.ofName(path).isPresent();
    }

    private static boolean isTiff(String path) {
        return ImageFormat.ofName(path).filter(ImageFormat.TIFF::equals).isPresent();
    }

    /** The name whose further page would have this one; a slash, which is no name, if there is none. */
    private static String documentOf(String name) {
        return PAGE_ENDING.matcher(name).find() ? name.substring(0, name.lastIndexOf(PAGE)) : "/";
    }

    private static String stem(String path) {
        return path.substring(0, path.lastIndexOf('.'));
    }

    private static String digest(String path) {
        return Long.toUnsignedString(
                UUID.nameUUIDFromBytes(path.getBytes(UTF_8)).getLeastSignificantBits(), 36);
    }
}
