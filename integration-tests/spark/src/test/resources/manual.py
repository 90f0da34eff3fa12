"""What the Spark page shows in Python. Each line that it prints starts with "="."""
from pyspark.sql import SparkSession

spark = SparkSession.builder.getOrCreate()


def show(rows):
    print("=", *sorted(",".join(map(str, row)) for row in rows.collect()))


trips = spark.read.format("splitwright").option("record", "com.acme.Trip").load("trips")
dear = trips.where("fare > 10")
dear.write.format("splitwright").option("record", "com.acme.Trip").partitionBy("city").save("dear")

show(spark.read.format("splitwright").option("record", "com.acme.Trip").load("dear").where("city = 'Lima'"))
show(trips.rdd.map(lambda trip: (trip.city.upper(), float(trip.fare))).toDF())

readings = (spark.read.format("splitwright").option("record", "com.acme.Reading")
            .option("splitwright.rejected.dir", "rejected").load("readings"))
readings.write.parquet("clean")
skipped = spark.read.schema("file string, offset long, reason string").json("rejected").count()

print("=", spark.read.parquet("clean").count(), skipped)

arriving = spark.readStream.format("splitwright").option("record", "com.acme.Trip").load("trips")
query = (arriving.writeStream.format("splitwright").option("record", "com.acme.Trip")
         .option("checkpointLocation", "checkpoint").trigger(availableNow=True).start("copy"))

query.awaitTermination()
show(spark.read.format("splitwright").option("record", "com.acme.Trip").load("copy").select("id"))
