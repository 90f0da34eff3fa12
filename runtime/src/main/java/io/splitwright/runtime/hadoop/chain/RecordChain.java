package io.splitwright.runtime.hadoop.chain;

import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.hadoop.fs.IoThreads;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DefaultStringifier;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;
import org.apache.hadoop.mapreduce.task.MapContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for ChainMapper and ChainReducer, on their settings. They hand an object on by making an empty one and
 * filling it, which no record allows.
 */
@SuppressWarnings("SameNameButDifferent") // Hadoop calls four classes Context.
public final class RecordChain implements AutoCloseable {
    private static final List<String> INPUT =
            List.of(MRJobConfig.MAP_INPUT_FILE, MRJobConfig.MAP_INPUT_START, MRJobConfig.MAP_INPUT_PATH);

    private final TaskInputOutputContext<?, ?, Object, Object> task;
    private final String prefix;
    private final int mappers;
    private final IoThreads threads;
    private final List<Configuration> confs = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private @Nullable String inputFile;

    private interface Sink {
        void write(Object key, Object value) throws IOException, InterruptedException;
    }

    private RecordChain(TaskInputOutputContext<?, ?, Object, Object> task, String prefix) {
        this.task = task;
        this.prefix = prefix;
        mappers = task.getConfiguration().getInt(prefix + ".size", 0);
        threads = new IoThreads("splitwright-chain", mappers, mappers);
    }

    /** In place of ChainMapper. */
    public static final class OfMappers extends Mapper<Object, Object, Object, Object> {
        public OfMappers() {}

        @Override
        public void run(Context task) throws IOException, InterruptedException {
            try (RecordChain chain = new RecordChain(task, "mapreduce.chain.mapper")) {
                Sink next = chain.startFrom(1, task.getInputSplit());
                Configuration conf = chain.settings(".mapper.config.0");
                chain.mapper(0, conf).run(new WrappedMapper<Object, Object, Object, Object>().new Context(task) {
                    @Override
                    public boolean nextKeyValue() throws IOException, InterruptedException {
                        boolean hasNext = super.nextKeyValue();
                        chain.followInput();
                        return hasNext;
                    }

                    @Override
                    public void write(Object key, Object value) throws IOException, InterruptedException {
                        next.write(key, value);
                    }

                    @Override
                    public Configuration getConfiguration() {
                        return conf;
                    }
                });
                chain.finish();
            } catch (IOException e) {
                throw LocalFailures.note(task.getConfiguration(), e);
            }
        }
    }

    /** In place of ChainReducer. */
    public static final class OfReducer extends Reducer<Object, Object, Object, Object> {
        public OfReducer() {}

        @Override
        @SuppressWarnings("unchecked") // Hadoop has checked the types of each link.
        public void run(Context task) throws IOException, InterruptedException {
            try (RecordChain chain = new RecordChain(task, "mapreduce.chain.reducer")) {
                Sink next = chain.startFrom(0, null);
                Configuration conf = chain.settings(".reducer.config");
                Reducer<Object, Object, Object, Object> reducer = ReflectionUtils.newInstance(
                        conf.getClass(chain.prefix + ".reducer.class", Reducer.class, Reducer.class), conf);
                reducer.run(new WrappedReducer<Object, Object, Object, Object>().new Context(task) {
                    @Override
                    public void write(Object key, Object value) throws IOException, InterruptedException {
                        next.write(key, value);
                    }

                    @Override
                    public Configuration getConfiguration() {
                        return conf;
                    }
                });
                chain.finish();
            } catch (IOException e) {
                throw LocalFailures.note(task.getConfiguration(), e);
            }
        }
    }

    /** Starts the last mapper first, since any may write in its setup. Gives the input of the mapper {@code first}. */
    private Sink startFrom(int first, @Nullable InputSplit split) throws IOException, InterruptedException {
        Sink next = task::write;
        for (int index = mappers - 1; index >= first; index--) {
            Configuration conf = settings(".mapper.config." + index);
            Link link = new Link(conf);
            links.add(0, link);
            link.start(threads, mapper(index, conf), context(conf, link, next, split));
            next = link::write;
        }
        return next;
    }

    private Mapper<Object, Object, Object, Object>.Context context(
            Configuration conf, Link input, Sink next, @Nullable InputSplit split) {
        MapContextImpl<Object, Object, Object, Object> context =
                new MapContextImpl<>(
                        conf, task.getTaskAttemptID(), input, null, task.getOutputCommitter(), new Reports(), split) {
                    @Override
                    public void write(Object key, Object value) throws IOException, InterruptedException {
                        next.write(key, value);
                    }
                };
        return new WrappedMapper<Object, Object, Object, Object>().getMapContext(context);
    }

    @SuppressWarnings("unchecked") // Hadoop has checked the types of each link.
    private Mapper<Object, Object, Object, Object> mapper(int index, Configuration conf) {
        return ReflectionUtils.newInstance(
                conf.getClass(prefix + ".mapper.class." + index, Mapper.class, Mapper.class), conf);
    }

    /** The job's settings, under those that one member of the chain was given. */
    private Configuration settings(String name) throws IOException {
        JobConf conf = new JobConf(task.getConfiguration());
        if (conf.get(prefix + name) != null) {
            DefaultStringifier.load(conf, prefix + name, Configuration.class)
                    .forEach(setting -> conf.set(setting.getKey(), setting.getValue()));
        }
        confs.add(conf);
        return conf;
    }

    private void followInput() {
        Configuration own = task.getConfiguration();
        String file = own.getRaw(MRJobConfig.MAP_INPUT_FILE);
        if (file != null && !Objects.equals(file, inputFile)) {
            inputFile = file;
            INPUT.forEach(name -> confs.forEach(conf -> conf.set(name, own.get(name, ""))));
        }
    }

    private void finish() throws IOException, InterruptedException {
        for (Link link : links) {
            link.finish();
        }
    }

    @Override
    public void close() {
        threads.cancel();
        threads.close();
    }

    private final class Reports extends StatusReporter {
        @Override
        public Counter getCounter(Enum<?> name) {
            return task.getCounter(name);
        }

        @Override
        public Counter getCounter(String group, String name) {
            return task.getCounter(group, name);
        }

        @Override
        public void progress() {
            task.progress();
        }

        @Override
        public float getProgress() {
            return task.getProgress();
        }

        @Override
        public void setStatus(String status) {
            task.setStatus(status);
        }
    }
}
