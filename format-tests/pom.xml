<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.splitwright</groupId>
    <artifactId>splitwright-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>splitwright-format-tests</artifactId>
  <name>Splitwright format tests</name>
  <description>Records compiled by the processor, then run on real Hadoop.</description>

  <properties>
    <module.name>io.splitwright.formattests</module.name>
    <maven.install.skip>true</maven.install.skip>
    <jar.skipIfEmpty>true</jar.skipIfEmpty>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-annotations</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-runtime</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-runtime-archives</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-runtime-image</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-formats</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-common</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-common</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- Only so that Maven builds the processor first. -->
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.4.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>${jackson.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>io.splitwright</groupId>
              <artifactId>splitwright-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
