package io.splitwright.spark.read;

import java.io.Serializable;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.SerializableConfiguration;

/**
 * What every task of one scan is told.
 *
 * @param columns all of the relation's, whose types the user may have chosen
 * @param required those that the files give and the query asks for
 * @param buildsRecords whether each record must be built, since it may turn out bad in a column that nobody asks for
 */
record ScanSpec(
        Class<?> type,
        Broadcast<SerializableConfiguration> settings,
        StructType columns,
        StructType required,
        StructType partitions,
        boolean buildsRecords,
        boolean givesBatches)
        implements Serializable {}
