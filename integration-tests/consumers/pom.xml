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

  <artifactId>splitwright-consumer-tests</artifactId>
  <name>Splitwright consumer tests</name>
  <description>Other people's builds, against the packaged jars. Each folder of src/it is one.</description>

  <properties>
    <module.name>io.splitwright.consumertests</module.name>
    <maven.install.skip>true</maven.install.skip>
    <jar.skipIfEmpty>true</jar.skipIfEmpty>
    <consumers.repository>${project.build.directory}/repository</consumers.repository>
    <!-- Builds that try every layout borrow these declarations. -->
    <sales.sources>${project.basedir}/../hadoop/src/main/java</sales.sources>
    <!-- integration-tests/run sets this variable if it is missing. -->
    <jdk25.home>${env.JDK25_HOME}</jdk25.home>
  </properties>

  <!-- The jars that are published. -->
  <dependencies>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-processor</artifactId>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-runtime-archives</artifactId>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-runtime-image</artifactId>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-runtime-hive</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-runtime-spark</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-testkit</artifactId>
    </dependency>
    <!-- Only so that Maven builds the runnable jar first. -->
    <dependency>
      <groupId>io.splitwright</groupId>
      <artifactId>splitwright-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <configuration>
          <localRepositoryPath>${consumers.repository}</localRepositoryPath>
          <settingsFile>src/it/settings.xml</settingsFile>
          <mergeUserSettings>true</mergeUserSettings>
          <cloneClean>true</cloneClean>
          <streamLogsOnFailures>true</streamLogsOnFailures>
          <mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</mavenOpts>
          <environmentVariables>
            <!-- Or Maven would find our .mvn/jvm.config, which opens javac's internals. -->
            <MAVEN_BASEDIR>${project.build.directory}</MAVEN_BASEDIR>
          </environmentVariables>
          <goals>
            <goal>package</goal>
            <goal>org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath</goal>
          </goals>
          <properties>
            <mdep.outputFile>target/classpath</mdep.outputFile>
          </properties>
        </configuration>
        <executions>
          <execution>
            <id>default-jdk</id>
            <phase>generate-test-resources</phase>
            <goals>
              <goal>install</goal>
              <goal>run</goal>
            </goals>
            <configuration>
              <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
            </configuration>
          </execution>
          <execution>
            <id>jdk-25</id>
            <phase>generate-test-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <pomIncludes>
                <pomInclude>readme/pom.xml</pomInclude>
              </pomIncludes>
              <javaHome>${jdk25.home}</javaHome>
              <cloneProjectsTo>${project.build.directory}/it-25</cloneProjectsTo>
              <reportsDirectory>${project.build.directory}/invoker-reports-25</reportsDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <consumers.repository>${consumers.repository}</consumers.repository>
            <jdk25.home>${jdk25.home}</jdk25.home>
            <splitwright.version>${project.version}</splitwright.version>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
