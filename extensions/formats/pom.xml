<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.splitwright</groupId>
    <artifactId>splitwright-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>splitwright-formats</artifactId>
  <name>Splitwright formats</name>
  <description>Ready framings: pcap, TFRecord, WARC, FASTQ, FASTA and RDW.</description>

  <properties>
    <module.name>io.splitwright.formats</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-runtime</artifactId>
    </dependency>
  </dependencies>
</project>
