package io.splitwright.formattests.job;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.formattests.support.LocalJobs;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's own mapper and reducer, with generated formats set in Hadoop's usual way. */
class HandWiredJobTest {
    @WholeFileInput(include = "*.png")
    record Photo(@FilePath String path, @Content BufferedImage image) {}

    static final class Rename extends Mapper<Text, Photo, Text, Photo> {
        @Override
        protected void map(Text key, Photo photo, Mapper<Text, Photo, Text, Photo>.Context context)
                throws IOException, InterruptedException {
            context.write(new Text(key.toString().replace(".png", ".bmp")), photo);
        }
    }

    static final class Save extends Reducer<Text, Photo, NullWritable, Photo> {
        @Override
        protected void reduce(
                Text name, Iterable<Photo> photos, Reducer<Text, Photo, NullWritable, Photo>.Context context)
                throws IOException, InterruptedException {
            for (Photo photo : photos) {
                context.write(NullWritable.get(), new Photo(name.toString(), photo.image()));
            }
        }
    }

    @Test
    void theClassicImageJob(@TempDir Path folder) throws Exception {
        BufferedImage image = new BufferedImage(3, 2, BufferedImage.TYPE_INT_RGB);
        image.setRGB(2, 1, 0x123456);
        for (String name : List.of("in/a/x.png", "in/b/x.png")) {
            Files.createDirectories(folder.resolve(name).getParent());
            ImageIO.write(image, "png", folder.resolve(name).toFile());
        }
        Job job = LocalJobs.newJob(folder);
        job.setInputFormatClass(HandWiredJobTest_PhotoInputFormat.class);
        job.setOutputFormatClass(HandWiredJobTest_PhotoOutputFormat.class);
        FileInputFormat.setInputPaths(job, hadoopPath(folder.resolve("in")));
        FileOutputFormat.setOutputPath(job, hadoopPath(folder.resolve("out")));
        job.setMapperClass(Rename.class);
        job.setMapOutputKeyClass(Text.class);
        HandWiredJobTest_PhotoJobs.shuffleValues(job);
        job.setReducerClass(Save.class);

        LocalJobs.succeed(job);

        assertThat(LocalJobs.filesBelow(folder.resolve("out"))).containsExactly("a/x.bmp", "b/x.bmp");
        assertThat(Files.readAllBytes(folder.resolve("out/b/x.bmp"))).startsWith('B', 'M');
        assertThat(ImageIO.read(folder.resolve("out/b/x.bmp").toFile()).getRGB(2, 1))
                .isEqualTo(0xFF123456);
    }
}
