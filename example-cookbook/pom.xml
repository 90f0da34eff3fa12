<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.splitwright</groupId>
    <artifactId>splitwright-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>splitwright-example-cookbook</artifactId>
  <name>Splitwright cookbook</name>
  <description>The declarations that the docs show, compiled and tested.</description>

  <properties>
    <module.name>io.splitwright.cookbook</module.name>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-runtime-image</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-common</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-core</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-common</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- Only so that Maven builds the processor first. -->
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>${jackson.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-xml</artifactId>
      <version>${jackson.version}</version>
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
