package io.splitwright.example.image;

import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Output;
import io.splitwright.runtime.StepContext;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** The classic form of {@link Convert}: images cross the shuffle, still encoded, and reducers convert them. */
@FormatJob
class ConvertInReducers {
    private final Convert convert;

    ConvertInReducers(Configuration conf) {
        convert = new Convert(conf);
    }

    @MapStep
    Photo read(Photo photo) {
        return photo;
    }

    @GroupBy
    String path(Photo photo) {
        return photo.path();
    }

    /** A reducer cannot take back what it has written, so an image's pages and rows wait for its last. */
    @ReduceStep
    List<Photo> convert(String path, List<Photo> photos, Output<Row> manifest, StepContext context) {
        List<Photo> pages = new ArrayList<>();
        List<Row> rows = new ArrayList<>();
        for (Photo photo : photos) {
            try {
                convert.convert(photo, rows::add, context).forEach(pages::add);
            } catch (BadRecordException e) {
                context.reject(photo, e);
                return List.of();
            }
        }
        rows.forEach(manifest::write);
        return pages;
    }
}
