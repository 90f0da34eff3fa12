<?xml version="1.0" encoding="UTF-8"?>
<!-- Resolves one Hadoop and lists its jars. invoker.properties runs it for each that is supported. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.splitwright</groupId>
  <artifactId>hadoop-classpaths</artifactId>
  <version>1</version>

  <properties>
    <mdep.outputFile>target/${hadoop}-${jars}.classpath</mdep.outputFile>
  </properties>

  <profiles>
    <profile>
      <id>shaded</id>
      <properties>
        <jars>shaded</jars>
      </properties>
      <dependencies>
        <dependency>
          <groupId>org.apache.hadoop</groupId>
          <artifactId>hadoop-client-api</artifactId>
          <version>${hadoop}</version>
        </dependency>
        <dependency>
          <groupId>org.apache.hadoop</groupId>
          <artifactId>hadoop-client-runtime</artifactId>
          <version>${hadoop}</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>unshaded</id>
      <properties>
        <jars>unshaded</jars>
      </properties>
      <dependencies>
        <dependency>
          <groupId>org.apache.hadoop</groupId>
          <artifactId>hadoop-common</artifactId>
          <version>${hadoop}</version>
        </dependency>
        <dependency>
          <groupId>org.apache.hadoop</groupId>
          <artifactId>hadoop-mapreduce-client-common</artifactId>
          <version>${hadoop}</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
