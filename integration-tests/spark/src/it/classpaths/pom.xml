<?xml version="1.0" encoding="UTF-8"?>
<!-- Resolves one Spark and lists its jars. invoker.properties runs it for each that is tested. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.splitwright</groupId>
  <artifactId>spark-classpaths</artifactId>
  <version>1</version>

  <properties>
    <mdep.outputFile>target/${spark}.classpath</mdep.outputFile>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>${spark}</version>
    </dependency>
  </dependencies>
</project>
