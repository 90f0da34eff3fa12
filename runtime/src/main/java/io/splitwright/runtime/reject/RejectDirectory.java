package io.splitwright.runtime.reject;

import io.splitwright.runtime.directory.Directory;
import io.splitwright.runtime.setting.Setting;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;

/** Rejected records hold columns that the record leaves out on purpose, so by default only their owner reads them. */
final class RejectDirectory {
    static final Setting<FsPermission> UMASK = new Setting<>("splitwright.rejected.umask", text -> {
        if (!text.matches("0?0[0-7]{2}")) {
            throw new IllegalArgumentException("it must be an octal umask that leaves the owner all, such as 027");
        }
        return new FsPermission(Short.parseShort(text, 8));
    });

    private static final FsPermission OWNER_ALONE = new FsPermission((short) 0077);

    private RejectDirectory() {}

    /** The one that the job's settings name. */
    static Optional<Directory> named(Configuration conf) throws IOException {
        Optional<Path> path = BadRecords.DIRECTORY.find(conf);
        return path.isPresent() ? Optional.of(at(path.get(), conf)) : Optional.empty();
    }

    static Directory at(Path path, Configuration conf) throws IOException {
        return Directory.at(path, conf, UMASK.get(conf, OWNER_ALONE));
    }
}
