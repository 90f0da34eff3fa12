<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%p %c{0}: %m%n</pattern>
    </encoder>
  </appender>
  <!-- The local runner tells why a job failed only here. -->
  <logger name="org.apache.hadoop.mapred.LocalJobRunner" level="WARN"/>
  <root level="ERROR">
    <appender-ref ref="console"/>
  </root>
</configuration>
