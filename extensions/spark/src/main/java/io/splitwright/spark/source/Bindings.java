package io.splitwright.spark.source;

import io.splitwright.spark.read.Relations;
import io.splitwright.spark.rows.Scalas;
import io.splitwright.spark.rows.SourceOptions;
import io.splitwright.spark.rows.SparkTypes;
import io.splitwright.spark.rows.Undeclared;
import io.splitwright.spark.write.Saving;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.catalog.CatalogTable;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.plans.logical.InsertIntoStatement;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.catalyst.types.DataTypeUtils;
import org.apache.spark.sql.catalyst.util.CharVarcharUtils;
import org.apache.spark.sql.execution.command.CreateDataSourceTableAsSelectCommand;
import org.apache.spark.sql.execution.command.CreateDataSourceTableCommand;
import org.apache.spark.sql.execution.datasources.CatalogFileIndex;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.InMemoryFileIndex;
import org.apache.spark.sql.execution.datasources.InsertIntoHadoopFsRelationCommand;
import org.apache.spark.sql.execution.datasources.LogicalRelation;
import org.apache.spark.sql.execution.datasources.NoopCache$;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import scala.Option;
import scala.collection.immutable.Seq;

/** Binds the data source to its record in a plan, which a file format alone cannot do: it has no say in listing, or in the types of partitions. */
final class Bindings {
    private final SparkSession spark;

    Bindings(SparkSession spark) {
        this.spark = spark;
    }

    LogicalPlan read(LogicalPlan node) {
        if (node instanceof InsertIntoStatement insert) {
            LogicalPlan table = read(insert.table());
            return table == insert.table() ? node : Scalas.with(insert, "table", table);
        }
        return node instanceof LogicalRelation read
                        && read.relation() instanceof HadoopFsRelation files
                        && files.fileFormat() instanceof SplitwrightSource source
                        && !source.isBound()
                ? Undeclared.get(() -> bind(read, files))
                : node;
    }

    private LogicalPlan bind(LogicalRelation read, HadoopFsRelation files) throws IOException {
        SourceOptions options = SourceOptions.of(spark, files.options());
        CatalogTable table =
                read.catalogTable().isDefined() ? read.catalogTable().get() : null;
        Relations.Parts parts;
        if (files.location() instanceof CatalogFileIndex catalog) {
            parts = new Relations(options, files.schema()).inCatalog(catalog);
        } else {
            List<Path> roots = Scalas.list(files.location().rootPaths());
            if (roots.isEmpty()) {
                throw new IllegalArgumentException("Give a file, a folder or a glob to read, in load(path).");
            }
            // Spark has expanded a glob, but the paths of records start where its first wildcard does.
            List<Path> paths = options.get("path")
                    .filter(path -> table == null)
                    .map(path -> List.of(new Path(path)))
                    .orElseGet(() -> roots.stream().map(Relations::literal).toList());
            StructType asked = table == null || table.schema().isEmpty()
                    ? files.dataSchema()
                    : CharVarcharUtils.replaceCharVarcharWithStringInSchema(table.schema())
                            .asNullable();
            parts = new Relations(options, asked).inFolders(paths, roots, files.partitionSchema(), table != null);
        }
        HadoopFsRelation bound = SplitwrightSource.relation(parts, files.bucketSpec());
        Seq<AttributeReference> output =
                DataTypeUtils.toAttributes(CharVarcharUtils.replaceCharVarcharWithStringInSchema(bound.schema()));
        return Scalas.with(Scalas.with(read, "relation", bound), "output", output);
    }

    LogicalPlan command(LogicalPlan node) {
        if (node instanceof InsertIntoHadoopFsRelationCommand write
                && write.fileFormat() instanceof SplitwrightSource source
                && write.query().resolved()) {
            return new Saving(source.options(spark, write.options()), write).plan();
        } else if (node instanceof CreateDataSourceTableCommand create
                && create.table().schema().isEmpty()
                && isOurs(create.table())) {
            return Scalas.with(
                    create,
                    "table",
                    Scalas.with(create.table(), "schema", Undeclared.get(() -> columnsOf(create.table()))));
        } else if (node instanceof CreateDataSourceTableAsSelectCommand create
                && create.query().resolved()
                && isOurs(create.table())) {
            return Scalas.with(create, "query", widened(create));
        }
        return node;
    }

    /** The table takes its types from the query, and Spark would round later inserts to those, though the record has room. */
    private LogicalPlan widened(CreateDataSourceTableAsSelectCommand create) {
        StructType own = Relations.schemaOf(
                SourceOptions.of(spark, create.table().storage().properties()));
        List<NamedExpression> columns = new ArrayList<>();
        for (Attribute column : Scalas.list(create.query().output())) {
            String name = create.outputColumnNames().apply(columns.size());
            DataType wider = Stream.of(own.fields())
                    .filter(field -> field.name().equalsIgnoreCase(name))
                    .findFirst()
                    .map(field -> SparkTypes.wider(column.dataType(), field.dataType()))
                    .orElse(column.dataType());
            columns.add(
                    wider.equals(column.dataType())
                            ? column
                            : new Alias(
                                    new Cast(column, wider, Option.apply("UTC")),
                                    name,
                                    NamedExpression.newExprId(),
                                    Scalas.seq(List.of()),
                                    Option.empty(),
                                    Scalas.seq(List.of())));
        }
        return columns.stream().allMatch(Attribute.class::isInstance)
                ? create.query()
                : new Project(Scalas.seq(columns), create.query());
    }

    private static boolean isOurs(CatalogTable table) {
        return table.provider().exists(name -> name.equalsIgnoreCase(SplitwrightSource.NAME));
    }

    /** With its columns given, a table follows its folders. Spark would fix their types by guessing, and wait for MSCK REPAIR TABLE. */
    private StructType columnsOf(CatalogTable table) throws IOException {
        SourceOptions options = SourceOptions.of(spark, table.storage().properties());
        StructType own = Relations.schemaOf(options);
        if (table.storage().locationUri().isEmpty()) {
            return own;
        }
        List<Path> roots = List.of(new Path(table.storage().locationUri().get()));
        StructType found = new InMemoryFileIndex(
                        spark,
                        Scalas.seq(roots),
                        options.toScala(),
                        Option.empty(),
                        NoopCache$.MODULE$,
                        Option.empty(),
                        Option.empty())
                .partitionSchema();
        return new Relations(options, own).inFolders(roots, roots, found, true).columns();
    }
}
